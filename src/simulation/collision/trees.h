// Bullet's bounding-volume trees. They only find candidates, in no particular order, so no result
// depends on how a tree was built.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <vector>

#include "simulation/collision/triangle.h"

class btQuantizedBvh;
struct btQuantizedBvhNode;

namespace playspace {

// Built once, over the triangles of a mesh. Any number of threads may query it.
class StaticTree {
 public:
  StaticTree(const Bounds& all, std::size_t count,
             const std::function<Bounds(std::size_t)>& bounds_of);
  ~StaticTree();

  // Appends the index of everything that may overlap the box. Gives up, and returns false, once the
  // list is longer than `most`.
  bool Find(const Bounds& box, std::vector<std::uint32_t>& found,
            std::size_t most = std::numeric_limits<std::size_t>::max()) const;
  // Visits everything that the capsule may touch before it is `fraction` of the way along `move`,
  // the nearer things first. `visit` may lower `fraction`, which spares the search all beyond it.
  void Cast(const Capsule& capsule, const Vec3& move, const double& fraction,
            const std::function<void(std::uint32_t)>& visit) const;
  // One index from each cluster of `size` neighbours or fewer.
  std::vector<std::uint32_t> Samples(int size) const;

 private:
  std::unique_ptr<btQuantizedBvh> tree_;
  const btQuantizedBvhNode* root_ = nullptr;
  // The nodes' bounds are whole numbers of cells from this corner.
  Vec3 corner_;
  Vec3 cell_;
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
