#include "playspace/script.h"

#include <algorithm>

#include "io/recording/psrec.h"
#include "simulation/base/try.h"
#include "simulation/input/sample.h"

namespace playspace {
namespace {

void Shift(auto& device, const Vec3& by) {
  for (int i = 0; i < 3; ++i) device.position[i] = static_cast<float>(device.position[i] + by[i]);
}

void ShiftHands(Frame& frame, std::initializer_list<Side> sides, const Vec3& by) {
  for (const Side side : sides) {
    Shift(frame.hands[side].pose, by);
    for (HandJoint& joint : frame.joints[side]) Shift(joint, by);
  }
}

Vec3 PositionOf(const DevicePose& device) {
  return {device.position[0], device.position[1], device.position[2]};
}

std::array<float, 4> Orientation(double yaw_degrees, double pitch_degrees) {
  return ToDevicePose({.rotation = FromEulerDegrees({pitch_degrees, yaw_degrees, 0})}).orientation;
}

// The hands hang at the hips, close enough in to touch nothing that the body does not.
void StandUpright(Frame& frame, double eye_height) {
  frame.head = ToDevicePose({{0, eye_height, 0}});
  frame.hands[kLeft].pose = ToDevicePose({{-0.125, eye_height * 0.6, 0}});
  frame.hands[kRight].pose = ToDevicePose({{0.125, eye_height * 0.6, 0}});
}

// Where an input goes when scripts are merged. Inputs are sorted through these keys because
// swapping the variants themselves takes seconds to compile.
struct MergeKey {
  std::int64_t time_ns = 0;  // Of the next advance, to keep a command with its frame.
  bool is_advance = false;   // Every player's frame goes before the advance to its time.
  std::size_t index = 0;

  auto operator<=>(const MergeKey&) const = default;
};

// Appends a key for each input, numbered on from the keys that are there.
void AppendMergeKeys(const std::vector<Input>& inputs, std::vector<MergeKey>& keys) {
  const std::size_t first = keys.size();
  keys.resize(first + inputs.size());
  std::int64_t time_ns = std::numeric_limits<std::int64_t>::max();
  for (std::size_t i = inputs.size(); i-- > 0;) {
    const auto* advance = std::get_if<Advance>(&inputs[i]);
    if (advance != nullptr) time_ns = advance->time_ns;
    keys[first + i] = {time_ns, advance != nullptr, first + i};
  }
}

}  // namespace

Duration Seconds(double seconds) {
  return {static_cast<std::int64_t>(std::floor(seconds * 1e9 + 0.5))};
}

Script::Script(double frames_per_second, int player)
    : frames_per_second_(frames_per_second >= 1 ? frames_per_second : 1), frame_{.player = player} {
  StandUpright(frame_, Profile{}.eye_height);
}

void Script::WriteFrame() {
  frame_.time_ns =
      slept_ns_ + Seconds(static_cast<double>(frames_written_++) / frames_per_second_).ns;
  inputs_.emplace_back(frame_);
  inputs_.emplace_back(Advance{frame_.time_ns});
}

Script& Script::Animate(Duration duration, const std::function<void(Frame&, double)>& pose_at) {
  const Frame start = frame_;
  const double frames =
      std::max(1.0, std::floor(static_cast<double>(duration.ns) / 1e9 * frames_per_second_ + 0.5));
  for (std::int64_t i = 1; static_cast<double>(i) <= frames; ++i) {
    frame_ = start;
    pose_at(frame_, static_cast<double>(i) / frames);
    WriteFrame();
  }
  return *this;
}

Script& Script::Stand(double eye_height) {
  StandUpright(frame_, eye_height);
  Submit(Join{frame_.player, Profile{.eye_height = eye_height,
                                     .seated_eye_height = eye_height * kSeatedEyeRatio}});
  return Wait({});
}

Script& Script::Wait(Duration duration) {
  return Animate(duration, [](Frame& /*frame*/, double /*fraction*/) {});
}

Script& Script::Sleep(Duration duration) {
  slept_ns_ += duration.ns;
  return *this;
}

Script& Script::Step(const Vector3& by, Duration duration) {
  return Animate(duration, [&](Frame& frame, double fraction) {
    Shift(frame.head, ToVec3(by) * fraction);
    ShiftHands(frame, {kLeft, kRight}, ToVec3(by) * fraction);
  });
}

Script& Script::MoveHead(const Vector3& by, Duration duration) {
  return Animate(duration,
                 [&](Frame& frame, double fraction) { Shift(frame.head, ToVec3(by) * fraction); });
}

Script& Script::LeanForward(double metres, Duration duration) {
  return MoveHead(ToPublic(Yaw(Radians(yaw_degrees_)) * Vec3(0, 0, -metres)), duration);
}

Script& Script::Duck(double eye_height, Duration duration) {
  return MoveHead({0, eye_height - frame_.head.position[1], 0}, duration);
}

Script& Script::Look(double yaw_degrees, double pitch_degrees, Duration duration) {
  const double yaw_before = std::exchange(yaw_degrees_, yaw_degrees);
  const double pitch_before = std::exchange(pitch_degrees_, pitch_degrees);
  return Animate(duration, [&](Frame& frame, double fraction) {
    frame.head.orientation = Orientation(yaw_before + (yaw_degrees - yaw_before) * fraction,
                                         pitch_before + (pitch_degrees - pitch_before) * fraction);
  });
}

Script& Script::MoveHand(Side side, const Vector3& to, Duration duration) {
  const Vec3 by = ToVec3(to) - PositionOf(frame_.hands[side].pose);
  return Animate(duration,
                 [&](Frame& frame, double fraction) { ShiftHands(frame, {side}, by * fraction); });
}

Script& Script::MoveHands(const Vector3& by, Duration duration) {
  return Animate(duration, [&](Frame& frame, double fraction) {
    ShiftHands(frame, {kLeft, kRight}, ToVec3(by) * fraction);
  });
}

Script& Script::PointHand(Side side, double yaw_degrees, double pitch_degrees) {
  frame_.hands[side].pose.orientation = Orientation(yaw_degrees, pitch_degrees);
  return *this;
}

Script& Script::Stick(double x, double y, Duration duration) {
  return HoldStick(kLeft, x, y).Wait(duration).HoldStick(kLeft, 0, 0);
}

Script& Script::HoldStick(Side side, double x, double y) {
  frame_.hands[side].stick_x = static_cast<float>(x);
  frame_.hands[side].stick_y = static_cast<float>(y);
  return *this;
}

Script& Script::SnapTurn(Side toward) {
  return HoldStick(kRight, toward == kRight ? 1 : -1, 0).Wait({}).HoldStick(kRight, 0, 0).Wait({});
}

Script& Script::Press(Side side, Button button) {
  frame_.hands[side].buttons |= button;
  WriteFrame();
  frame_.hands[side].buttons &= ~static_cast<std::uint32_t>(button);
  return *this;
}

Script& Script::Grip(Side side, double squeeze) {
  frame_.hands[side].grip = static_cast<float>(squeeze);
  return *this;
}

Script& Script::Trigger(Side side, double pull) {
  frame_.hands[side].trigger = static_cast<float>(pull);
  return *this;
}

Script& Script::Submit(const Command& command) {
  inputs_.emplace_back(command);
  return *this;
}

Script& Script::Edit(const std::function<void(Frame&)>& edit) {
  edit(frame_);
  return *this;
}

Script& Script::With(const Script& other) {
  std::vector<MergeKey> keys;
  AppendMergeKeys(inputs_, keys);
  AppendMergeKeys(other.inputs_, keys);
  std::sort(keys.begin(), keys.end());
  const std::size_t own = inputs_.size();
  std::vector<Input> merged;
  merged.reserve(keys.size());
  for (const MergeKey& key : keys)
    merged.push_back(key.index < own ? inputs_[key.index] : other.inputs_[key.index - own]);
  inputs_ = std::move(merged);
  return *this;
}

Status Script::Save(const Path& psrec) const {
  PS_ASSIGN(OutputFile file, OutputFile::CreateWhole(psrec));
  const std::shared_ptr<Recorder> recorder = MakeRecorder(std::move(file), {.source = "scripted"});
  for (const Input& input : inputs_) recorder->Write(input);
  return recorder->Close();
}

}  // namespace playspace
