// A cache of the triangles in one box of the world, with an index that tests 64 at a time against a
// smaller box. The box is cut into slabs along each axis. Each slab has one bit set of the
// triangles that start in or before it, and one of those that end in or after it. A query
// intersects six sets. An actor that is dense in the box, such as a scan, is left out: filling the
// cache with it would take milliseconds, and its own tree finds the few triangles that matter.
#pragma once

#include <bit>
#include <vector>

#include "simulation/collision/scenery.h"

namespace playspace {

class TriangleCache {
 public:
  void Gather(const Scenery& scenery, const Bounds& box, std::uint32_t layers);
  void Invalidate() { box_ = {}; }
  const Bounds& box() const { return box_; }
  std::span<const ActorId> dense_actors() const { return dense_actors_; }

  // Visits exactly the cached triangles whose bounds overlap `box`, in the scenery's order. `box`
  // must lie inside the cached box.
  template <class Visit>
  void ForEachIn(const Bounds& box, const Visit& visit) const {
    const auto visit_if_in = [&](const Triangle& triangle) {
      if (triangle.bounds.Overlaps(box)) visit(triangle);
    };
    if (sets_.empty()) {
      for (const Triangle& triangle : triangles_) visit_if_in(triangle);
      return;
    }
    const Slabs low = SlabsOf(box.min);
    const Slabs high = SlabsOf(box.max);
    for (std::size_t word = 0; word < sets_.size(); ++word) {
      const auto& [started, unended] = sets_[word];
      std::uint64_t bits = started[0][high[0]] & started[1][high[1]] & started[2][high[2]] &
                           unended[0][low[0]] & unended[1][low[1]] & unended[2][low[2]];
      for (; bits != 0; bits &= bits - 1)
        visit_if_in(triangles_[word * kWordBits + std::countr_zero(bits)]);
    }
  }

 private:
  static constexpr int kSlabs = 32;
  static constexpr std::size_t kWordBits = 64;
  using Slabs = std::array<int, 3>;
  struct Sets {
    std::array<std::array<std::uint64_t, kSlabs>, 3> started;
    std::array<std::array<std::uint64_t, kSlabs>, 3> unended;
  };

  // A point's slab on each axis. The index never falls as the coordinate rises, even with rounding,
  // so no triangle is missed.
  Slabs SlabsOf(const Vec3& point) const {
    Slabs slabs;
    for (int axis = 0; axis < 3; ++axis) {
      const double slab = (point[axis] - box_.min[axis]) * slabs_in_metre_[axis];
      slabs[axis] = static_cast<int>(std::min(kSlabs - 1.0, std::max(0.0, slab)));
    }
    return slabs;
  }

  Bounds box_;
  Vec3 slabs_in_metre_;
  std::vector<Triangle> triangles_;
  std::vector<ActorId> dense_actors_;
  std::vector<Sets> sets_;  // One per 64 triangles. Empty if there are too few to index.
};

}  // namespace playspace
