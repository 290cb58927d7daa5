#include "simulation/collision/mesh.h"

#include <string>

#include "simulation/base/limits.h"
#include "simulation/base/try.h"
#include "simulation/collision/surface.h"

namespace playspace {
namespace {

// A sliver has no normal that can be trusted, and its neighbours cover its edges.
bool HasArea(const Vec3& a, const Vec3& b, const Vec3& c) {
  const double longest = std::max({(b - a).norm(), (c - b).norm(), (a - c).norm()});
  return (b - a).cross(c - a).norm() > longest * 1e-7;
}

bool InRange(const Vector3& v) {
  return std::fabs(v.x) <= kMaxCoordinate && std::fabs(v.y) <= kMaxCoordinate &&
         std::fabs(v.z) <= kMaxCoordinate;
}

Status CheckSize(const Vector3& size) {
  if (InRange(size) && ToVec3(size).minCoeff() > 0) return {};
  return Error{"each side of its size must be above 0 and at most 1,000 km"};
}

Status CheckVertices(const Shape& shape, std::size_t max_triangles) {
  if (shape.indices.size() % 3 != 0) return Error{"its indices do not come in threes"};
  if (std::max(shape.indices.size(), shape.vertices.size()) > 3 * max_triangles) {
    return Error{"it is over the limit of " + std::to_string(max_triangles) + " triangles"};
  }
  for (std::size_t i = 0; i < shape.vertices.size(); ++i) {
    if (InRange(shape.vertices[i])) continue;
    return Error{"vertex " + std::to_string(i) + " is not a point within 1,000 km of the origin"};
  }
  for (const std::uint32_t index : shape.indices) {
    if (index < shape.vertices.size()) continue;
    return Error{"index " + std::to_string(index) + " is past its last vertex"};
  }
  return {};
}

}  // namespace

Status CheckShape(const Shape& shape, std::size_t max_triangles) {
  const Vector3& size = shape.size;
  switch (shape.kind) {
    case Shape::Kind::kBox:
    case Shape::Kind::kRamp: return CheckSize(size);
    case Shape::Kind::kMesh: return CheckVertices(shape, max_triangles);
    case Shape::Kind::kSphere: return CheckSize({size.x, size.x, size.x});
    case Shape::Kind::kCapsule:
      if (size.y < size.x) return Error{"a capsule's whole height is at least its diameter"};
      return CheckSize({size.x, size.y, size.x});
    case Shape::Kind::kHull:
      PS_TRY(CheckVertices(shape, max_triangles));
      if (SpanVolume(shape.vertices)) return {};
      return Error{"its hull has no volume: the points lie in one plane"};
  }
  return Error{"its kind is not box, ramp, mesh, sphere, capsule or hull"};
}

Mesh::Mesh(const Shape& shape, const std::vector<std::uint8_t>& climbable) {
  Triangles surface;
  if (shape.kind != Shape::Kind::kMesh) {
    solid_ = {shape.kind, shape.size};
    if (shape.kind == Shape::Kind::kHull) solid_->vertices = shape.vertices;
    surface = SurfaceOf(shape);
  }
  const std::vector<std::uint32_t>& indices = solid_ ? surface.indices : shape.indices;
  triangles_.vertices = solid_ ? surface.vertices : shape.vertices;
  for (std::size_t i = 0; i < indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) { return ToVec3(triangles_.vertices[indices[i + k]]); };
    if (!HasArea(corner(0), corner(1), corner(2))) continue;
    climbable_.push_back(i / 3 < climbable.size() && climbable[i / 3] != 0);
    for (std::size_t k = 0; k < 3; ++k) {
      triangles_.indices.push_back(indices[i + k]);
      bounds_.Add(corner(k));
    }
  }
  tree_.emplace(bounds_, size(), [this](std::size_t face) {
    Bounds bounds;
    for (const Vec3& corner : corners(face)) bounds.Add(corner);
    return bounds;
  });
}

std::array<Vec3, 3> Mesh::corners(std::size_t face) const {
  const auto corner = [&](std::size_t k) {
    return ToVec3(triangles_.vertices[triangles_.indices[3 * face + k]]);
  };
  return {corner(0), corner(1), corner(2)};
}

Shape Mesh::ToShape() const {
  if (solid_) return *solid_;
  return {
      .kind = Shape::Kind::kMesh, .vertices = triangles_.vertices, .indices = triangles_.indices};
}

bool Mesh::Encloses(const Vec3& point) const {
  if (!solid_ || !bounds_.Contains({point, point})) return false;
  if (solid_->kind == Shape::Kind::kSphere || solid_->kind == Shape::Kind::kCapsule)
    return RoundShapeEncloses(*solid_, point);
  for (std::size_t face = 0; face < size(); ++face) {
    const auto [a, b, c] = corners(face);
    if (Dot((b - a).cross(c - a), point - a) >= 0) return false;
  }
  return true;
}

}  // namespace playspace
