// Everything that a world remembers. It holds only what differs from the scene, so its size follows
// what has happened, not how large the level is.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "simulation/input/timeline.h"
#include "simulation/world/systems.h"

namespace playspace {

// Each field is hashed by itself, and an empty list or optional adds nothing. So a new system
// leaves the baselines of the scenes that do not use it as they are.
struct State {
  std::int64_t tick = -1;
  // PawnsState and LevelState describe these.
  std::vector<PlayerState> players;
  std::vector<PawnState> pawns;
  std::vector<int> departed;
  std::vector<ActorChange> actors;
  std::vector<SetSetting> settings;
  std::optional<Vec3> gravity;
  std::optional<double> mover_lead;
  Systems::States systems;
};
PS_FIELDS(State, tick, players, pawns, departed, actors, settings, gravity, mover_lead,
          (systems, kInline));

// Input that has arrived and has not been used. It is in the snapshot but not in the hash, which
// would otherwise depend on how far ahead a host pushes its frames.
struct Pending {
  Timeline timeline;
  // An AddActor that came with a prepared shape lacks it here. See Simulation::QueuedCommands.
  std::vector<Command> commands;
  std::vector<ActorTrack> tracks;
  // Rules have answered the last tick, so the commands that a recording has from them are not
  // wanted.
  bool rules_ran = false;
};
PS_FIELDS(Pending, timeline, commands, tracks, rules_ran);

}  // namespace playspace
