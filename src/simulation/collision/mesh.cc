#include "physics/mesh.h"

#include <span>
#include <string>

#include "core/limits.h"

namespace playspace {
namespace {

// Corner i of a box is at +X if bit 0 is set, +Y if bit 1 is, and +Z if bit 2 is. The faces wind
// counter-clockwise seen from outside.
constexpr auto kBoxIndices = std::to_array<std::uint32_t>({
    2, 6, 7, 2, 7, 3, 0, 1, 5, 0, 5, 4,  // top, bottom
    0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5,  // -X, +X
    0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6,  // -Z, +Z
});
constexpr auto kRampIndices = std::to_array<std::uint32_t>({
    2, 4, 5, 2, 5, 3, 0, 1, 5, 0, 5, 4,  // slope, bottom
    0, 4, 2, 1, 3, 5, 0, 2, 3, 0, 3, 1,  // -X, +X, -Z
});

std::vector<Vector3> BoxCorners(const Vector3& size) {
  std::vector<Vector3> corners;
  for (unsigned i = 0; i < 8; ++i) {
    const auto side = [i](unsigned bit) { return (i & bit) != 0 ? 0.5 : -0.5; };
    corners.push_back({size.x * side(1), size.y * side(2), size.z * side(4)});
  }
  return corners;
}

// A sliver has no normal that can be trusted, and its neighbours cover its edges.
bool HasArea(const Vec3& a, const Vec3& b, const Vec3& c) {
  const double longest = std::max({(b - a).norm(), (c - b).norm(), (a - c).norm()});
  return (b - a).cross(c - a).norm() > longest * 1e-7;
}

bool InRange(const Vector3& v) {
  return std::fabs(v.x) <= kMaxCoordinate && std::fabs(v.y) <= kMaxCoordinate &&
         std::fabs(v.z) <= kMaxCoordinate;
}

}  // namespace

Status CheckShape(const Shape& shape, std::size_t max_triangles) {
  if (shape.kind == Shape::Kind::kBox || shape.kind == Shape::Kind::kRamp) {
    if (InRange(shape.size) && ToVec3(shape.size).minCoeff() > 0) return {};
    return Error{"each side of its size must be above 0 and at most 1,000 km"};
  }
  if (shape.kind != Shape::Kind::kMesh) return Error{"its kind is not box, ramp or mesh"};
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

Mesh::Mesh(const Shape& shape, const std::vector<std::uint8_t>& climbable) : kind_(shape.kind) {
  std::span<const std::uint32_t> indices = shape.indices;
  if (kind_ == Shape::Kind::kBox) indices = kBoxIndices;
  if (kind_ == Shape::Kind::kRamp) indices = kRampIndices;
  triangles_.vertices = kind_ == Shape::Kind::kMesh ? shape.vertices : BoxCorners(shape.size);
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
  if (kind_ != Shape::Kind::kMesh) return {kind_, ToPublic(ToVec3(triangles_.vertices.back()) * 2)};
  return {.kind = kind_, .vertices = triangles_.vertices, .indices = triangles_.indices};
}

bool Mesh::Encloses(const Vec3& point) const {
  if (kind_ == Shape::Kind::kMesh || !bounds_.Contains({point, point})) return false;
  for (std::size_t face = 0; face < size(); ++face) {
    const auto [a, b, c] = corners(face);
    if ((b - a).cross(c - a).dot(point - a) >= 0) return false;
  }
  return true;
}

}  // namespace playspace
