#pragma once

#include <optional>

#include "simulation/math/vector.h"

namespace playspace {

// A part of a move, as fractions of it.
struct Interval {
  double from = 0;
  double to = 1;
};

// The interval of `move` in which the moving `box` overlaps the fixed box `still`.
inline std::optional<Interval> Crossing(const Bounds& box, const Vec3& move, const Bounds& still) {
  if (still.Empty()) return std::nullopt;
  Interval interval;
  for (int axis = 0; axis < 3; ++axis) {
    const double low = still.min[axis] - box.max[axis];
    const double high = still.max[axis] - box.min[axis];
    if (move[axis] == 0) {
      if (low > 0 || high < 0) return std::nullopt;
      continue;
    }
    interval.from = std::max(interval.from, std::min(low / move[axis], high / move[axis]));
    interval.to = std::min(interval.to, std::max(low / move[axis], high / move[axis]));
  }
  return interval.from <= interval.to ? std::optional(interval) : std::nullopt;
}

}  // namespace playspace
