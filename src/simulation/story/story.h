// The narrative, ropes, actions and day of one world: their state, and all that their steps share.
#pragma once

#include "simulation/health/health.h"
#include "simulation/input/timeline.h"
#include "simulation/router/router.h"
#include "simulation/story/config.h"
#include "simulation/story/state.h"

namespace playspace {

struct Story final : System {
  using Spec = StorySpec;
  using Config = StoryConfig;
  using State = StoryState;
  using Uses = TypeList<Level, Pawns, Router, Health>;

  // In config.cc.
  static MaybeMistake CheckScene(const Spec& spec, const LevelSpec& level,
                                 const SignalChecker& signals);
  static Config Build(const Spec& spec, const LevelConfig& level);
  Story(const Config& own_config, State& own_state, Context& context, const Level& level,
        const Pawns& all_pawns, Router& own_router, const Health& pawn_health)
      : config(own_config),
        state(own_state),
        volumes(level.config().volumes),
        scenery(level.scenery()),
        pawns(all_pawns),
        health(pawn_health),
        router(own_router),
        events(context.events),
        transitions(context.transitions),
        tick(context.tick),
        tick_rate(context.tick_rate) {}

  void Begin() override;
  void CheckState(StateCheck& check) override;  // In check_state.cc.
  // Reserves memory for the stats of players who have not joined yet, so that no tick allocates.
  void Restore() override;
  void DrawFixed(DebugDraw& draw) const override;
  void DrawMoving(DebugDraw& draw) const override;
  // Before the pawns move: ropes and actions, which read the controls.
  void PreStep();
  // At the end of a tick: the narrative and the day.
  void PostStep();

  Status Apply(const Leave& command);
  void AppendCommands(std::vector<Command>& commands) const override;
  void AppendPlayerCommands(int player, std::vector<Command>& commands) const override;

  // In narrative.cc. A sequence that cannot start raises narrative.refused, and is no error here.
  Status Check(const StartSequence& command) const;
  Status Apply(Pawn& pawn, const StartSequence& command);
  Status Apply(const StopSequence& command);
  std::optional<LineView> QueryLine() const;

  // In rope.cc.
  Status Check(const TakeRope& command) const;
  Status Apply(Pawn& pawn, const TakeRope& command);
  RopeView QueryRope(int player) const;

  // In actions.cc. An action that is not allowed raises action.refused, and is no error here.
  Status Check(const RequestAction& command) const;
  Status Check(const SetActionState& command) const;
  Status Check(const SetStat& command) const;
  Status Apply(Pawn& pawn, const RequestAction& command);
  Status Apply(Pawn& pawn, const FinishAction& command);
  Status Apply(Pawn& pawn, const SetActionState& command);
  Status Apply(Pawn& pawn, const SetStat& command);
  std::optional<ActionsView> QueryActions(int player) const;

  // In day.cc.
  Status Check(const SetTimeOfDay& command) const;
  Status Apply(const SetTimeOfDay& command);
  std::optional<DayView> QueryDay() const;

  // Whether the pawn is in any volume with that name or tag.
  bool IsIn(const PawnState& pawn, const std::string& place) const;
  std::int64_t Ticks(double seconds) const { return TicksIn(seconds, tick_rate); }

  const StoryConfig& config;
  StoryState& state;
  const std::vector<Volume>& volumes;
  const Scenery& scenery;
  const Pawns& pawns;
  const Health& health;
  Router& router;
  EventLog& events;
  TransitionCheck& transitions;
  const std::int64_t& tick;
  int tick_rate = 0;

  std::vector<std::vector<double>> spare_stats{};  // Unused vectors, kept for their capacity.
};

// The entry of a list that is that player's, or null.
template <class List>
auto* OfPlayer(List& list, int player) {
  const auto found =
      std::find_if(list.begin(), list.end(), [&](const auto& one) { return one.player == player; });
  return found == list.end() ? nullptr : &*found;
}

}  // namespace playspace
