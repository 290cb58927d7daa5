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

// An actor that stands on another.
struct Passenger {
  ActorId carrier;
  ActorId actor;
  Pose local;  // In the carrier's frame, at tick 0.
};

struct LevelConfig {
  // Returns the null id for an empty name. Any other name must be that of an actor.
  ActorId ActorNamed(const std::string& name) const;

  Vec3 gravity;
  std::vector<Actor> actors;  // Indexed by slot, with their poses at tick 0.
  std::vector<Mover> movers;
  std::vector<Passenger> passengers;  // Sorted by their carriers' slots.
  Surroundings surroundings;
  std::vector<Spawn> spare_pawns;
  std::vector<Volume> volumes;
};

// The result has no spawn if the scene gives none. BuildConfig then adds the default.
LevelConfig BuildLevel(const LevelSpec& spec, const Globals& globals);

// The pose of a path's actor after that many seconds: in the world, or on the actor that carries
// it.
Pose PoseOnPath(const MoverPath& path, double time);

}  // namespace playspace
