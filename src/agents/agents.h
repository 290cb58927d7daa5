// The sentries and drones of one world: their state, and all that their steps share.
#pragma once

#include "agents/agent_spec.h"
#include "agents/agent_state.h"
#include "core/sketch.h"
#include "core/state_machine.h"
#include "items/items.h"
#include "pawn/health.h"
#include "playspace/result.h"

namespace playspace {

struct Agents {
  // Puts them as the scene has them.
  void Begin();
  // After a restore.
  void ForgetScenery();
  // Once the pawns and the items have moved.
  void Step();

  Status Apply(const AimSentry& command);
  Status Apply(const FollowPlayer& command);
  Status Apply(const MoveDrone& command);
  void AppendCommands(std::vector<Command>& commands) const;

  void Check(std::vector<std::string>& broken);
  void Draw(Sketch& sketch) const;

  const AgentConfig& config;
  AgentsState& state;
  const Items& items;  // And through them the scenery, the pawns and the events.
  Health& health;
  TransitionCheck& transitions;
  const std::int64_t& tick;
  int tick_rate = 0;

  // These change no result.
  std::vector<Nearby> near_sentries{};
  std::vector<Nearby> near_drones{};
  std::vector<ActorId> found_actors{};
};

}  // namespace playspace
