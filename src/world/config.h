// A scene, ready to run: immutable, and shared by its worlds.
#pragma once

#include <memory>
#include <vector>

#include "items/kind.h"
#include "physics/scenery.h"
#include "story/story_config.h"
#include "world/description.h"
#include "world/scene_facts.h"

namespace playspace {

struct Mover {
  ActorId actor;
  MoverPath path;
  bool driven = false;  // By a function of the router, and not by the clock.
};

// What a built-in function works: a mover, or else a gravity zone.
struct BuiltIn {
  int function = 0;  // Its index among the router's.
  int mover = -1;
  bool opens = false;
  int zone = -1;
};

struct Config {
  std::uint64_t hash = 0;
  SceneIdentity identity;
  int tick_rate = 0;
  Vec3 gravity;
  PawnSettings pawn;
  std::vector<SettingRange> ranges;
  std::vector<Actor> actors;  // Each in the slot of its index, and where it is at tick 0.
  std::vector<Mover> movers;
  Surroundings surroundings;
  std::vector<Spawn> spare_pawns;
  std::vector<Volume> volumes;
  ItemConfig items;
  RouterConfig router;
  StackConfig stacking;
  HealthSettings health;
  AgentConfig agents;
  StoryConfig story;
  std::vector<BuiltIn> built_ins;
  std::vector<SceneFact> facts;
};

// Each system checks its own part.
MaybeMistake CheckThings(const SceneDescription& description);
// The description has been checked.
std::shared_ptr<const Config> BuildConfig(const SceneDescription& description);

// Where a path has its actor after that many seconds.
Pose PoseOnPath(const MoverPath& path, double time);

}  // namespace playspace
