// Exact tests of a capsule or a ray against one two-sided triangle.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "simulation/collision/actor_id.h"
#include "simulation/math/vector.h"

namespace playspace {

// A sweep ignores a surface that it would overlap by less than this, in metres, so that it never
// catches on the seams of a flat floor or wall. A capsule's axis stays a radius away from surfaces,
// so no skin width is needed.
inline constexpr double kSlop = 1e-6;

// A sphere when both ends are the same.
struct Capsule {
  Vec3 low;
  Vec3 high;
  double radius = 0;

  static Capsule Sphere(const Vec3& centre, double radius) { return {centre, centre, radius}; }
  Capsule Moved(const Vec3& by) const { return {low + by, high + by, radius}; }
  Bounds bounds() const { return Bounds{low.cwiseMin(high), low.cwiseMax(high)}.Grown(radius); }
};

// A triangle in world space, with precomputed values for the tests.
struct Triangle {
  explicit Triangle(const std::array<Vec3, 3>& corners_in_world);

  // Whether a point lies over the triangle, seen along its normal.
  bool Covers(const Vec3& point) const;
  Vec3 Nearest(const Vec3& point) const;

  std::array<Vec3, 3> corners;
  Vec3 normal;
  std::array<Vec3, 3> inward;  // In-plane inward normal of the edge from each corner. Not unit.
  Bounds bounds;
  ActorId actor;
  // Breaks ties: by the actor's slot and then the face. Triangles that are no actor's come last.
  std::uint64_t order = UINT64_MAX;
  bool climbable = false;
};

struct Contact {
  Vec3 point;            // On the triangle.
  Vec3 normal;           // Unit, from the point toward the capsule.
  double gap = 0;        // In metres. Negative in overlap.
  bool on_face = false;  // Rather than on an edge or a corner.
  ActorId actor;
};

struct Hit : Contact {
  double fraction = 0;               // Of the move, at first touch.
  std::uint64_t order = UINT64_MAX;  // Its triangle's.
};

// The contact at the closest points of the capsule and the triangle, however far apart they are.
Contact Separation(const Capsule& capsule, const Triangle& triangle);
// A cheap test to run before Separation. Always true if the gap is under `margin`.
bool MayTouch(const Capsule& capsule, const Triangle& triangle, double margin);

// The first hit before `max_fraction` of the move, if any. A capsule that starts in overlap is
// stopped only from going deeper.
std::optional<Hit> Sweep(const Capsule& capsule, const Vec3& move, const Triangle& triangle,
                         double max_fraction);

std::optional<Hit> CastRay(const Vec3& from, const Vec3& move, const Triangle& triangle);

Vec3 NearestOnSegment(const Vec3& point, const Vec3& start, const Vec3& end);

}  // namespace playspace
