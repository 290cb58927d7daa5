// The recordings of Meta's Immersive Web Emulation Runtime, in WebXR's axes, which are ours.
//
//   schema   [index, description] for each input source
//   frames   [milliseconds, the head's pose, input...]
//   input    [index, the target ray's pose, [grip pose], [joints], [buttons and axes]]
//
// A pose is seven numbers. An input has only those of its lists that its description names.
#include <fmt/format.h>

#include "harness/import/json_capture.h"
#include "harness/import/pose_columns.h"
#include "io/files/text_reader.h"
#include "simulation/base/limits.h"
#include "simulation/base/nearest_name.h"
#include "simulation/base/try.h"
#include "simulation/input/hand_joints.h"
#include "simulation/input/sample.h"

namespace playspace {
namespace {

constexpr std::size_t kPoseNumbers = 7;
constexpr std::size_t kJointNumbers = kPoseNumbers + 1;  // With the radius.
constexpr int kMiddleMetacarpal = kFingerRoots[2];

// WebXR's xr-standard layout. The last three are as on Touch and Pico controllers.
struct StandardButton {
  float Controller::*value;
  std::uint32_t pressed;
  std::uint32_t touched;
};
constexpr auto kStandardButtons = std::to_array<StandardButton>({
    {&Controller::trigger, 0, kTriggerTouch},
    {&Controller::grip, 0, 0},
    {nullptr, kPrimary, 0},  // The trackpad.
    {nullptr, kStickClick, kStickTouch},
    {nullptr, kPrimary, kPrimaryTouch},
    {nullptr, kSecondary, kSecondaryTouch},
    {nullptr, 0, kThumbrestTouch},
});

struct InputSource {
  std::optional<Side> side;
  bool has_grip = false;
  bool has_gamepad = false;
  std::size_t buttons = 0;
  std::vector<int> joints;  // Our number for each, in the file's order.
};

// A list in the file, and where it is.
struct JsonList {
  Error Fail(std::string_view cause) const {
    return FileError(file, fmt::format("{} {}", place, cause));
  }

  const Json& operator[](std::size_t index) const {
    static const Json kNull;
    return json.is_array() && index < json.size() ? json[index] : kNull;
  }

  Result<JsonList> List(std::size_t index) const {
    JsonList inner{file, (*this)[index], fmt::format("{}[{}]", place, index)};
    if (!inner.json.is_array()) return inner.Fail("is not a list");
    return inner;
  }

  Result<double> NumberAt(std::size_t index) const {
    const std::optional<double> number = Number((*this)[index]);
    if (number && std::fabs(*number) <= kMaxCoordinate) return *number;
    return FileError(file,
                     fmt::format("{}[{}] is not a number within a million of 0", place, index));
  }

  Result<Pose> PoseAt(std::size_t first) const {
    std::array<double, kPoseNumbers> numbers{};
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      PS_ASSIGN(numbers[i], NumberAt(first + i));
    }
    const auto [x, y, z, qx, qy, qz, qw] = numbers;
    return Pose{{x, y, z}, Quat(qw, qx, qy, qz).normalized()};
  }

  const Path& file;
  const Json& json;
  std::string place;
};

bool IsTrue(const Json& value) { return value == true || Number(value).value_or(0) != 0; }

// "pinky-finger-phalanx-distal" is our "little_distal". -1 if there is no such joint.
int JointNamed(const std::string& name) {
  std::string ours = FoldedName(name);
  for (const auto& [word, our_word] :
       {std::pair{"finger", ""}, {"phalanx", ""}, {"pinky", "little"}}) {
    if (const std::size_t at = ours.find(word); at != std::string::npos)
      ours.replace(at, std::string_view(word).size(), our_word);
  }
  for (int joint = kWristJoint; joint < kHandJoints; ++joint) {
    if (FoldedName(kJointNames[joint]) == ours) return joint;
  }
  return -1;
}

Result<InputSource> ReadSource(const JsonList& entry) {
  const Json& about = entry[1];
  InputSource source{.has_grip = IsTrue(Member(about, "hasGrip")),
                     .has_gamepad = IsTrue(Member(about, "hasGamepad"))};
  for (const Side side : {kLeft, kRight}) {
    if (FoldedName(Text(Member(about, "handedness"))) == kSideNames[side]) source.side = side;
  }
  const double buttons = Number(Member(about, "numButtons")).value_or(0);
  if (!(buttons >= 0 && buttons <= 1000)) return entry.Fail("has a numButtons outside 0 to 1,000");
  source.buttons = static_cast<std::size_t>(buttons);
  if (!IsTrue(Member(about, "hasHand"))) return source;
  for (const Json& name : Member(about, "jointSequence")) {
    const int joint = JointNamed(Text(name));
    if (joint < 0 || std::ranges::count(source.joints, joint) > 0)
      return entry.Fail("has an unknown or repeated joint, " + Quoted(Text(name)));
    source.joints.push_back(joint);
  }
  if (source.joints.size() != kHandJoints - 1)
    return entry.Fail("needs WebXR's 25 joints in its jointSequence");
  return source;
}

// The file has the joints in the target ray's frame.
Result<std::vector<HandJoint>> ReadJoints(const JsonList& list, const InputSource& source,
                                          const Pose& ray) {
  std::vector<HandJoint> joints(kHandJoints);
  for (std::size_t i = 0; i < source.joints.size(); ++i) {
    PS_ASSIGN(const Pose pose, list.PoseAt(i * kJointNumbers));
    PS_ASSIGN(const double radius, list.NumberAt(i * kJointNumbers + kPoseNumbers));
    const DevicePose placed = ToDevicePose(ray * pose);
    joints[source.joints[i]] = {placed.position, placed.orientation, static_cast<float>(radius)};
  }
  // WebXR has no palm. OpenXR's is the middle of the middle finger's metacarpal bone.
  HandJoint& palm = joints[kPalmJoint] = joints[kMiddleMetacarpal];
  for (std::size_t axis = 0; axis < 3; ++axis)
    palm.position[axis] = (palm.position[axis] + joints[kMiddleMetacarpal + 1].position[axis]) / 2;
  return joints;
}

// A button is [pressed, touched, value]. One that the controller lacks is null, as an axis may be.
void ReadGamepad(const JsonList& list, const InputSource& source, Controller& hand) {
  const auto unit = [](const Json& value) {
    const double number = Number(value).value_or(0);
    return std::isnan(number) ? 0 : static_cast<float>(std::clamp(number, -1.0, 1.0));
  };
  for (std::size_t i = 0; i < std::min(source.buttons, kStandardButtons.size()); ++i) {
    const JsonList button{list.file, list[i]};
    const auto [value, pressed, touched] = kStandardButtons[i];
    hand.buttons |= (IsTrue(button[0]) ? pressed : 0) | (IsTrue(button[1]) ? touched : 0);
    if (value != nullptr) hand.*value = unit(button[2]);
  }
  // The trackpad's two axes, and then the thumbstick's. WebXR's +Y is toward the player.
  for (const std::size_t axis : {source.buttons, source.buttons + 2}) {
    if (unit(list[axis]) == 0 && unit(list[axis + 1]) == 0) continue;
    hand.stick_x = unit(list[axis]);
    hand.stick_y = 0 - unit(list[axis + 1]);
  }
}

Status ReadInputSource(const JsonList& input, const InputSource& source, Frame& frame) {
  Controller& hand = frame.hands[*source.side] = {};
  PS_ASSIGN(const Pose ray, input.PoseAt(1));
  hand.pose = hand.aim = ToDevicePose(ray);
  std::size_t next = 1 + kPoseNumbers;
  if (source.has_grip) {
    PS_ASSIGN(const JsonList list, input.List(next++));
    PS_ASSIGN(const Pose grip, list.PoseAt(0));
    hand.pose = ToDevicePose(grip);
  }
  if (!source.joints.empty()) {
    PS_ASSIGN(const JsonList list, input.List(next++));
    PS_ASSIGN(frame.joints[*source.side], ReadJoints(list, source, ray));
  }
  if (source.has_gamepad) {
    PS_ASSIGN(const JsonList list, input.List(next));
    ReadGamepad(list, source, hand);
  }
  return {};
}

Result<Frame> ReadIwerFrame(const JsonList& row, const std::map<double, InputSource>& sources) {
  Frame frame;
  PS_ASSIGN(frame.time_ns, TimeNs(row.file, row[0], row.place + "[0]"));
  PS_ASSIGN(const Pose head, row.PoseAt(1));
  frame.head = ToDevicePose(head);
  for (std::size_t i = 1 + kPoseNumbers; i < row.json.size(); ++i) {
    PS_ASSIGN(const JsonList input, row.List(i));
    PS_ASSIGN(const double index, input.NumberAt(0));
    const auto source = sources.find(index);
    if (source == sources.end()) return input.Fail("is of an input source that the schema lacks");
    // A hand's joints say more than a second source on the same side does.
    if (source->second.side && frame.joints[*source->second.side].empty())
      PS_TRY(ReadInputSource(input, source->second, frame));
  }
  return frame;
}

}  // namespace

Status ReadIwer(const Path& file, const Json& root, JsonCapture& capture) {
  capture.format = "IWER JSON";
  const JsonList schema{file, Member(root, "schema"), "schema"};
  std::map<double, InputSource> sources;
  for (std::size_t i = 0; i < schema.json.size(); ++i) {
    PS_ASSIGN(const JsonList entry, schema.List(i));
    PS_ASSIGN(const double index, entry.NumberAt(0));
    PS_ASSIGN(sources[index], ReadSource(entry));
    if (capture.device_name.empty())
      capture.device_name = Text(JsonList{file, Member(entry[1], "profiles")}[0]);
  }
  if (std::ranges::any_of(sources, [](const auto& source) { return !source.second.side; }))
    capture.notes.emplace_back("ignored the input sources that are in neither hand");
  const JsonList rows{file, Member(root, "frames"), "frames"};
  for (std::size_t i = 0; i < rows.json.size(); ++i) {
    PS_ASSIGN(const JsonList row, rows.List(i));
    PS_ASSIGN(capture.frames.emplace_back(), ReadIwerFrame(row, sources));
  }
  return {};
}

}  // namespace playspace
