// Where two convex shapes touch, or are about to. All in world space.
#pragma once

#include <array>
#include <optional>

#include "simulation/collision/convex.h"

namespace playspace {

// The closest or deepest contact: a point on the second shape, and a normal toward the first.
Contact Separation(const PosedShape& first, const PosedShape& second);

// A shape cast: the fraction of `move` at which the first shape comes within `reach` metres of the
// second. Empty if it never does.
std::optional<Hit> Cast(const PosedShape& first, const Vec3& move, const PosedShape& second,
                        double reach);

struct Manifold {
  struct Point {
    Vec3 on_first;
    double gap = 0;  // Metres along the normal. Negative in overlap.
  };

  double LeastGap() const;
  Vec3 OnSecond(int point) const { return points[point].on_first - normal * points[point].gap; }

  Vec3 normal;  // From the second shape to the first.
  std::array<Point, 4> points;
  int count = 0;
  bool on_face = false;  // The contact is on a triangle's face, not on an edge or a corner.
};

}  // namespace playspace
