// The sentries and drones of one world: their state, and all that their steps share.
#pragma once

#include "simulation/agents/spec.h"
#include "simulation/agents/state.h"
#include "simulation/health/health.h"
#include "simulation/items/items.h"

namespace playspace {

struct Agents final : System {
  using Spec = AgentsSpec;
  using Config = AgentConfig;
  using State = AgentsState;
  using Uses = TypeList<Items, Health>;

  // In spec.cc.
  static MaybeMistake CheckScene(const Spec& spec, const LevelSpec& level, const Globals& globals);
  static Config Build(const Spec& spec, const LevelConfig& level, const Globals& globals);
  Agents(const Config& own_config, State& own_state, Context& context, const Items& all_items,
         Health& pawn_health)
      : config(own_config),
        state(own_state),
        items(all_items),
        health(pawn_health),
        transitions(context.transitions),
        tick(context.tick),
        tick_rate(context.tick_rate) {}

  void Begin() override;
  void CheckState(StateCheck& check) override;  // In check_state.cc.
  void Restore() override;
  void CheckInvariants(std::vector<std::string>& broken) override;
  void DrawMoving(DebugDraw& draw) const override;
  // Steps the drones and then the sentries. Call after the pawns and the items have moved.
  void Step();

  Status Check(const AimSentry& command) const;
  Status Check(const FollowPlayer& command) const;
  Status Check(const MoveDrone& command) const;
  Status Apply(const AimSentry& command);
  Status Apply(const FollowPlayer& command);
  Status Apply(const MoveDrone& command);
  void AppendCommands(std::vector<Command>& commands) const override;

  std::optional<SentryView> QuerySentry(std::string_view name) const;
  std::optional<DroneView> QueryDrone(std::string_view name) const;

  const AgentConfig& config;
  AgentsState& state;
  const Items& items;  // Also gives the scenery, the pawns and the event log.
  Health& health;
  TransitionCheck& transitions;
  const std::int64_t& tick;
  int tick_rate = 0;

  // Caches and scratch space, which do not affect results.
  std::vector<Nearby> near_sentries{};
  std::vector<Nearby> near_drones{};
  std::vector<ActorId> found_actors{};
};

}  // namespace playspace
