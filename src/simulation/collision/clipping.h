// The two steps that turn a pair of faces into a few contact points.
#pragma once

#include <span>

#include "simulation/collision/manifold.h"

namespace playspace {

// Keeps the part of the polygon that lies over `window`, seen along `axis`. The window winds
// counter-clockwise about the axis. A segment stays a segment.
void ClipToWindow(Polygon& polygon, std::span<const Vec3> window, const Vec3& axis, Polygon& spare);

// Gives the manifold, whose normal is set, at most four of the points: a deep one, and those that
// span the most area with it.
void KeepFourPoints(std::span<const Manifold::Point> points, Manifold& manifold);

}  // namespace playspace
