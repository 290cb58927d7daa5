// The parts of a level that pawns use besides its surfaces.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "simulation/collision/actor_id.h"
#include "simulation/math/region.h"

namespace playspace {

struct Spawn {
  std::string name;
  Vec3 feet;
  double heading = 0;  // Radians.
};

struct GravityZone {
  enum class Kind : std::uint8_t { kDirectional, kSpherical, kNone };
  Kind kind = Kind::kDirectional;
  Region region;
  double strength = 0;  // In m/s², along the region's -Y or toward its centre.
  bool on = true;
};

struct Seat {
  std::string name;
  std::optional<ActorId> actor;  // The actor that it is fixed to, if any.
  Pose pose;  // The floor under the sitter's head, in the actor's frame or else in the world.
  double eye_height = 0;
  double lean_limit = 0;
  double turn_limit = 0;  // Radians to either side.
  double reach = 0;
};

struct Volume {
  std::string name;
  std::string tag;
  Region region;
  bool forbidden = false;
  bool dead_end = false;
};

struct Surroundings {
  std::vector<Spawn> spawns;  // Never empty.
  std::vector<GravityZone> zones;
  std::vector<Seat> seats;
};

}  // namespace playspace
