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

// A stride that is turned aside has to end nearer to its goal, by a share of what sliding that far
// along a plane would gain. One that overshoots would come back on the next tick, and shake.
inline bool GainsGround(const Vec3& moved, const Vec3& move) {
  return (move - moved).squaredNorm() <= move.squaredNorm() - moved.squaredNorm() / 4;
}

// `move` is level. Slopes do not change how far it goes, seen from above.
Stride TakeStride(const Collider& collider, const Body& body, const Vec3& move);

}  // namespace playspace
