// What a joint is set to do, and what it remembers. A joint holds two frames together. Its axis is
// their X axis, and its position is in radians or metres.
#pragma once

#include <array>
#include <cstdint>
#include <limits>

#include "simulation/reflect/fields.h"

namespace playspace {

inline constexpr double kUnlimited = std::numeric_limits<double>::infinity();

enum class JointType : std::uint8_t { kHinge, kSlider, kBall, kFixed };

// Forces are in N for a slider, and in N m for a hinge or a ball.
struct JointSettings {
  JointType type = JointType::kHinge;
  double min = -kUnlimited;
  double max = kUnlimited;  // For a ball, how far its axis may swing.
  // Friction holds the joint to `speed`, so with a speed it is a motor.
  double friction = 0;
  double speed = 0;
  double spring = 0;
  double spring_to = 0;
  double damping = 0;
};

// The forces of the last step, with which the next one is warm-started.
struct JointForces {
  // Along each locked degree of freedom, and then the friction along each free one.
  std::array<double, 6> rows{};
  std::array<double, 3> springs{};  // Of the spring and the damper, along each free one.
  double limit = 0;
};
PS_FIELDS(JointForces, rows, springs, limit);

}  // namespace playspace
