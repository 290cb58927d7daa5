// A player as of the last tick, in world space.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "playspace/command.h"
#include "playspace/profile.h"
#include "playspace/transform.h"

namespace playspace {

enum class Mode : std::uint8_t {
  kWaiting,
  kWalking,
  kFalling,
  kFloating,
  kClimbing,
  kVaulting,
  kSeated,
  kRoped,
};
std::string_view Name(Mode mode);

// A snap turn, a teleport and a recenter are not motion, and never show here.
struct Velocity {
  Vector3 linear{};
  Vector3 angular{};  // Radians per second about each axis.
};

enum class HandPose : std::uint8_t { kOpen, kFist, kPoint, kThumbsUp, kHolding };

struct HandView {
  bool tracked = false;
  Transform ghost{};  // Where the controller is. It touches nothing.
  Transform solid{};  // Follows the ghost, and collides.
  Velocity velocity{};
  HandPose pose = HandPose::kOpen;
  std::array<double, 5> curls{};  // Thumb to little finger, from 0 (straight) to 1.
};

// Enough joints to drive an avatar.
struct Skeleton {
  Transform neck{};
  Transform torso{};
  Transform hips{};
  std::array<Transform, 2> feet{};
};

struct TeleportAim {
  std::vector<Vector3> arc{};
  bool valid = false;
  Vector3 landing{};
  Vector3 facing{};
};

// What the host should ask the player to do.
enum class CalibrationStep : std::uint8_t { kNone, kHoldStill, kTouchFloor };

struct PlayerView {
  int player = 0;
  std::string pawn{};
  Mode mode = Mode::kWaiting;
  bool grounded = false;
  Transform rig{};  // Tracking space in the world: parent the camera and controllers to it.
  Vector3 feet{};
  Vector3 up{0, 1, 0};
  double height = 0;  // Of the body's capsule.
  Velocity body_velocity{};
  Transform head{};
  Velocity head_velocity{};
  double fade = 0;  // 0 is clear and 1 is black. Only with pawn.head_fade.
  std::array<HandView, 2> hands{};
  Skeleton skeleton{};
  std::optional<TeleportAim> teleport{};  // While the player aims.
  CalibrationStep calibration = CalibrationStep::kNone;
  std::optional<Profile> profile{};  // Once given or calibrated.
  double health = 0;                 // 0 while dead.
};

// One row of the player's menu. The host draws it, and answers with a MenuChoice.
struct MenuItem {
  enum class Kind : std::uint8_t { kAction, kSwitch, kSlider };
  MenuKey key = MenuKey::kRecenter;
  Kind kind = Kind::kAction;
  std::string_view label{};
  double value = 0;
  double min = 0;
  double max = 0;
};

}  // namespace playspace
