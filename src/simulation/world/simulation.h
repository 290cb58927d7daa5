// The inside of a World: its config, its state, and the systems that advance the state by a tick.
#pragma once

#include <memory>
#include <vector>

#include "simulation/base/revision.h"
#include "simulation/reflect/flat.h"
#include "simulation/world/config.h"
#include "simulation/world/cost_meter.h"
#include "simulation/world/state.h"

namespace playspace {

// A place in one world's input.
struct InputMark {
  std::shared_ptr<const void> log;  // Tells that world's input from any other's.
  std::uint64_t serial = 0;         // Of the last input before this place.
};

struct SnapshotData {
  std::uint64_t scene_hash = 0;
  std::string bytes;  // The state, then the pending input.
  Level::Meshes meshes;
  SceneIdentity scene{};
  InputMark mark{};
};

class Simulation {
 public:
  explicit Simulation(std::shared_ptr<const Config> config);
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;

  void Push(const Frame& frame) { pending_.timeline.Push(frame); }
  // In commands.cc. Validate makes the checks of a command that do not depend on the state.
  Status Validate(const Command& command) const;
  void Queue(const Command& command);
  void Queue(const AddActor& command, std::shared_ptr<const PreparedShapeData> shape);
  // The commands that wait for the next tick, each one whole.
  std::vector<Command> QueuedCommands() const;
  void NoteRulesRan() { pending_.rules_ran = true; }
  // In tick.cc. Tick runs the next tick if it is due, and adds its events to those that are there.
  bool Tick(std::int64_t until_ns);
  void MeasureCosts(Clock clock);

  std::uint64_t Hash() const;
  SnapshotData Save() const;
  Status Restore(const SnapshotData& snapshot);
  // In check_state.cc. Gives a new simulation a state from outside, such as a save's, and checks it
  // in full. After an error the simulation has to be discarded.
  Status Adopt(State state, Pending pending, const Level::Meshes& meshes);
  // For a state from another tuning of the scene, in which what was at rest may no longer be.
  void Retune();
  // Replaces the state with one from another run of the same input, whose indices are this scene's.
  // The pending input and the shown tick stay. What commands have done to the level must be as
  // here.
  void Graft(const State& state);
  // For a case that starts from a save: the next tick is shown as the first.
  void CountTicksFromHere() { first_shown_tick_ = state_.tick + 1; }
  std::vector<std::string> CheckInvariants();
  void Draw(Drawn which, DebugDraw& draw) const;

  // The level, the pawns, or a system of the list.
  template <class S>
  S& system() {
    return SystemOf<S>(*this);
  }
  template <class S>
  const S& system() const {
    return SystemOf<S>(*this);
  }
  // Calls `visit` with each system of the list, in order.
  void ForEachSystem(const auto& visit) const {
    Systems::ForEachType([&]<class S>() { visit(system<S>()); });
  }

  const Config& config() const { return *config_; }
  const std::shared_ptr<const Config>& shared_config() const { return config_; }
  const State& state() const { return state_; }
  const Pending& pending() const { return pending_; }
  const Level& level() const { return level_; }
  const Pawns& pawns() const { return pawns_; }
  EventLog& events() { return context_.events; }
  const CostMeter& costs() const { return costs_; }
  // Whether the poses of one tick ago are known. They are not after a restore, until the next tick.
  bool knows_last_moves() const { return knows_last_moves_; }
  std::int64_t shown_tick() const { return state_.tick - first_shown_tick_; }
  double shown_time() const;
  // When a tick falls, on the frames' clock, unless there is a gap before it.
  std::int64_t TimeOfTick(std::int64_t tick) const;
  std::int64_t tick_time_ns() const { return TimeOfTick(state_.tick); }

 private:
  template <class S>
  static auto& SystemOf(auto& self) {
    if constexpr (std::same_as<S, Level>) {
      return self.level_;
    } else if constexpr (std::same_as<S, Pawns>) {
      return self.pawns_;
    } else {
      return *std::get<std::unique_ptr<S>>(self.systems_);
    }
  }
  template <class S, class... Used>
  void Construct(TypeList<Used...> uses);

  Pending WholePending() const;

  // In tick.cc.
  void BeginTick(const DueTick& due);
  void StepSystems(std::int64_t time_ns);
  void StepItems();
  // In commands.cc.
  void Prepare(const Command& command);
  void ApplyCommands();

  std::shared_ptr<const Config> config_;
  State state_;
  Pending pending_;

  Context context_;
  Level level_;
  Pawns pawns_;
  Systems::Instances systems_;
  CostMeter costs_;
  bool knows_last_moves_ = false;
  std::int64_t first_shown_tick_ = 0;
  mutable FlatWriter flat_;
};

}  // namespace playspace
