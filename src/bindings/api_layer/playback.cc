#include "bindings/api_layer/playback.h"

#include <algorithm>
#include <utility>

#include "bindings/api_layer/log.h"
#include "playspace/profile.h"
#include "simulation/base/try.h"
#include "simulation/input/devices.h"
#include "simulation/input/hand_joints.h"
#include "simulation/input/sample.h"

namespace playspace::api_layer {
namespace {

// A game may ask about the past, and asks a frame or two ahead.
constexpr std::int64_t kWindowNs = kSecondNs;
// How far into the recording to look for a head, whose height says where the floor is.
constexpr std::int64_t kLongestHeadlessStartNs = 10 * kSecondNs;

Vec3 ToVector(const std::array<float, 3>& v) { return {v[0], v[1], v[2]}; }

// Gives a frame what a runtime always has and a recording may lack, and takes out what is unusable.
void Complete(Frame& frame) {
  if (!UsablePose(frame.head)) frame.head = {};
  for (const Side side : {kLeft, kRight}) {
    Controller& hand = frame.hands[side];
    std::vector<HandJoint>& joints = frame.joints[side];
    if (joints.size() != kHandJoints || !AreUsable(joints)) joints.clear();
    const auto lacks = [](const DevicePose& pose) { return !UsablePose(pose) || AtOrigin(pose); };
    if (lacks(hand.pose))
      hand.pose = joints.empty() ? DevicePose{} : ToDevicePose(GripPose(joints, side));
    if (lacks(hand.aim)) hand.aim = joints.empty() ? hand.pose : ToDevicePose(PalmPose(joints));
  }
}

}  // namespace

Located Located::operator*(const Pose& offset) const {
  return {tracking, pose * offset, linear + angular.cross(pose.rotation * offset.position),
          angular};
}

Located Located::RelativeTo(const Located& base) const {
  const Quat back = base.pose.rotation.conjugate();
  const Vec3 carried = base.linear + base.angular.cross(pose.position - base.pose.position);
  return {std::min(tracking, base.tracking), base.pose.Inverse() * pose, back * (linear - carried),
          back * (angular - base.angular)};
}

Result<Playback> Playback::Open(const Path& file) {
  PS_ASSIGN(FrameReader reader, FrameReader::Open(file));
  Playback playback(std::move(reader));
  PS_TRY(playback.ReadUpTo(kLongestHeadlessStartNs));
  if (playback.window_.empty()) return FileError(file, "has no frames");
  for (const auto& [frame, room] : playback.window_) {
    if (frame.head.tracking == Tracking::kLost) continue;
    const double height = playback.first_head_height_ = frame.head.position[1];
    // The LOCAL space starts at the eyes, so it is a better guide than a head that starts low.
    const double eyes = room->local ? std::max(height, room->local->position.y()) : height;
    if (eyes < kLowestEyeHeight) playback.floor_height_ = height - Profile{}.eye_height;
    break;
  }
  return playback;
}

Status Playback::ReadUpTo(std::int64_t time_ns) {
  while (!read_all_ && (window_.empty() || window_.back().frame.time_ns <= time_ns)) {
    PS_ASSIGN(std::optional<FrameInRoom> next, reader_.Next());
    if (!next) {
      read_all_ = true;
      for (const std::string& loss : reader_.losses()) Warn(loss);
      break;
    }
    Frame& frame = next->frame;
    // A world drops these too.
    if (frame.time_ns < (window_.empty() ? -kMaxTimeNs : last_file_ns_) ||
        frame.time_ns > kMaxTimeNs)
      continue;
    const std::int64_t step_ns = frame.time_ns - std::exchange(last_file_ns_, frame.time_ns);
    frame.space_change.announced &= frame.space_change.time_ns <= frame.time_ns &&
                                    frame.space_change.time_ns > frame.time_ns - step_ns;
    frame.time_ns =
        window_.empty() ? 0 : window_.back().frame.time_ns + std::min(step_ns, kLongestStallNs);
    Complete(frame);
    window_.push_back(*std::move(next));
  }
  return {};
}

Status Playback::AdvanceTo(std::int64_t time_ns,
                           const std::function<void(const FrameInRoom&)>& reached) {
  PS_TRY(ReadUpTo(time_ns + kWindowNs));
  for (; next_ < window_.size() && window_[next_].frame.time_ns <= time_ns; ++next_)
    reached(window_[next_]);
  for (; next_ > 1 && window_[1].frame.time_ns < time_ns - kWindowNs; --next_) window_.pop_front();
  return {};
}

std::size_t Playback::IndexAt(std::int64_t time_ns) const {
  const auto after =
      std::partition_point(window_.begin() + 1, window_.end(),
                           [&](const FrameInRoom& one) { return one.frame.time_ns <= time_ns; });
  return after - window_.begin() - 1;
}

Playback::Interval Playback::IntervalAt(std::int64_t time_ns) const {
  const std::size_t index = IndexAt(time_ns);
  const Frame& from = window_[index].frame;
  if (index + 1 == window_.size() || time_ns < from.time_ns) return {from, from, 0};
  const Frame& to = window_[index + 1].frame;
  const std::int64_t span_ns = to.time_ns - from.time_ns;
  if (span_ns >= kLongestStallNs || to.space_change.announced) return {from, from, 0};
  return {from, to, static_cast<double>(time_ns - from.time_ns) / static_cast<double>(span_ns)};
}

Located Playback::Device(std::size_t device, std::int64_t time_ns) const {
  const auto [from, to, fraction] = IntervalAt(time_ns);
  const DevicePose& start = DeviceOf(from, device);
  const std::optional<Pose> pose = UsablePose(start);
  if (!pose) return {};
  Located located{start.tracking, *pose};
  const std::optional<Pose> end = UsablePose(DeviceOf(to, device));
  if (&from == &to || !end) return located;
  // Games throw with these, and most imported formats have none.
  const double seconds = static_cast<double>(to.time_ns - from.time_ns) / 1e9;
  located.pose = Blend(*pose, *end, fraction);
  located.linear = (end->position - pose->position) / seconds;
  located.angular = RotationVector(end->rotation * pose->rotation.conjugate()) / seconds;
  const Vec3 linear = ToVector(start.linear_velocity);
  const Vec3 angular = ToVector(start.angular_velocity);
  if (start.has_linear_velocity && linear.allFinite()) located.linear = linear;
  if (start.has_angular_velocity && angular.allFinite()) located.angular = angular;
  return located;
}

std::vector<HandJoint> Playback::Joints(Side side, std::int64_t time_ns) const {
  const auto [from, to, fraction] = IntervalAt(time_ns);
  std::vector<HandJoint> joints = from.joints[side];
  for (std::size_t i = 0; i < std::min(joints.size(), to.joints[side].size()); ++i) {
    const HandJoint& later = to.joints[side][i];
    const std::optional<Pose> start = UsablePose(joints[i].position, joints[i].orientation);
    const std::optional<Pose> end = UsablePose(later.position, later.orientation);
    if (!start || !end) continue;
    const DevicePose between = ToDevicePose(Blend(*start, *end, fraction));
    joints[i] = {between.position, between.orientation, joints[i].radius};
  }
  return joints;
}

Pose Playback::Local(std::int64_t time_ns) const {
  return FrameAt(time_ns).room->local.value_or(
      Pose{{0, floor_height_ == 0 ? first_head_height_ : 0, 0}});
}

}  // namespace playspace::api_layer
