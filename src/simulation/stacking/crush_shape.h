// The shape of a crushed box. It follows from three numbers: how far it is crushed along each axis.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "items/spec.h"
#include "math/vector.h"
#include "playspace/drawing.h"

namespace playspace {

using Float3 = std::array<float, 3>;

// It shortens about its middle; whoever stands it on something moves it down by the difference.
class CrushShape {
 public:
  // `bounds` are those of the box's first shape, and give the cuboid if the spec has no mesh.
  CrushShape(const CrushSpec& spec, const Bounds& bounds);

  // By what its extent along each axis has been multiplied.
  Vec3 Growth(const Vec3& crush) const;
  void Deform(const Vec3& crush, std::vector<Float3>& vertices, std::vector<Float3>& normals) const;

  const Vec3& middle() const { return middle_; }
  const std::vector<std::uint32_t>& indices() const { return indices_; }

 private:
  // A vertex's class has a bit for each axis along which it lies between the two ends. All of a
  // class are scaled alike.
  static constexpr std::size_t kClasses = 8;
  std::array<Vec3, kClasses> Scales(const Vec3& crush) const;
  bool TurnsInsideOut() const;

  double shortening_;
  Vec3 bulge_;  // For each axis, the buckle over the greatest distance from that axis.
  Vec3 middle_;
  Vec3 half_size_;
  std::vector<Vec3> offsets_;  // From the middle.
  std::vector<std::uint8_t> classes_;
  std::array<Vec3, kClasses> extents_;
  std::vector<std::uint32_t> indices_;
};

}  // namespace playspace
