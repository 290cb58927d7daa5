// Other people's axes and units, converted to OpenXR's.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "playspace/frame.h"

namespace playspace {

enum class Axes : std::uint8_t { kOpenXr, kUnity, kUnreal, kBlender, kRos };

struct Conventions {
  Axes axes = Axes::kOpenXr;
  double metres_per_unit = 1;
  int time_exponent = 9;  // The time unit is 10^time_exponent nanoseconds.
  double radians_per_unit = 0.017453292519943295;
  std::string euler_order;  // Empty: the engine's own.

  // The quaternion, still in the source's axes, of angles about X, Y and Z.
  std::array<float, 4> FromEuler(const std::array<double, 3>& angles) const;
  void Convert(DevicePose& device) const;
  void Convert(HandJoint& joint) const;
  void Convert(SpaceChange& change) const;
};

}  // namespace playspace
