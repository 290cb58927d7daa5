// The level, ready to run.
#pragma once

#include <vector>

#include "simulation/collision/scenery.h"
#include "simulation/level/spec.h"

namespace playspace {

struct Mover {
  ActorId actor;
  MoverPath path;
  bool driven = false;  // A function of the router moves it along its path, in place of the clock.
};

struct LevelConfig {
  // Returns the null id for an empty name. Any other name must be that of an actor.
  ActorId ActorNamed(const std::string& name) const;

  Vec3 gravity;
  std::vector<Actor> actors;  // Indexed by slot, with their poses at tick 0.
  std::vector<Mover> movers;
  Surroundings surroundings;
  std::vector<Spawn> spare_pawns;
  std::vector<Volume> volumes;
};

// The result has no spawn if the scene gives none. BuildConfig then adds the default.
LevelConfig BuildLevel(const LevelSpec& spec, const Globals& globals);

// The pose in the world of a path's actor after that many seconds.
Pose PoseOnPath(const MoverPath& path, double time);

}  // namespace playspace
