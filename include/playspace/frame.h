// What the devices said at one moment, in tracking space, as the 32-bit floats that OpenXR gives.
#pragma once

#include <array>
#include <cstdint>

namespace playspace {

inline constexpr int kMaxPlayers = 16;

// Indexes every array of two hands.
enum Side : int { kLeft = 0, kRight = 1 };

enum class Tracking : std::uint8_t {
  kLost,      // OpenXR's valid bits are off. The pose is never read.
  kInferred,  // Valid but not tracked: the runtime's guess.
  kTracked,
};

struct DevicePose {
  Tracking tracking = Tracking::kLost;
  std::array<float, 3> position{};
  std::array<float, 4> orientation{0, 0, 0, 1};  // x, y, z, w
  bool has_linear_velocity = false;
  bool has_angular_velocity = false;
  std::array<float, 3> linear_velocity{};
  std::array<float, 3> angular_velocity{};
};

// Bits of Controller::buttons.
enum Button : std::uint32_t {
  kPrimary = 1U << 0U,    // A or X
  kSecondary = 1U << 1U,  // B or Y
  kStickClick = 1U << 2U,
  kMenu = 1U << 3U,
  kPrimaryTouch = 1U << 4U,
  kSecondaryTouch = 1U << 5U,
  kStickTouch = 1U << 6U,
  kTriggerTouch = 1U << 7U,
  kThumbrestTouch = 1U << 8U,
};

struct Controller {
  DevicePose pose{};  // OpenXR's grip pose.
  DevicePose aim{};
  float grip = 0;     // 0 to 1
  float trigger = 0;  // 0 to 1
  float stick_x = 0;  // -1 to 1, +X is right
  float stick_y = 0;  // -1 to 1, +Y is forward
  std::uint32_t buttons = 0;
};

// The runtime's notice that the tracking space moves (XrEventDataReferenceSpaceChangePending).
// It may come early and more than once: it is applied once, at `time_ns`.
struct SpaceChange {
  bool announced = false;
  std::int64_t time_ns = 0;
  bool has_pose = false;  // The new space's origin in the old space, if the runtime knows it.
  std::array<float, 3> position{};
  std::array<float, 4> orientation{0, 0, 0, 1};
};

struct Frame {
  std::int64_t time_ns = 0;  // Any clock that World::AdvanceTo shares, such as XrTime.
  int player = 0;            // 0 to kMaxPlayers - 1
  DevicePose head{};
  std::array<Controller, 2> hands{};
  SpaceChange space_change{};
};

}  // namespace playspace
