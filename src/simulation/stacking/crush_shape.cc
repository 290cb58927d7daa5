#include "simulation/stacking/crush_shape.h"

namespace playspace {
namespace {

// A vertex within this fraction of the half size from an end counts as part of that end.
constexpr double kEndFraction = 1e-4;
constexpr int kMaxBuckleHalvings = 20;

// Each face has vertices of its own, so that its edges stay sharp.
Triangles Cuboid(const Bounds& bounds, int subdivisions) {
  Triangles cuboid;
  const auto row = static_cast<std::uint32_t>(subdivisions + 1);
  for (int face = 0; face < 6; ++face) {
    const int axis = face / 2;
    const int side = face % 2;
    const auto first = static_cast<std::uint32_t>(cuboid.vertices.size());
    for (std::uint32_t u = 0; u < row; ++u) {
      for (std::uint32_t v = 0; v < row; ++v) {
        Vec3 fraction;
        fraction[axis] = side;
        fraction[(axis + 2 - side) % 3] = static_cast<double>(u) / subdivisions;
        fraction[(axis + 1 + side) % 3] = static_cast<double>(v) / subdivisions;
        cuboid.vertices.push_back(
            ToPublic(bounds.min + (bounds.max - bounds.min).cwiseProduct(fraction)));
        const std::uint32_t at = first + u * row + v;
        if (u + 1 == row || v + 1 == row) continue;
        cuboid.indices.insert(cuboid.indices.end(),
                              {at, at + row, at + row + 1, at, at + row + 1, at + 1});
      }
    }
  }
  return cuboid;
}

}  // namespace

CrushShape::CrushShape(const CrushSpec& spec, const Bounds& bounds) : shortening_(spec.shortening) {
  const Triangles mesh = spec.indices.empty() ? Cuboid(bounds, spec.subdivisions)
                                              : Triangles{spec.vertices, spec.indices};
  indices_ = mesh.indices;
  Bounds all;
  for (const Vector3& vertex : mesh.vertices) all.Add(ToVec3(vertex));
  middle_ = (all.min + all.max) / 2;
  half_size_ = (all.max - all.min) / 2;
  Vec3 farthest;
  for (const Vector3& vertex : mesh.vertices) {
    const Vec3& offset = offsets_.emplace_back(ToVec3(vertex) - middle_);
    unsigned between = 0;
    for (int axis = 0; axis < 3; ++axis) {
      if (std::fabs(offset[axis]) < half_size_[axis] * (1 - kEndFraction))
        between |= 1U << static_cast<unsigned>(axis);
      farthest[axis] = std::max(farthest[axis], Flatten(offset, Vec3::Unit(axis)).norm());
    }
    classes_.push_back(static_cast<std::uint8_t>(between));
    extents_[between] = extents_[between].cwiseMax(offset.cwiseAbs());
  }
  bulge_ = Vec3::Constant(spec.buckle).cwiseQuotient(farthest);
  for (int halving = 1; TurnsInsideOut(); ++halving)
    bulge_ *= halving < kMaxBuckleHalvings ? 0.5 : 0;
}

std::array<Vec3, CrushShape::kClasses> CrushShape::Scales(const Vec3& crush) const {
  std::array<Vec3, kClasses> scales;
  for (unsigned between = 0; between < kClasses; ++between) {
    Vec3& scale = scales[between] = Vec3::Ones() - crush * shortening_;
    for (unsigned axis = 0; axis < 3; ++axis) {
      if ((between >> axis & 1U) == 0) continue;
      for (const unsigned across : {(axis + 1) % 3, (axis + 2) % 3})
        scale[across] *= 1 + bulge_[axis] * crush[axis];
    }
  }
  return scales;
}

// Whether the bulge turns any triangle over, at any of 26 mixtures of crush.
bool CrushShape::TurnsInsideOut() const {
  for (int mixture = 1; mixture < 27 && !IsZero(bulge_); ++mixture) {
    const std::array halves = {mixture % 3, mixture / 3 % 3, mixture / 9};
    const std::array<Vec3, kClasses> scales = Scales(Vec3(halves[0], halves[1], halves[2]) / 2);
    for (std::size_t i = 0; i < indices_.size(); i += 3) {
      const auto normal = [&](bool bulged) {
        const auto corner = [&](std::size_t k) {
          const std::uint32_t vertex = indices_[i + k];
          return bulged ? Vec3(offsets_[vertex].cwiseProduct(scales[classes_[vertex]]))
                        : offsets_[vertex];
        };
        return Vec3((corner(1) - corner(0)).cross(corner(2) - corner(0)));
      };
      if (Dot(normal(true), normal(false)) < 0) return true;
    }
  }
  return false;
}

Vec3 CrushShape::Growth(const Vec3& crush) const {
  const std::array<Vec3, kClasses> scales = Scales(crush);
  Vec3 extent;
  for (std::size_t i = 0; i < kClasses; ++i)
    extent = extent.cwiseMax(extents_[i].cwiseProduct(scales[i]));
  return extent.cwiseQuotient(half_size_);
}

void CrushShape::Deform(const Vec3& crush, std::vector<Float3>& vertices,
                        std::vector<Float3>& normals) const {
  const std::array<Vec3, kClasses> scales = Scales(crush);
  vertices.resize(offsets_.size());
  normals.assign(offsets_.size(), {});
  using Floats = Eigen::Map<Eigen::Vector3f>;
  for (std::size_t i = 0; i < offsets_.size(); ++i) {
    Floats(vertices[i].data()) =
        (middle_ + offsets_[i].cwiseProduct(scales[classes_[i]])).cast<float>();
  }
  for (std::size_t i = 0; i < indices_.size(); i += 3) {
    const auto corner = [&](std::size_t k) { return Floats(vertices[indices_[i + k]].data()); };
    const Eigen::Vector3f area = (corner(1) - corner(0)).cross(corner(2) - corner(0));
    for (std::size_t k = 0; k < 3; ++k) Floats(normals[indices_[i + k]].data()) += area;
  }
  for (Float3& normal : normals) {
    Floats unit(normal.data());
    const float squared = unit.squaredNorm();
    if (squared > 0) unit *= 1 / std::sqrt(squared);
  }
}

}  // namespace playspace
