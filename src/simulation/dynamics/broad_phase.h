// The bounds of every body, in a tree. It follows from the bodies' poses, so it is not state.
#pragma once

#include <span>
#include <vector>

#include "simulation/collision/dynamic_tree.h"

namespace playspace {

class BroadPhase {
 public:
  std::size_t size() const { return boxes_.size(); }
  // New bodies have empty bounds, and are found by no query.
  void Resize(std::size_t count);
  void Set(int body, const Bounds& bounds);
  void Remove(int body);

  const Bounds& operator[](int body) const { return boxes_[body].exact; }
  // A box that holds every body, with some room to spare.
  Bounds bounds() const { return tree_.bounds(); }
  // The bodies whose bounds overlap the box, sorted. Valid until the next call.
  std::span<const std::uint32_t> Overlapping(const Bounds& box) const {
    Overlapping(box, found_);
    return found_;
  }
  // The same into the caller's list, for a query in the middle of another.
  void Overlapping(const Bounds& box, std::vector<std::uint32_t>& found) const;

 private:
  struct Boxes {
    Bounds exact;
    Bounds loose;  // What the tree has, so that a small move need not change it.
  };

  std::vector<Boxes> boxes_;
  DynamicTree tree_;
  mutable std::vector<std::uint32_t> found_;
};

}  // namespace playspace
