// The level as a scene describes it, with its meshes read in. Angles are degrees.
// io/schema/scene.proto documents the fields.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "simulation/input/input_fields.h"
#include "simulation/level/surroundings.h"

namespace playspace {

// The settings of a whole world.
struct Globals {
  int tick_rate = 0;
  Vector3 gravity;
  bool spawn_in_open = false;
};
PS_FIELDS(Globals, tick_rate, gravity, spawn_in_open);

struct Keyframe {
  double time = 0;
  Vector3 position;
  Vector3 rotation;
};
PS_FIELDS(Keyframe, time, position, rotation);

struct MoverPath {
  enum class Repeat : std::uint8_t { kLoop, kPingPong, kOnce };
  std::vector<Keyframe> keys;
  Repeat repeat = Repeat::kLoop;
  bool ease = false;
};
PS_FIELDS(MoverPath, keys, repeat, ease);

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
  std::string actor;
};
PS_FIELDS(ActorDescription, name, shape, climbable_faces, position, rotation, tag, layers,
          climbable, path, actor);

struct SpawnDescription {
  std::string name;
  Vector3 position;
  double heading = 0;
  std::string actor;
};
PS_FIELDS(SpawnDescription, name, position, heading, actor);

struct ZoneDescription {
  std::string name;
  GravityZone::Kind kind = GravityZone::Kind::kDirectional;
  Vector3 position;
  Vector3 rotation;
  Vector3 size;
  double radius = 0;
  double strength = 0;
  std::string actor;
};
PS_FIELDS(ZoneDescription, name, kind, position, rotation, size, radius, strength, actor);

struct VolumeDescription {
  std::string name;
  std::string tag;
  Vector3 position;
  Vector3 rotation;
  Vector3 size;
  double radius = 0;
  bool forbidden = false;
  bool dead_end = false;
  std::string actor;
};
PS_FIELDS(VolumeDescription, name, tag, position, rotation, size, radius, forbidden, dead_end,
          actor);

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
PS_FIELDS(SeatDescription, name, actor, position, heading, eye_height, lean_limit, turn_limit,
          reach);

struct LevelSpec {
  std::vector<ActorDescription> actors;
  std::vector<SpawnDescription> spawns;
  std::vector<SpawnDescription> pawns;
  std::vector<ZoneDescription> gravity_zones;
  std::vector<SeatDescription> seats;
  std::vector<VolumeDescription> volumes;
};
PS_FIELDS(LevelSpec, actors, spawns, pawns, gravity_zones, seats, volumes);

}  // namespace playspace
