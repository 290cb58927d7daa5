// Where two convex things touch, or are about to. It is worked out afresh on every tick, so there
// is no history for a snapshot to miss.
#pragma once

#include <array>
#include <optional>

#include "physics/convex.h"

namespace playspace {

// The point is on the second thing, and the normal leads from there to the first.
Contact Separation(const Placed& first, const Placed& second);

// How far along `move` the first thing comes within `reach` of the second.
std::optional<Hit> Cast(const Placed& first, const Vec3& move, const Placed& second, double reach);

struct Manifold {
  struct Point {
    Vec3 on_first;
    double gap = 0;
  };

  double LeastGap() const;

  Vec3 normal;  // From the second thing to the first.
  std::array<Point, 4> points;
  int count = 0;
  bool on_face = false;  // Of a triangle.
};

// `move` is the first thing's travel in this tick, relative to the second, and `swing` the most
// that turning adds to it. The gaps are those of now, so a solver that closes no more than them
// cannot tunnel at any speed.
std::optional<Manifold> Collide(const Placed& first, const Placed& second, const Vec3& move,
                                double swing);

}  // namespace playspace
