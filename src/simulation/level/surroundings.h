// What a scene offers its pawns besides surfaces.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/id.h"
#include "core/region.h"
#include "pawn/state.h"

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
  double strength = 0;  // Along its -Y, or toward its centre.
  bool on = true;
};

struct Seat {
  std::string name;
  std::optional<ActorId> actor;  // What it is fixed to, if anything.
  Pose pose;                     // Of the floor under the sitter's head, in that actor's frame.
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

// Whether the line from its feet to its head meets the region.
inline bool IsInside(const PawnState& pawn, const Region& region) {
  // From just above the feet, so that standing on a volume's roof is not being in it.
  return region.Meets(pawn.body.feet + pawn.up * 0.01, pawn.clear_head);
}

struct Surroundings {
  std::vector<Spawn> spawns;  // Never empty.
  std::vector<GravityZone> zones;
  std::vector<Seat> seats;
};

}  // namespace playspace
