// The bounds of every body, in a tree. It follows from the bodies' poses, so it is not state.
#pragma once

#include <span>
#include <vector>

#include "simulation/collision/trees.h"

namespace playspace {

class BroadPhase {
 public:
  std::size_t size() const { return bounds_.size(); }
  // New bodies have empty bounds, and are found by no query.
  void Resize(std::size_t count);
  void Set(int body, const Bounds& bounds);
  void Remove(int body);

  const Bounds& operator[](int body) const { return bounds_[body]; }
  // A box that holds every body.
  Bounds bounds() const { return tree_.bounds(); }
  // The bodies whose bounds overlap the box, sorted. Valid until the next call.
  std::span<const std::uint32_t> Overlapping(const Bounds& box) const;

 private:
  std::vector<Bounds> bounds_;
  DynamicTree tree_;
  mutable std::vector<std::uint32_t> found_;
};

}  // namespace playspace
