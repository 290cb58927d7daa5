// A scene, ready to run: immutable, and shared by its worlds.
#pragma once

#include <memory>
#include <vector>

#include "physics/scenery.h"
#include "world/description.h"
#include "world/scene_facts.h"

namespace playspace {

struct Mover {
  ActorId actor;
  MoverPath path;
};

struct Volume {
  std::string name;
  Region region;
  bool forbidden = false;
  bool dead_end = false;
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
  std::vector<Volume> volumes;
  std::vector<SceneFact> facts;
};

std::shared_ptr<const Config> BuildConfig(const SceneDescription& description);

// Where a path has its actor after that many seconds.
Pose PoseOnPath(const MoverPath& path, double time);

}  // namespace playspace
