#include "simulation/collision/surface.h"

#include "simulation/collision/bullet.h"

namespace playspace {
namespace {

// How far the triangles of a sphere or a capsule may lie inside it, in metres.
constexpr double kRoundTolerance = 0.005;
// The least thickness of a hull, as a fraction of its length.
constexpr double kThinnestHull = 1e-6;

// Corner i of a box is at +X if bit 0 is set, +Y if bit 1 is, and +Z if bit 2 is.
constexpr auto kBoxIndices = std::to_array<std::uint32_t>({
    2, 6, 7, 2, 7, 3, 0, 1, 5, 0, 5, 4,  // top, bottom
    0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5,  // -X, +X
    0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6,  // -Z, +Z
});
constexpr auto kRampIndices = std::to_array<std::uint32_t>({
    2, 4, 5, 2, 5, 3, 0, 1, 5, 0, 5, 4,  // slope, bottom
    0, 4, 2, 1, 3, 5, 0, 2, 3, 0, 3, 1,  // -X, +X, -Z
});

Triangles OnBoxCorners(const Vector3& size, std::span<const std::uint32_t> indices) {
  Triangles surface{{}, {indices.begin(), indices.end()}};
  for (unsigned i = 0; i < 8; ++i) {
    const auto side = [i](unsigned bit) { return (i & bit) != 0 ? 0.5 : -0.5; };
    surface.vertices.push_back({size.x * side(1), size.y * side(2), size.z * side(4)});
  }
  return surface;
}

struct RoundShape {
  explicit RoundShape(const Shape& shape)
      : radius(shape.size.x / 2),
        half_axis(shape.kind == Shape::Kind::kCapsule ? shape.size.y / 2 - radius : 0),
        // With n segments in a circle, the middle of a quad is radius * (pi / n)^2 too deep.
        quarter(static_cast<int>(
            std::clamp(std::ceil(kPi / 4 * std::sqrt(radius / kRoundTolerance)), 3.0, 32.0))) {}

  double step() const { return kPi / 2 / quarter; }

  double radius;
  double half_axis;
  int quarter;  // The segments in a quarter of a circle.
};

// Rings from the top down. The equator comes twice, once for each end of the axis.
Triangles RoundSurface(const RoundShape& round) {
  const int around = 4 * round.quarter;
  const int rings = 2 * round.quarter + 2;
  Triangles surface;
  for (int ring = 0; ring < rings; ++ring) {
    const double latitude = std::min(ring, rings - 1 - ring) * round.step();
    const double height = round.half_axis + round.radius * Cos(latitude);
    const double reach = round.radius * Sin(latitude);
    for (int i = 0; i < around; ++i) {
      surface.vertices.push_back({reach * Sin(i * round.step()),
                                  ring < rings / 2 ? height : -height,
                                  reach * Cos(i * round.step())});
      if (ring == 0) continue;
      const auto at = [&](int up, int on) {
        return static_cast<std::uint32_t>((ring - up) * around + (i + on) % around);
      };
      surface.indices.insert(surface.indices.end(),
                             {at(1, 0), at(0, 0), at(0, 1), at(1, 0), at(0, 1), at(1, 1)});
    }
  }
  return surface;
}

Triangles HullSurface(const std::vector<Vector3>& points) {
  btConvexHullComputer computer;
  computer.compute(&points[0].x, sizeof(Vector3), static_cast<int>(points.size()), 0, 0);
  Triangles surface;
  // The computer's own vertices are rounded to a grid.
  for (int i = 0; i < computer.vertices.size(); ++i)
    surface.vertices.push_back(points[computer.original_vertex_index[i]]);
  for (int i = 0; i < computer.faces.size(); ++i) {
    const btConvexHullComputer::Edge* first = &computer.edges[computer.faces[i]];
    const int apex = first->getSourceVertex();
    for (const auto* edge = first->getNextEdgeOfFace(); edge->getTargetVertex() != apex;
         edge = edge->getNextEdgeOfFace()) {
      for (const int corner : {apex, edge->getSourceVertex(), edge->getTargetVertex()})
        surface.indices.push_back(static_cast<std::uint32_t>(corner));
    }
  }
  return surface;
}

}  // namespace

Triangles SurfaceOf(const Shape& solid) {
  switch (solid.kind) {
    case Shape::Kind::kBox: return OnBoxCorners(solid.size, kBoxIndices);
    case Shape::Kind::kRamp: return OnBoxCorners(solid.size, kRampIndices);
    case Shape::Kind::kHull: return HullSurface(solid.vertices);
    default: return RoundSurface(RoundShape(solid));
  }
}

// Gram-Schmidt: three times, finds the point that is farthest from what has been spanned so far.
bool SpanVolume(std::span<const Vector3> points) {
  std::vector<Vec3> axes;
  double length = 0;
  while (axes.size() < 3) {
    Vec3 farthest;
    for (const Vector3& point : points) {
      Vec3 rest = ToVec3(point) - ToVec3(points[0]);
      for (const Vec3& axis : axes) rest -= axis * Dot(axis, rest);
      if (rest.squaredNorm() > farthest.squaredNorm()) farthest = rest;
    }
    length = std::max(length, farthest.norm());
    if (farthest.norm() <= length * kThinnestHull) return false;
    axes.push_back(farthest.normalized());
  }
  return true;
}

bool RoundShapeEncloses(const Shape& round, const Vec3& point) {
  const RoundShape shape(round);
  const Vec3 on_axis(0, std::clamp(point.y(), -shape.half_axis, shape.half_axis), 0);
  return (point - on_axis).norm() < shape.radius * (1 - shape.step() * shape.step() / 4);
}

}  // namespace playspace
