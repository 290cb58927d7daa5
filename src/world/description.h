// A scene as plain values, with its meshes read in and its names checked. Angles are degrees.
// The fields are named as in schema/scene.proto, which documents them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "agents/agent_spec.h"
#include "core/input_fields.h"
#include "items/spec.h"
#include "pawn/health.h"
#include "pawn/settings.h"
#include "pawn/surroundings.h"
#include "router/spec.h"
#include "stacking/stack_config.h"
#include "story/story_spec.h"

namespace playspace {

struct Keyframe {
  double time = 0;
  Vector3 position;
  Vector3 rotation;
};

void Fields(Is<Keyframe> auto& s, auto& field) {
  field("time", s.time);
  field("position", s.position);
  field("rotation", s.rotation);
}

struct MoverPath {
  enum class Repeat : std::uint8_t { kLoop, kPingPong, kOnce };
  std::vector<Keyframe> keys;
  Repeat repeat = Repeat::kLoop;
};

void Fields(Is<MoverPath> auto& s, auto& field) {
  field("keys", s.keys);
  field("repeat", s.repeat);
}

struct ActorDescription {
  std::string name;
  Shape shape;
  std::vector<std::uint8_t> climbable_faces;
  Vector3 position;
  Vector3 rotation;
  std::string tag;
  std::uint32_t layers = 1;
  bool climbable = false;
  MoverPath path;
};

void Fields(Is<ActorDescription> auto& s, auto& field) {
  field("name", s.name);
  field("shape", s.shape);
  field("climbable_faces", s.climbable_faces);
  field("position", s.position);
  field("rotation", s.rotation);
  field("tag", s.tag);
  field("layers", s.layers);
  field("climbable", s.climbable);
  field("path", s.path);
}

struct SpawnDescription {
  std::string name;
  Vector3 position;
  double heading = 0;
};

void Fields(Is<SpawnDescription> auto& s, auto& field) {
  field("name", s.name);
  field("position", s.position);
  field("heading", s.heading);
}

struct ZoneDescription {
  std::string name;
  GravityZone::Kind kind = GravityZone::Kind::kDirectional;
  Vector3 position;
  Vector3 rotation;
  Vector3 size;
  double radius = 0;
  double strength = 0;
};

void Fields(Is<ZoneDescription> auto& s, auto& field) {
  field("name", s.name);
  field("kind", s.kind);
  field("position", s.position);
  field("rotation", s.rotation);
  field("size", s.size);
  field("radius", s.radius);
  field("strength", s.strength);
}

struct VolumeDescription {
  std::string name;
  std::string tag;
  Vector3 position;
  Vector3 rotation;
  Vector3 size;
  double radius = 0;
  bool forbidden = false;
  bool dead_end = false;
};

void Fields(Is<VolumeDescription> auto& s, auto& field) {
  field("name", s.name);
  field("tag", s.tag);
  field("position", s.position);
  field("rotation", s.rotation);
  field("size", s.size);
  field("radius", s.radius);
  field("forbidden", s.forbidden);
  field("dead_end", s.dead_end);
}

struct SeatDescription {
  std::string name;
  std::string actor;
  Vector3 position;
  double heading = 0;
  double eye_height = 0;
  double lean_limit = 0;
  double turn_limit = 0;
  double reach = 0;
};

void Fields(Is<SeatDescription> auto& s, auto& field) {
  field("name", s.name);
  field("actor", s.actor);
  field("position", s.position);
  field("heading", s.heading);
  field("eye_height", s.eye_height);
  field("lean_limit", s.lean_limit);
  field("turn_limit", s.turn_limit);
  field("reach", s.reach);
}

// What a SetSetting command is checked against, since the schema is out of the simulation's reach.
struct SettingRange {
  std::string path;
  double min = 0;
  double max = 0;
};

void Fields(Is<SettingRange> auto& s, auto& field) {
  field("path", s.path);
  field("min", s.min);
  field("max", s.max);
}

// Hashes of what the scene's author wrote. Unlike the hash of a description, they stay the same
// when a release adds a field, so a save can name its scene by them.
struct SceneIdentity {
  std::uint64_t content = 0;
  std::uint64_t layout = 0;  // Without the tuning: only what a state rests on.
};

struct SceneDescription {
  int tick_rate = 0;
  Vector3 gravity;
  PawnSettings pawn;
  std::vector<ActorDescription> actors;
  std::vector<SpawnDescription> spawns;
  std::vector<SpawnDescription> pawns;
  std::vector<ZoneDescription> gravity_zones;
  std::vector<SeatDescription> seats;
  std::vector<VolumeDescription> volumes;
  std::vector<KindSpec> item_kinds;
  std::vector<ItemSpec> items;
  std::vector<TargetSpec> targets;
  std::vector<ButtonSpec> buttons;
  StackSettings stacking;
  HealthSettings health;
  std::vector<SentrySpec> sentries;
  std::vector<DroneSpec> drones;
  StorySpec story;
  std::vector<SettingRange> ranges;
  SceneIdentity identity;  // Not in the list below: no tick reads it.
};

void Fields(Is<SceneDescription> auto& s, auto& field) {
  field("tick_rate", s.tick_rate);
  field("gravity", s.gravity);
  field("pawn", s.pawn);
  field("actors", s.actors);
  field("spawns", s.spawns);
  field("pawns", s.pawns);
  field("gravity_zones", s.gravity_zones);
  field("seats", s.seats);
  field("volumes", s.volumes);
  field("item_kinds", s.item_kinds);
  field("items", s.items);
  field("targets", s.targets);
  field("buttons", s.buttons);
  field("stacking", s.stacking);
  field("health", s.health);
  field("sentries", s.sentries);
  field("drones", s.drones);
  Fields(s.story, field);
  field("ranges", s.ranges);
}

}  // namespace playspace
