// One short move of a standing body: along the floor, along walls, up a step, and down to the
// floor.
#pragma once

#include <optional>

#include "pawn/collider.h"

namespace playspace {

struct Stride {
  Body body;  // Unsupported if it walked off the ground.
  std::optional<Contact> wall;
  bool guarded = false;  // The edge guard held it back.
};

// Longer moves are made of several strides, so that none skips a step or an edge.
inline double LongestStride(const Tuning& tuning) { return tuning.radius / 2; }

// `move` is level. Slopes do not change how far it goes, seen from above.
Stride TakeStride(const Collider& collider, const Body& body, const Vec3& move);

}  // namespace playspace
