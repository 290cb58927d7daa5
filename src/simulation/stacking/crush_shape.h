// The shape of a crushed box. It follows from three numbers: how far it is crushed along each axis.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "playspace/drawing.h"
#include "simulation/items/spec.h"
#include "simulation/math/vector.h"

namespace playspace {

using Float3 = std::array<float, 3>;

// The shape shrinks about its centre. To keep a box standing, the caller has to move it down.
class CrushShape {
 public:
  // `bounds` are those of the box's first shape, and give the cuboid if the spec has no mesh.
  CrushShape(const CrushSpec& spec, const Bounds& bounds);

  // The factor by which the shape's extent along each axis is scaled at that crush.
  Vec3 Growth(const Vec3& crush) const;
  void Deform(const Vec3& crush, std::vector<Float3>& vertices, std::vector<Float3>& normals) const;

  const Vec3& middle() const { return middle_; }
  const std::vector<std::uint32_t>& indices() const { return indices_; }

 private:
  // A vertex's class has a bit for each axis along which it lies between the two ends. All vertices
  // of a class get the same scale.
  static constexpr std::size_t kClasses = 8;
  std::array<Vec3, kClasses> Scales(const Vec3& crush) const;
  bool TurnsInsideOut() const;

  double shortening_;
  Vec3 bulge_;  // For each axis, the buckle divided by the greatest distance from that axis.
  Vec3 middle_;
  Vec3 half_size_;
  std::vector<Vec3> offsets_;  // From the middle.
  std::vector<std::uint8_t> classes_;
  std::array<Vec3, kClasses> extents_;
  std::vector<std::uint32_t> indices_;
};

}  // namespace playspace
