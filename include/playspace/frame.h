// One player's head, controller and hand input at one moment. Poses are in tracking space, with
// OpenXR's axes (metres, right-handed, +Y up, -Z forward) and its 32-bit floats.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace playspace {

// The most players that a world can have. They are numbered from 0.
inline constexpr int kMaxPlayers = 16;

// A hand, and its index in every array of two hands.
enum Side : int { kLeft = 0, kRight = 1 };

// How well a device is tracked. The states correspond to OpenXR's XrSpaceLocationFlags.
enum class Tracking : std::uint8_t {
  kLost,      // The position or the orientation is not valid. The pose is ignored.
  kInferred,  // The pose is valid but not tracked: it is the runtime's estimate.
  kTracked,   // The pose is valid and tracked.
};

// The pose of a headset or a controller, in tracking space. A pose counts as lost, whatever
// `tracking` says, if it is not finite, is over 1 km from the origin, or has a quaternion whose
// length is not between 0.1 and 10. So does a position of exactly 0, 0, 0, except for a head in an
// eye-level space.
struct DevicePose {
  Tracking tracking = Tracking::kLost;
  std::array<float, 3> position{};  // x, y, z, in metres.
  // A quaternion: x, y, z, w. The world normalises it.
  std::array<float, 4> orientation{0, 0, 0, 1};
  // Whether the runtime reported each velocity. A throw uses a controller's where it agrees with
  // the poses, to 20%. They are in tracking space.
  bool has_linear_velocity = false;
  bool has_angular_velocity = false;
  std::array<float, 3> linear_velocity{};   // In metres per second.
  std::array<float, 3> angular_velocity{};  // In radians per second.
};

// The bits of Controller::buttons. A touch bit is set while a finger rests on that control.
enum Button : std::uint32_t {
  kPrimary = 1U << 0U,     // The A or X button.
  kSecondary = 1U << 1U,   // The B or Y button.
  kStickClick = 1U << 2U,  // The thumbstick, pressed in.
  kMenu = 1U << 3U,
  kPrimaryTouch = 1U << 4U,
  kSecondaryTouch = 1U << 5U,
  kStickTouch = 1U << 6U,
  kTriggerTouch = 1U << 7U,
  kThumbrestTouch = 1U << 8U,
  // The hand holds its controller, so it is not bare. It matters only in a frame with joints.
  kControllerHeld = 1U << 9U,
};

// The state of one hand's controller. An analogue value outside its range is clamped, and NaN is
// read as 0.
struct Controller {
  DevicePose pose{};  // OpenXR's grip pose, which places the hand.
  // OpenXR's aim pose, used for the fingertip, pointing, teleporting and hand-directed movement.
  // It is optional: without it, the grip pose is used.
  DevicePose aim{};
  float grip = 0;             // From 0 (released) to 1 (squeezed).
  float trigger = 0;          // From 0 (released) to 1 (pulled).
  float stick_x = 0;          // From -1 (left) to 1 (right).
  float stick_y = 0;          // From -1 (back) to 1 (forward).
  std::uint32_t buttons = 0;  // The Button bits that are down now.
};

// The number of joints in a hand. They are in the order of XR_EXT_hand_tracking: the palm, the
// wrist, the thumb's four, and five for each finger from the index on, each from root to tip.
inline constexpr int kHandJoints = 26;

// One joint of a tracked hand, in tracking space.
struct HandJoint {
  std::array<float, 3> position{};  // x, y, z, in metres.
  // A quaternion: x, y, z, w. -Z runs along the bone to the tip, and +Y out of the hand's back.
  std::array<float, 4> orientation{0, 0, 0, 1};
  float radius = 0;  // From the joint to the skin, in metres. It is only drawn, and may be 0.
};

// The runtime's notice that the tracking space is moving, as when the player recenters it
// (XrEventDataReferenceSpaceChangePending). The world cancels the change out, so the pawn stays
// where it is. The notice may come early and in several frames: it is applied once, at `time_ns`.
struct SpaceChange {
  bool announced = false;    // Whether this frame has a notice. If false, the rest is ignored.
  std::int64_t time_ns = 0;  // When the change takes effect, on the same clock as Frame::time_ns.
  // Whether `position` and `orientation` are known. If not, the world assumes that the head did not
  // move across the change.
  bool has_pose = false;
  std::array<float, 3> position{};  // The new space's origin in the old space, in metres.
  std::array<float, 4> orientation{0, 0, 0, 1};  // Its rotation in the old space: x, y, z, w.
};

// One sample of a player's devices, for World::Push. Frames may come at any rate.
struct Frame {
  // The time of the sample in nanoseconds, on any clock that World::AdvanceTo also uses, such as
  // XrTime. A frame older than the player's newest is dropped, with an input.dropped event.
  std::int64_t time_ns = 0;
  int player = 0;                     // From 0 to kMaxPlayers - 1.
  DevicePose head{};                  // The headset's pose, between the eyes.
  std::array<Controller, 2> hands{};  // Indexed by Side.
  SpaceChange space_change{};
  // Each hand's kHandJoints joints, or none. They give the finger curls and the fingertip. Without
  // kControllerHeld the hand is bare: its palm gives the grip pose, a grab the grip and a pinch the
  // trigger. A frame with another number of joints is dropped, with an input.dropped event.
  std::array<std::vector<HandJoint>, 2> joints{};
};

}  // namespace playspace
