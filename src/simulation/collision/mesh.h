// An immutable triangle mesh with its tree: an asset that any number of worlds may share.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "physics/trees.h"
#include "playspace/command.h"
#include "playspace/drawing.h"
#include "playspace/result.h"

namespace playspace {

// Says what is wrong with a shape. Triangles without area are allowed.
Status CheckShape(const Shape& shape, std::size_t max_triangles);

class Mesh {
 public:
  // The shape has passed CheckShape. `climbable` has a flag for each triangle, or is empty.
  explicit Mesh(const Shape& shape, const std::vector<std::uint8_t>& climbable = {});

  std::size_t size() const { return climbable_.size(); }
  std::array<Vec3, 3> corners(std::size_t face) const;
  bool climbable(std::size_t face) const { return climbable_[face]; }
  const Triangles& triangles() const { return triangles_; }
  // One that gives the same mesh again.
  Shape ToShape() const;
  const Bounds& bounds() const { return bounds_; }
  const StaticTree& tree() const { return *tree_; }

  // Boxes and ramps are solid. A mesh is only its surface.
  bool Encloses(const Vec3& point) const;

 private:
  Shape::Kind kind_;
  Triangles triangles_;  // Those that have an area.
  std::vector<bool> climbable_;
  Bounds bounds_;
  std::optional<StaticTree> tree_;
};

}  // namespace playspace
