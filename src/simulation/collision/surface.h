// The triangles that bound a solid shape: every kind of Shape but a mesh.
#pragma once

#include <span>

#include "playspace/command.h"
#include "playspace/drawing.h"
#include "simulation/math/pose.h"

namespace playspace {

// Its faces wind counter-clockwise seen from outside, and some may have no area.
Triangles SurfaceOf(const Shape& solid);

// Whether the points are far enough from any one plane to have a hull.
bool SpanVolume(std::span<const Vector3> points);

// Whether a point in its frame is inside the triangles of a sphere or a capsule. It may say no for
// a point just under them.
bool RoundShapeEncloses(const Shape& round, const Vec3& point);

}  // namespace playspace
