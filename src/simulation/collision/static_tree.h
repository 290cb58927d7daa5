// A bounding-volume tree over the triangles of a mesh, with four children to a node. It only finds
// candidates, so no result depends on how it was built or on how its floats round.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "simulation/collision/lanes.h"
#include "simulation/collision/triangle.h"

namespace playspace {

// Built once. Any number of threads may query it.
class StaticTree {
 public:
  StaticTree(const Bounds& all, std::size_t count,
             const std::function<Bounds(std::size_t)>& bounds_of);

  // Appends the index of everything that may overlap the box, in no particular order. Gives up, and
  // returns false, once the list is longer than `most`.
  bool Find(const Bounds& box, std::vector<std::uint32_t>& found,
            std::size_t most = SIZE_MAX) const;
  // Visits everything that the capsule may touch before it is `fraction` of the way along `move`,
  // the nearer things first. `visit` may lower `fraction`, which spares the search all beyond it.
  void Cast(const Capsule& capsule, const Vec3& move, const double& fraction,
            const std::function<void(std::uint32_t)>& visit) const;

  // With a lane for each child.
  struct Node {
    lanes::Lanes3 centre;  // From the tree's origin.
    lanes::Lanes3 half_size;
    std::array<std::uint32_t, 4> children;
  };

 private:
  Vec3 origin_;
  double size_ = 0;
  std::vector<Node> nodes_;
};

}  // namespace playspace
