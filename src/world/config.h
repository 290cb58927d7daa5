// A scene, ready to run: immutable, and shared by its worlds.
#pragma once

#include <memory>
#include <vector>

#include "physics/scenery.h"
#include "world/description.h"

namespace playspace {

struct Mover {
  ActorId actor;
  MoverPath path;
};

struct Config {
  std::uint64_t hash = 0;
  int tick_rate = 0;
  Vec3 gravity;
  PawnSettings pawn;
  std::vector<SettingRange> ranges;
  std::vector<Actor> actors;  // Each in the slot of its index, and where it is at tick 0.
  std::vector<Mover> movers;
  Surroundings surroundings;
  std::vector<Spawn> spare_pawns;
};

std::shared_ptr<const Config> BuildConfig(const SceneDescription& description);

// Where a path has its actor after that many seconds.
Pose PoseOnPath(const MoverPath& path, double time);

}  // namespace playspace
