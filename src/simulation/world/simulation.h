// What a World is inside: its config, its state, and the systems that take one to the next tick.
#pragma once

#include <memory>
#include <vector>

#include "agents/agents.h"
#include "core/flat.h"
#include "core/sketch.h"
#include "items/bodies.h"
#include "pawn/invariants.h"
#include "router/buttons.h"
#include "stacking/stacks.h"
#include "story/story.h"
#include "world/cost_meter.h"
#include "world/level.h"
#include "world/state.h"

namespace playspace {

// Raised whenever the same scene and input may give other hashes than in the release before.
inline constexpr std::uint32_t kBehaviourRevision = 1;

struct SnapshotData {
  std::uint64_t scene_hash = 0;
  std::string bytes;  // The state, then the pending input.
  Level::Meshes meshes;
};

class Simulation {
 public:
  explicit Simulation(std::shared_ptr<const Config> config);
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;

  void Push(const Frame& frame) { pending_.timeline.Push(frame); }
  Status Admits(const Command& command) const;
  void Queue(const Command& command);
  // Runs the next tick if it is due. Its events are added to those that are there.
  bool Tick(std::int64_t until_ns);

  std::uint64_t Hash() const;
  SnapshotData Save() const;
  Status Restore(const SnapshotData& snapshot);
  // For a case that starts from a save: the next tick is shown as the first.
  void CountTicksFromHere() { first_shown_tick_ = state_.tick + 1; }
  // After a change of settings. In commands.cc.
  void RefitPawns();
  std::vector<std::string> CheckInvariants();

  // In draw.cc.
  void DrawFixed(Sketch& sketch) const;
  void DrawMoving(Sketch& sketch) const;

  const Config& config() const { return *config_; }
  const State& state() const { return state_; }
  const Pending& pending() const { return pending_; }
  const Journal& journal(std::size_t pawn) const { return workspaces_[pawn].journal; }
  const Level& level() const { return level_; }
  const Items& items() const { return items_; }
  const Router& router() const { return router_; }
  const Stacks& stacks() const { return stacks_; }
  const Health& health() const { return health_; }
  const Agents& agents() const { return agents_; }
  const Story& story() const { return story_; }
  const Tuning& tuning() const { return tuning_; }
  EventLog& events() { return events_; }
  CostMeter& costs() { return costs_; }
  // Whether it is known where things were a tick ago. A snapshot does not say.
  bool knows_last_moves() const { return knows_last_moves_; }
  double time() const;
  std::int64_t shown_tick() const { return state_.tick - first_shown_tick_; }
  double shown_time() const;
  // How far along their paths the movers are, in seconds.
  double mover_time() const { return time() + state_.mover_lead.value_or(0); }
  // When the last tick fell, on the frames' clock.
  std::int64_t tick_time_ns() const;
  const PlayerState* FindPlayer(int id) const;
  // Every player possesses exactly one pawn.
  std::size_t PawnIndexOf(int player) const;

 private:
  // What each pawn needs besides its state. None of it outlasts a tick or changes a result.
  struct Workspace {
    Nearby nearby;
    Journal journal;
    ShakeWatch shake;
  };

  void BeginTick(const DueTick& due);
  void JoinNewPlayers(std::int64_t time_ns);
  void SensePawns(std::int64_t time_ns);
  void RefreshNearby();
  // For a pawn that is new, or has been restored.
  void ResetWorkspace(std::size_t pawn);
  Pawn PawnAt(std::size_t index);
  // Derives again what follows from the state's settings and gravity.
  void Retune();

  // In things.cc.
  bool HasThings() const;
  void BeginThings();
  void UseItems();
  void MoveItems();
  void RunDrivenMovers();
  void SwitchZones();
  // Puts the movers and zones as the state has them.
  void FollowBuiltIns();
  Status SeekDriven(const SeekMovers& command);

  // In commands.cc.
  void ApplyCommands();
  Status Apply(const AddActor& command);
  Status Apply(const MoveActor& command);
  Status Apply(const RemoveActor& command);
  Status Apply(const SetSetting& command);
  Status Apply(const SetGravity& command);
  Status Apply(const SeekMovers& command);
  Status Apply(const Join& command);
  Status Apply(const Leave& command);
  Status Apply(const Possess& command);
  Status Apply(const GiveItem& command);
  Status Apply(const PutItem& command);
  Status Apply(const CallFunction& command);
  Status Apply(const Hurt& command);
  // For one of the systems, or for a player's pawn.
  template <class Other>
  Status Apply(const Other& command);
  void AddPawn(const std::string& name, int player, int spawn_index, const Spawn& spawn);

  std::shared_ptr<const Config> config_;
  State state_;
  Pending pending_;

  Level level_;
  Tuning tuning_;
  Vec3 gravity_;
  std::vector<Workspace> workspaces_;  // One for each pawn, and then any that are spare.
  EventLog events_;
  Surroundings surroundings_;
  Router router_;
  Buttons buttons_;
  Items items_;
  Stacks stacks_;
  Bodies bodies_;
  TransitionCheck transitions_;
  Health health_;
  Agents agents_;
  Story story_;
  std::vector<Pawn> pawns_;  // During a tick.
  CostMeter costs_;
  bool knows_last_moves_ = false;
  std::int64_t first_shown_tick_ = 0;
  mutable FlatWriter flat_;
};

}  // namespace playspace
