// One player's input at one tick, in tracking space.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "playspace/frame.h"
#include "simulation/math/pose.h"

namespace playspace {

// The head height, in metres, that tells tracking spaces apart: a head is above it in a floor-level
// space, and below it in an eye-level one.
inline constexpr double kLowestEyeHeight = 0.6;
// The ratio of seated to standing eye height.
inline constexpr double kSeatedEyeRatio = 1.2 / 1.65;

struct DeviceSample {
  Tracking tracking = Tracking::kLost;
  Pose pose;  // Meaningless while lost.
  // The pose changed through a tracking discontinuity, not through real motion.
  bool jumped = false;

  bool valid() const { return tracking != Tracking::kLost; }
};

struct VelocityHistory;

struct HandSample {
  DeviceSample device;
  DeviceSample aim;
  const VelocityHistory* velocities = nullptr;  // Null if no frames are arriving.
  // The strongest value since the last tick, so that a flick is not lost.
  double grip = 0;
  double trigger = 0;
  Vec2 stick;
  std::uint32_t held = 0;              // Buttons that were down at any time since the last tick.
  std::uint32_t pressed = 0;           // Buttons that went down since the last tick.
  const Frame* with_joints = nullptr;  // The newest frame, if it has this hand's joints.
};

inline bool HasAim(const HandSample& hand) { return hand.aim.valid() && hand.device.valid(); }

struct Sample {
  DeviceSample head;
  std::array<HandSample, 2> hands;
  bool space_changed = false;
  std::array<bool, 2> joints_changed{};  // That hand's have just come or gone.
  std::optional<Pose> new_space;         // The new space's pose in the old space, if known.
};

// The device's pose. Empty if it is flagged lost, or if it holds what runtimes report for no pose:
// a number that is not finite, or a zero quaternion.
std::optional<Pose> UsablePose(const DevicePose& device);
std::optional<Pose> UsablePose(const std::array<float, 3>& position,
                               const std::array<float, 4>& orientation);

// A lost device is often reported at exactly 0, 0, 0.
inline bool AtOrigin(const DevicePose& device) { return device.position == std::array<float, 3>{}; }

DevicePose ToDevicePose(const Pose& pose);

}  // namespace playspace
