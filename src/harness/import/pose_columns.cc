#include "harness/import/pose_columns.h"

#include <fmt/format.h>

#include "io/files/numbers.h"
#include "simulation/base/text.h"
#include "simulation/input/hand_joints.h"

namespace playspace {
namespace {

struct RowWriter {
  std::vector<std::string>& cells;
  std::vector<std::string>* names;

  void Add(std::string_view owner, std::string_view part, std::string cell) {
    cells.push_back(std::move(cell));
    if (names != nullptr) names->push_back(ColumnName(owner, part));
  }

  void AddFloats(std::string_view owner, std::span<const std::string_view> parts,
                 std::span<const float> values, bool present) {
    for (std::size_t i = 0; i < parts.size(); ++i) {
      Add(owner, parts[i], present ? ShortestText(values[i]) : "");
    }
  }

  void AddDevice(std::string_view name, const DevicePose& device) {
    const bool valid = device.tracking != Tracking::kLost;
    AddFloats(name, kPositionNames, device.position, valid);
    AddFloats(name, kQuaternionNames, device.orientation, valid);
    Add(name, "tracked", device.tracking == Tracking::kInferred ? "0" : "");
    AddFloats(name, kLinearNames, device.linear_velocity, device.has_linear_velocity);
    AddFloats(name, kAngularNames, device.angular_velocity, device.has_angular_velocity);
  }

  void AddJoints(Side side, JointSpan joints) {
    const bool present = joints.size() == kHandJoints;
    const auto owners = names != nullptr ? JointOwners(side) : decltype(JointOwners(side)){};
    for (std::size_t i = 0; i < owners.size(); ++i) {
      const HandJoint joint = present ? joints[i] : HandJoint{};
      AddFloats(owners[i], kPositionNames, joint.position, present);
      AddFloats(owners[i], kQuaternionNames, joint.orientation, present);
      Add(owners[i], "radius", present ? ShortestText(joint.radius) : "");
    }
  }
};

}  // namespace

std::string ColumnName(std::string_view owner, std::string_view part) {
  return owner.empty() ? std::string(part) : fmt::format("{}_{}", owner, part);
}

std::array<std::string, kHandJoints> JointOwners(Side side) {
  std::array<std::string, kHandJoints> owners;
  for (std::size_t i = 0; i < owners.size(); ++i)
    owners[i] = ColumnName(kSideNames[side], kJointNames[i]);
  return owners;
}

void FrameToCells(const Frame& frame, std::vector<std::string>& cells,
                  std::vector<std::string>* names) {
  cells.clear();
  RowWriter row{cells, names};
  row.Add("", "time", SecondsText(frame.time_ns));
  row.Add("", "player", std::to_string(frame.player));
  for (std::size_t device = 0; device < kDeviceNames.size(); ++device) {
    row.AddDevice(kDeviceNames[device], DeviceOf(frame, device));
  }
  for (const Side side : {kLeft, kRight}) {
    const Controller& hand = frame.hands[side];
    for (const auto& [name, value] : kAnalogueColumns) {
      row.Add(kSideNames[side], name, ShortestText(hand.*value));
    }
    for (const auto& [name, button] : kButtonColumns) {
      row.Add(kSideNames[side], name, (hand.buttons & button) != 0 ? "1" : "0");
    }
  }
  const SpaceChange& change = frame.space_change;
  row.Add("space", "time", change.announced ? SecondsText(change.time_ns) : "");
  row.AddFloats("space", kPositionNames, change.position, change.announced && change.has_pose);
  row.AddFloats("space", kQuaternionNames, change.orientation, change.announced && change.has_pose);
  if (names == nullptr && frame.joints[kLeft].empty() && frame.joints[kRight].empty()) return;
  for (const Side side : {kLeft, kRight}) row.AddJoints(side, frame.joints[side]);
}

std::vector<std::string> PoseColumnNames() {
  std::vector<std::string> cells;
  std::vector<std::string> names;
  FrameToCells({}, cells, &names);
  // An export says "not valid" with empty cells. Other writers may use a column.
  for (const std::string_view device : kDeviceNames) names.push_back(ColumnName(device, "valid"));
  return names;
}

}  // namespace playspace
