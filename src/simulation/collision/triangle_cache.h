// The triangles in one box of the world, with an index that finds those in a smaller box 64 at a
// time. The box is cut into slabs along each axis. For each slab one set of bits has the triangles
// that start in it or before, and another those that end in it or after, so six sets make a query.
#pragma once

#include <bit>
#include <vector>

#include "physics/scenery.h"

namespace playspace {

class Patch {
 public:
  void Gather(const Scenery& scenery, const Bounds& box, std::uint32_t layers);
  void Forget() { box_ = {}; }
  const Bounds& box() const { return box_; }

  // Visits exactly those whose bounds overlap a box inside this one, in the scenery's order.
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

  // It never falls as a coordinate rises, however that is rounded, so no triangle is missed.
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
  std::vector<Sets> sets_;  // One for each word of triangles. Empty for just a few.
};

}  // namespace playspace
