// Bullet's bounding-volume tree for boxes that change. It only finds candidates, in no particular
// order, so no result depends on how it was built.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "simulation/math/vector.h"

namespace playspace {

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
