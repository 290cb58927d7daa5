// A stride is one substep of walking, a collide-and-slide move: the body follows the floor, slides
// along walls, steps up, and snaps down to the floor.
#pragma once

#include <optional>

#include "simulation/pawn/collider.h"

namespace playspace {

struct Stride {
  Body body;  // Unsupported if it walked off the ground.
  std::optional<Contact> wall;
  bool met_step = false;  // A wall that it met may be a step.
  bool guarded = false;   // The edge guard held it back.
};

// Longer moves are made of several strides, so that none skips a step or an edge.
inline double LongestStride(const Tuning& tuning) { return tuning.radius / 2; }

// Whether a deflected stride ends nearer to its goal, by a fraction of what sliding that far along
// a plane would gain. A stride that overshoots would come back on the next tick, and shake.
inline bool MakesProgress(const Vec3& moved, const Vec3& move) {
  return (move - moved).squaredNorm() <= move.squaredNorm() - moved.squaredNorm() / 4;
}

// `move` is horizontal, in world space. Slopes do not change the horizontal distance covered.
Stride TakeStride(const Collider& collider, const Body& body, const Vec3& move);

}  // namespace playspace
