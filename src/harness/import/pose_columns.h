// The columns of the pose CSV, each with its place in a frame. Reading and writing share them.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "playspace/frame.h"
#include "simulation/input/devices.h"

namespace playspace {

inline constexpr auto kDeviceNames =
    std::to_array<std::string_view>({"head", "left", "right", "left_aim", "right_aim"});
inline constexpr auto kSideNames = std::to_array<std::string_view>({"left", "right"});

inline constexpr auto kPositionNames = std::to_array<std::string_view>({"px", "py", "pz"});
inline constexpr auto kQuaternionNames = std::to_array<std::string_view>({"qx", "qy", "qz", "qw"});
inline constexpr auto kLinearNames = std::to_array<std::string_view>({"vx", "vy", "vz"});
inline constexpr auto kAngularNames = std::to_array<std::string_view>({"wx", "wy", "wz"});
// Euler angle columns can be named only through a mapping file.
inline constexpr auto kEulerNames =
    std::to_array<std::string_view>({"euler_x", "euler_y", "euler_z"});

struct AnalogueColumn {
  std::string_view name;
  float Controller::*value;
};
inline constexpr auto kAnalogueColumns = std::to_array<AnalogueColumn>({
    {"grip", &Controller::grip},
    {"trigger", &Controller::trigger},
    {"stick_x", &Controller::stick_x},
    {"stick_y", &Controller::stick_y},
});

struct ButtonColumn {
  std::string_view name;
  Button button;
};
inline constexpr auto kButtonColumns = std::to_array<ButtonColumn>({
    {"primary", kPrimary},
    {"secondary", kSecondary},
    {"stick_click", kStickClick},
    {"menu", kMenu},
    {"primary_touch", kPrimaryTouch},
    {"secondary_touch", kSecondaryTouch},
    {"stick_touch", kStickTouch},
    {"trigger_touch", kTriggerTouch},
    {"thumbrest_touch", kThumbrestTouch},
    {"controller_held", kControllerHeld},
});

// "left" and "px" make "left_px".
std::string ColumnName(std::string_view owner, std::string_view part);

// What owns each joint's columns, such as "left_index_tip".
std::array<std::string, kHandJoints> JointOwners(Side side);

// A frame as the cells of a row. `names`, if given, gets their names. The joints' columns are last,
// and are left off if there are neither joints nor `names`.
void FrameToCells(const Frame& frame, std::vector<std::string>& cells,
                  std::vector<std::string>* names = nullptr);
std::vector<std::string> PoseColumnNames();

}  // namespace playspace
