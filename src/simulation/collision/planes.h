// The plane solver: the point nearest to a goal that is on the free side of every contact plane.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "simulation/math/vector.h"

namespace playspace {

class Planes {
 public:
  // Each loop that fills a Planes adds one per round and has no more rounds than this.
  static constexpr std::size_t kCapacity = 16;

  // Adds the constraint Dot(normal, x) >= offset.
  void Add(const Vec3& unit_normal, double offset) { planes_.at(count_++) = {unit_normal, offset}; }
  bool empty() const { return count_ == 0; }

  // The free point nearest to `wish`, or nothing if no point is free. It is solved exactly, not by
  // iteration, so that a corner gives the same answer on every tick.
  std::optional<Vec3> Nearest(const Vec3& wish) const;

 private:
  struct Plane {
    Vec3 normal;
    double offset = 0;

    double Depth(const Vec3& point) const { return offset - Dot(normal, point); }
  };

  std::optional<Vec3> NearestOnPlane(const Vec3& wish, std::size_t plane) const;
  std::optional<Vec3> NearestOnCrease(const Vec3& wish, std::size_t plane, std::size_t other) const;

  std::array<Plane, kCapacity> planes_;
  std::size_t count_ = 0;
};

}  // namespace playspace
