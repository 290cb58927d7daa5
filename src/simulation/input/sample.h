// One player's input at one tick, in tracking space.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "math/pose.h"
#include "playspace/frame.h"

namespace playspace {

// In a floor-level space no one's eyes stay this low; in an eye-level space none stay this high.
inline constexpr double kLowestEyeHeight = 0.6;
// Eye height sitting on a chair, over eye height standing.
inline constexpr double kSeatedShare = 1.2 / 1.65;

struct DeviceSample {
  Tracking tracking = Tracking::kLost;
  Pose pose;  // Meaningless while lost.
  // It is not where it was because tracking says so, not because it moved.
  bool jumped = false;

  bool valid() const { return tracking != Tracking::kLost; }
};

struct HandSample {
  DeviceSample device;
  DeviceSample aim;
  // The strongest value since the last tick, so that a flick is not lost.
  double grip = 0;
  double trigger = 0;
  Vec2 stick;
  std::uint32_t held = 0;     // Buttons that were down at any time since the last tick.
  std::uint32_t pressed = 0;  // Buttons that went down since the last tick.
};

struct Sample {
  DeviceSample head;
  std::array<HandSample, 2> hands;
  bool space_changed = false;
  std::optional<Pose> new_space;  // In the old space, if known.
};

// The pose, unless it is flagged lost or is what runtimes report in place of one: a number that is
// not finite, or a zero quaternion.
std::optional<Pose> UsablePose(const DevicePose& device);
std::optional<Pose> UsablePose(const std::array<float, 3>& position,
                               const std::array<float, 4>& orientation);

// A lost device is often reported at exactly 0, 0, 0.
inline bool AtOrigin(const DevicePose& device) { return device.position == std::array<float, 3>{}; }

DevicePose ToDevicePose(const Pose& pose);

}  // namespace playspace
