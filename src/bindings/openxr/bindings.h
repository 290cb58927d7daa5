// The actions, and the control that each is suggested for on each controller.
#pragma once

#include <openxr/openxr.h>

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "playspace/frame.h"

namespace playspace::openxr {

// In the order of kActionSpecs.
enum class Action : std::uint8_t {
  kGripPose,
  kAimPose,
  kHaptic,
  kGrip,
  kTrigger,
  kStick,
  kPrimary,
  kSecondary,
  kStickClick,
  kMenu,
  kPrimaryTouch,
  kSecondaryTouch,
  kStickTouch,
  kTriggerTouch,
  kThumbrestTouch,
};

struct ActionSpec {
  std::string_view name;  // Runtimes keep a player's own bindings under it, so it never changes.
  std::string_view label;
  XrActionType type;
  std::uint32_t button = 0;
};

inline constexpr auto kActionSpecs = std::to_array<ActionSpec>({
    {"grip_pose", "Hand pose", XR_ACTION_TYPE_POSE_INPUT},
    {"aim_pose", "Aim pose", XR_ACTION_TYPE_POSE_INPUT},
    {"haptic", "Vibration", XR_ACTION_TYPE_VIBRATION_OUTPUT},
    {"grip", "Grip", XR_ACTION_TYPE_FLOAT_INPUT},
    {"trigger", "Trigger", XR_ACTION_TYPE_FLOAT_INPUT},
    {"stick", "Stick", XR_ACTION_TYPE_VECTOR2F_INPUT},
    {"primary", "Primary button", XR_ACTION_TYPE_BOOLEAN_INPUT, kPrimary},
    {"secondary", "Secondary button", XR_ACTION_TYPE_BOOLEAN_INPUT, kSecondary},
    {"stick_click", "Stick click", XR_ACTION_TYPE_BOOLEAN_INPUT, kStickClick},
    {"menu", "Menu", XR_ACTION_TYPE_BOOLEAN_INPUT, kMenu},
    {"primary_touch", "Primary touch", XR_ACTION_TYPE_BOOLEAN_INPUT, kPrimaryTouch},
    {"secondary_touch", "Secondary touch", XR_ACTION_TYPE_BOOLEAN_INPUT, kSecondaryTouch},
    {"stick_touch", "Stick touch", XR_ACTION_TYPE_BOOLEAN_INPUT, kStickTouch},
    {"trigger_touch", "Trigger touch", XR_ACTION_TYPE_BOOLEAN_INPUT, kTriggerTouch},
    {"thumbrest_touch", "Thumb rest touch", XR_ACTION_TYPE_BOOLEAN_INPUT, kThumbrestTouch},
});

enum class Hands : std::uint8_t { kBoth, kLeftOnly, kRightOnly };

struct Suggestion {
  Action action;
  std::string_view path;  // Under /user/hand/left/ or /user/hand/right/.
  Hands hands = Hands::kBoth;

  bool IsFor(Side side) const {
    return hands != (side == kLeft ? Hands::kRightOnly : Hands::kLeftOnly);
  }
};

struct ControllerLayout {
  std::string_view profile;
  std::span<const Suggestion> controls;
  const char* extension = nullptr;  // The one that has the profile. Null for OpenXR 1.0.
  bool bare = false;                // It is a hand, and no controller.

  // Its controls, its two poses, and a controller's haptics.
  std::vector<Suggestion> Suggestions() const;
};

// The controllers with the most of a frame's controls come first.
std::span<const ControllerLayout> ControllerLayouts();
// Null for a profile that is not among them.
const ControllerLayout* FindLayout(std::string_view profile);

}  // namespace playspace::openxr
