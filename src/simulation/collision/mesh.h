// An immutable triangle mesh with its tree: an asset that any number of worlds may share.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "playspace/command.h"
#include "playspace/drawing.h"
#include "playspace/result.h"
#include "simulation/collision/static_tree.h"

namespace playspace {

// Returns an error that says what is wrong with the shape. Triangles without area are allowed.
Status CheckShape(const Shape& shape, std::size_t max_triangles);

class Mesh {
 public:
  // The shape has passed CheckShape. `climbable` has a flag for each triangle, or is empty.
  explicit Mesh(const Shape& shape, const std::vector<std::uint8_t>& climbable = {});

  std::size_t size() const { return climbable_.size(); }
  std::array<Vec3, 3> corners(std::size_t face) const;
  bool climbable(std::size_t face) const { return climbable_[face]; }
  const Triangles& triangles() const { return triangles_; }
  // A shape from which the same mesh can be built again.
  Shape ToShape() const;
  const Bounds& bounds() const { return bounds_; }
  const StaticTree& tree() const { return *tree_; }

  // Whether a point in the mesh's frame is inside it. Always false for a triangle mesh, which is
  // only a surface.
  bool Encloses(const Vec3& point) const;

 private:
  std::optional<Shape> solid_;  // Empty for a triangle mesh.
  Triangles triangles_;         // Without the degenerate triangles.
  std::vector<bool> climbable_;
  Bounds bounds_;
  std::optional<StaticTree> tree_;
};

}  // namespace playspace
