// An immutable triangle mesh with its tree: an asset that any number of worlds may share.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "physics/trees.h"
#include "playspace/command.h"
#include "playspace/result.h"

namespace playspace {

// Says what is wrong with a shape. Triangles without area are allowed.
Status CheckShape(const Shape& shape, std::size_t max_triangles);

class Mesh {
 public:
  // The shape has passed CheckShape. `climbable` has a flag for each triangle, or is empty.
  explicit Mesh(const Shape& shape, const std::vector<std::uint8_t>& climbable = {});

  std::size_t size() const { return faces_.size(); }
  std::array<Vec3, 3> corners(std::size_t face) const;
  bool climbable(std::size_t face) const { return faces_[face].climbable; }
  const Bounds& bounds() const { return bounds_; }
  const StaticTree& tree() const { return *tree_; }

  // Boxes and ramps are solid. A mesh is only its surface.
  bool Encloses(const Vec3& point) const;

 private:
  struct Face {
    std::array<std::uint32_t, 3> corners;
    bool climbable;
  };

  std::vector<Vec3> vertices_;
  std::vector<Face> faces_;
  Bounds bounds_;
  bool solid_ = false;
  std::optional<StaticTree> tree_;
};

}  // namespace playspace
