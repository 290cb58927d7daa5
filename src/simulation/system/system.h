// What every gameplay system has in common. docs/contributing.md shows how to add one.
//
// Besides the functions of System, a system `S` declares:
//
//   using Spec                   Its part of a scene, as written. It has a field list.
//   using Config                 The same part, ready to run.
//   using State                  Its part of a world's state. It has a field list.
//   using Uses                   The Level, the Pawns and the earlier systems that it works with.
//   S(config, state, context, used...)
//   static CheckScene(...)       Finds a mistake in its part of a scene.
//   static Build(...)            Makes its Config. These two are given whatever they ask for by
//                                type: any Spec, and for Build any earlier Config.
//   Check(command)               Makes the checks of a command that do not depend on the state.
//   Apply([pawn,] command)       Carries a command out, or changes nothing and returns why not.
//                                With `pawn`, the command's player has to be in the world.
//   QueryName(...)               For each `rpc Name` in its views.proto.
//
// Every system with an Apply for a command gets it, in the order of world/systems.h, until one
// refuses. A system's steps are its own functions, which world/tick.cc calls.
#pragma once

#include <string>
#include <vector>

#include "playspace/command.h"
#include "playspace/result.h"
#include "simulation/system/debug_draw.h"
#include "simulation/system/event_log.h"
#include "simulation/system/scene_checks.h"
#include "simulation/system/state_check.h"
#include "simulation/system/state_machine.h"

namespace playspace {

template <class... Types>
struct TypeList {};

// What all the systems of one world share.
struct Context {
  // Seconds of simulation at the last tick.
  double time() const { return static_cast<double>(std::max<std::int64_t>(tick, 0)) / tick_rate; }

  const std::int64_t& tick;  // The running tick, or else the last one. -1 at first.
  int tick_rate = 0;
  EventLog events{};
  TransitionCheck transitions{};
};

class System {
 public:
  System() = default;
  System(const System&) = delete;
  System& operator=(const System&) = delete;
  virtual ~System() = default;

  // Sets the state up as the scene has it, once every system has been constructed.
  virtual void Begin() {}
  // Does the slow part of a command as it is queued, so that no tick has to. After Restore it is
  // called again for each command that is waiting.
  virtual void Prepare(const Command& /*command*/) {}
  // Checks every index, count and range of a state from outside, before Restore. Its numbers are
  // finite, and the systems that this one uses have been checked and restored. The world is a
  // scratch one, so this may build caches.
  virtual void CheckState(StateCheck& /*check*/) {}
  // Rebuilds the caches after the state has been replaced by a snapshot's.
  virtual void Restore() {}
  // Appends a sentence for each invariant that the last tick broke.
  virtual void CheckInvariants(std::vector<std::string>& /*broken*/) {}

  // Draws the shapes that never change after the scene is loaded.
  virtual void DrawFixed(DebugDraw& /*draw*/) const {}
  virtual void DrawMoving(DebugDraw& /*draw*/) const {}

  // Appends the commands that bring a new world to the present state, for a case that starts here.
  virtual void AppendCommands(std::vector<Command>& /*commands*/) const {}
  // Like AppendCommands, for one player. The commands run after that player's Join.
  virtual void AppendPlayerCommands(int /*player*/, std::vector<Command>& /*commands*/) const {}
};

}  // namespace playspace
