// The players of one world and their pawns.
#pragma once

#include <span>
#include <vector>

#include "simulation/input/timeline.h"
#include "simulation/level/level.h"
#include "simulation/pawn/invariants.h"

namespace playspace {

// What a SetSetting command is checked against, since the schema is out of the simulation's reach.
struct SettingRange {
  std::string path;
  double min = 0;
  double max = 0;
};
PS_FIELDS(SettingRange, path, min, max);

// The pawns' fields of a world's state. They are not neighbours there, and their order is stored.
struct PawnsState {
  std::vector<PlayerState>& players;  // Sorted by id.
  std::vector<PawnState>& pawns;
  std::vector<int>& departed;         // Players who have left. Their frames do not make them join.
  std::vector<SetSetting>& settings;  // What commands have changed, sorted by path.
};

class Pawns final : public System {
 public:
  Pawns(const PawnSettings& settings, const std::vector<SettingRange>& ranges,
        const PawnsState& state, Context& context, const Level& level);

  void CheckState(StateCheck& check) override;  // In check_state.cc.
  void Restore() override;
  void CheckInvariants(std::vector<std::string>& broken) override;
  void DrawMoving(DebugDraw& draw) const override;

  // The steps of a tick, in order.
  void BeginTick();
  // A first frame from a player who never joined is a Join.
  void JoinNewPlayers(Timeline& timeline, std::int64_t time_ns);
  void ReadInput(Timeline& timeline, std::int64_t time_ns);
  void Sense();
  void Move();
  void Settle();
  void EndTick();

  // Call when the scenery round the pawns may have changed.
  void RefreshNearby();
  // Call after a change of settings, since a body may no longer fit where it is.
  void Refit();

  // In pawn_commands.cc.
  Status Check(const SetSetting& command) const;
  Status Check(const Join& command) const;
  Status Check(const Possess& command) const;
  Status Check(const Teleport& command) const;
  Status Check(const Impulse& command) const;
  Status Check(const SetVelocity& command) const;
  Status Check(const SetSpeedScale& command) const;
  Status Check(const AllowLocomotion& command) const;
  Status Check(const Sit& command) const;
  Status Check(const MenuChoice& command) const;
  Status Apply(const SetSetting& command);
  Status Apply(const Join& command);
  Status Apply(Pawn& pawn, const Leave& command);
  Status Apply(Pawn& pawn, const Possess& command);
  Status Apply(Pawn& pawn, const Teleport& command);
  Status Apply(Pawn& pawn, const Impulse& command);
  Status Apply(Pawn& pawn, const SetVelocity& command);
  Status Apply(Pawn& pawn, const SetCustomLocomotion& command);
  Status Apply(Pawn& pawn, const SetSpeedScale& command);
  Status Apply(Pawn& pawn, const AllowLocomotion& command);
  Status Apply(Pawn& pawn, const Sit& command);
  Status Apply(Pawn& pawn, const LeaveSeat& command);
  Status Apply(Pawn& pawn, const MenuChoice& command);
  void AppendPlayerCommands(int player, std::vector<Command>& commands) const override;

  std::optional<MovementView> QueryMovement(int player) const;
  std::optional<ControlsView> QueryControls(int player, Side hand) const;

  // Null for a player who is not in the world.
  const PlayerState* FindPlayer(int id) const;
  // Every player in the world possesses exactly one pawn.
  std::size_t IndexOf(int player) const;
  const PawnState& StateOf(int player) const { return state_.pawns[IndexOf(player)]; }
  Pawn PawnAt(std::size_t index);
  static Viewer ViewerOf(std::size_t index) {
    return {Viewer::Kind::kPawn, static_cast<int>(index)};
  }

  std::span<const PawnState> states() const { return state_.pawns; }
  // From ReadInput to EndTick, every pawn. Otherwise empty.
  const std::span<Pawn>& active() const { return active_; }
  const Journal& journal(std::size_t index) const { return workspaces_[index].journal; }
  const Tuning& tuning() const { return tuning_; }

 private:
  // What each pawn needs besides its state. None of it changes a result.
  struct Workspace {
    Nearby nearby;
    Journal journal;
    ShakeWatch shake;
  };

  void AddPawn(const std::string& name, int player, int spawn_index, const Spawn& spawn);
  // For a pawn that starts in the air, on something that is already under way.
  void StartInFrame(Pawn& pawn) const;
  // For a pawn that is new, or has been restored.
  void ResetWorkspace(std::size_t pawn);
  // Derives the tuning from the scene's settings and the state's.
  void Retune();

  const PawnSettings& settings_;
  const std::vector<SettingRange>& ranges_;
  PawnsState state_;
  Context& context_;
  const Level& level_;
  Tuning tuning_;
  bool retuned_ = false;               // The tuning differs from the scene's.
  std::vector<Workspace> workspaces_;  // One for each pawn, and then any that are spare.
  std::vector<Pawn> pawns_;            // As the running tick, or else the last one, has them.
  std::span<Pawn> active_;
};

}  // namespace playspace
