// Bullet's bounding-volume trees. They only find candidates, in no particular order, so no result
// depends on how a tree was built.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "simulation/math/vector.h"

class btQuantizedBvh;

namespace playspace {

// Built once, over the triangles of a mesh. Any number of threads may query it.
class StaticTree {
 public:
  StaticTree(const Bounds& all, std::size_t count,
             const std::function<Bounds(std::size_t)>& bounds_of);
  ~StaticTree();

  // Appends the index of everything that may overlap the box.
  void Find(const Bounds& box, std::vector<std::uint32_t>& found) const;

 private:
  std::unique_ptr<btQuantizedBvh> tree_;
};

// A tree over boxes that are added, moved and removed.
class DynamicTree {
 public:
  DynamicTree();
  ~DynamicTree();

  void Set(std::uint32_t index, const Bounds& bounds);
  void Remove(std::uint32_t index);
  void Find(const Bounds& box, std::vector<std::uint32_t>& found) const;
  // The box round all entries. It is exact, whatever the order of the calls that built the tree.
  Bounds bounds() const;

 private:
  struct Tree;
  std::unique_ptr<Tree> tree_;
};

}  // namespace playspace
