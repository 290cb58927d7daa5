#include "harness/import/frame_stats.h"

#include <absl/strings/str_format.h>

#include "simulation/base/limits.h"
#include "simulation/input/hand_joints.h"
#include "simulation/input/sample.h"

namespace playspace {
namespace {

// A head that stays within this for this long is standing, sitting or crouching there.
constexpr double kSettledWithin = 0.015;
constexpr std::int64_t kSettledNs = kSecondNs / 4;
// The standing height is the median of the heights within this many metres of the highest. The band
// covers tiptoe but not crouching.
constexpr double kUprightBand = 0.12;
constexpr double kHighestQuantile = 0.99;
constexpr double kTallest = 3;
constexpr std::int64_t kEnoughToJudge = 5;

// Values keep this many significant bits, which bounds the number of bins.
constexpr int kBinBits = 15;

constexpr const char* kInMapping = "in a mapping file (--map)";

std::string LikelyLengthUnit(double usual_metres, double found) {
  const double ratio = found / usual_metres;
  if (ratio > 300) return "millimetres? Set length_unit: MILLIMETRES";
  if (ratio > 55) return "centimetres? Set length_unit: CENTIMETRES";
  return "inches or centimetres? Set length_unit";
}

std::string LikelyTimeUnit(double interval) {
  if (interval > 1e6) return "nanoseconds? Set time_unit: NANOSECONDS";
  if (interval > 1e3) return "microseconds? Set time_unit: MICROSECONDS";
  return "milliseconds? Set time_unit: MILLISECONDS";
}

}  // namespace

void Histogram::Add(double value) {
  int exponent = 0;
  const double mantissa = std::frexp(std::floor(value * per_unit_ + 0.5), &exponent);
  ++bins_[std::ldexp(std::floor(std::ldexp(mantissa, kBinBits)), exponent - kBinBits) + 0.0];
  ++count_;
}

double Histogram::Quantile(double share) const {
  double below = 0;
  for (const auto& [value, count] : bins_) {
    below += static_cast<double>(count);
    if (below >= share * static_cast<double>(count_)) return value / per_unit_;
  }
  return 0;
}

double Histogram::ShareBelow(double value) const {
  double below = 0;
  for (const auto& [bin, count] : bins_)
    below += bin / per_unit_ < value ? static_cast<double>(count) : 0;
  return below / static_cast<double>(std::max<std::int64_t>(count_, 1));
}

void FrameStats::Add(const Frame& frame) {
  const std::int64_t time_ns = std::clamp(frame.time_ns, -kMaxTimeNs, kMaxTimeNs);
  first_ns_ = frames_ == 0 ? time_ns : std::min(first_ns_, time_ns);
  last_ns_ = frames_ == 0 ? time_ns : std::max(last_ns_, time_ns);
  ++frames_;
  if (frame.player < 0 || frame.player >= kMaxPlayers || time_ns != frame.time_ns) return;

  Player& player = players_[frame.player];
  const std::int64_t interval_ns = time_ns - player.last_ns.value_or(time_ns);
  if (interval_ns > 0) intervals_.Add(static_cast<double>(interval_ns) / 1e9);
  backward_ += interval_ns < 0 ? 1 : 0;
  far_behind_others_ += interval_ns >= 0 && last_ns_ - time_ns > kGapNs ? 1 : 0;
  longest_gap_ns_ = std::max(longest_gap_ns_, interval_ns);
  player.last_ns = std::max(time_ns, player.last_ns.value_or(time_ns));

  frames_with_joints_ += frame.joints[kLeft].empty() && frame.joints[kRight].empty() ? 0 : 1;
  for (const Side side : {kLeft, kRight}) {
    const Controller& hand = frame.hands[side];
    unusable_hands_ +=
        frame.joints[side].size() == kHandJoints && !AreUsable(frame.joints[side]) ? 1 : 0;
    const bool pulled = hand.trigger > 0.5F;
    trigger_presses_ += pulled && !player.pulled[side] ? 1 : 0;
    player.pulled[side] = pulled;
    const float strongest =
        std::max({hand.trigger, hand.grip, std::fabs(hand.stick_x), std::fabs(hand.stick_y)});
    controls_out_of_range_ += strongest > 1.5F ? 1 : 0;
  }
  AddHead(frame, player);
}

void FrameStats::AddHead(const Frame& frame, Player& player) {
  const DevicePose& head = frame.head;
  const auto& q = head.orientation;
  const double length = Quat(q[3], q[0], q[1], q[2]).norm();
  const double height = head.position[1];
  if (head.tracking == Tracking::kLost || !std::isfinite(height) || !(length > 0.1)) return;
  if (AtOrigin(head)) {
    ++heads_at_origin_;
    return;
  }
  heads_not_unit_ += std::fabs(length - 1) > 0.2 ? 1 : 0;
  heights_.Add(height);
  player.heights.Add(height);
  if (std::fabs(height - player.settled_height) > kSettledWithin) {
    player.settled_height = height;
    player.settled_ns = frame.time_ns;
  } else if (frame.time_ns - player.settled_ns >= kSettledNs) {
    player.settled_heights.Add(height);
  }
  if (const std::optional<Pose> pose = UsablePose(head)) {
    heads_upside_down_ += pose->Up().y() < -0.3 ? 1 : 0;
    head_z_.Add(pose->position.z());
    AddHands(frame, *pose);
  }
}

void FrameStats::AddHands(const Frame& frame, const Pose& head) {
  for (const Controller& hand : frame.hands) {
    const std::optional<Pose> grip = UsablePose(hand.pose);
    if (!grip || AtOrigin(hand.pose)) continue;
    const Vec3 arm = grip->position - head.position;
    arm_lengths_.Add(arm.norm());
    hands_behind_ += Dot(arm, LevelForward(head.rotation)) < -0.15 ? 1 : 0;
  }
}

void FrameStats::Describe(RecordingInfo& info) const {
  info.frames = frames_;
  info.players =
      static_cast<int>(std::count_if(players_.begin(), players_.end(), [](const Player& player) {
        return player.last_ns.has_value();
      }));
  info.seconds = static_cast<double>(last_ns_ - first_ns_) / 1e9;
  const double interval = intervals_.Quantile(0.5);
  info.rate_hz = interval > 0 ? 1 / interval : 0;
  info.longest_gap_seconds = static_cast<double>(longest_gap_ns_) / 1e9;
  info.head_height_min = heights_.Quantile(0);
  info.head_height_median = heights_.Quantile(0.5);
  info.head_height_max = heights_.Quantile(1);
  info.trigger_presses = trigger_presses_;
  info.frames_with_joints = frames_with_joints_;
}

double FrameStats::Player::Standing() const {
  const Histogram& known = settled_heights.count() > 0 ? settled_heights : heights;
  const double highest = known.Quantile(kHighestQuantile);
  // The player stood up just as the recording ended.
  if (settled_height > highest + 3 * kUprightBand) return settled_height;
  const double below = known.ShareBelow(highest - kUprightBand);
  // A player who never holds still is taken to be bouncing up from the standing height, so a low
  // quantile is used.
  return known.Quantile(below + (1 - below) * (settled_heights.count() > 0 ? 0.5 : 0.1));
}

Profile FrameStats::EstimateProfile(int id) const {
  const Player& player = players_.at(id);

  Profile profile{.assumed = true};
  if (player.heights.count() == 0 && heads_at_origin_ == 0) return profile;

  double standing = player.Standing();
  if (standing > kLowestEyeHeight) {
    profile.eye_height = std::min(standing, kTallest);
    profile.seated_eye_height = profile.eye_height * kSeatedEyeRatio;
    profile.assumed = false;
    return profile;
  }
  // Heads at exactly the origin were left out as perhaps untracked. If there are many, they are
  // real and the space is at eye level.
  if (heads_at_origin_ > player.heights.count() / 10) standing = 0;
  profile.space = TrackingSpace::kEyeLevel;
  profile.floor_height = std::max(standing, -kTallest) - profile.eye_height;
  return profile;
}

Status FrameStats::CheckUnits(const Path& file) const {
  const double height = heights_.Quantile(0.5);
  if (std::fabs(height) > kTallest) {
    return FileError(
        file, absl::StrFormat("the head is mostly %.4g m high. Are the positions in %s %s", height,
                              LikelyLengthUnit(1.65, std::fabs(height)), kInMapping));
  }
  // The limit of 10 m allows for a controller that was left on a desk.
  if (const double arm = arm_lengths_.Quantile(0.25); arm > 10) {
    return FileError(
        file, absl::StrFormat(
                  "the hands are mostly over %.4g m from the head. Are the positions in %s %s", arm,
                  LikelyLengthUnit(0.5, arm), kInMapping));
  }
  const double interval = intervals_.Quantile(0.5);
  if (intervals_.count() >= kEnoughToJudge && interval > 1) {
    return FileError(file, absl::StrFormat("the frames are %.4g s apart. Is the time in %s %s",
                                           interval, LikelyTimeUnit(interval), kInMapping));
  }
  if (intervals_.count() >= kEnoughToJudge && interval * 1e9 > kGapNs) {
    return FileError(
        file, absl::StrFormat(
                  "the frames are %.4g s apart, and a gap over 0.25 s is skipped. Does the time "
                  "column count frames, or is it in milliseconds?",
                  interval));
  }
  if (heads_not_unit_ * 2 > heights_.count()) {
    return FileError(
        file, absl::StrFormat(
                  "the head's quaternions are not of length 1. Are they Euler angles, or other "
                  "columns? Name them %s",
                  kInMapping));
  }
  return {};
}

Status FrameStats::CheckPlausible(const Path& file, std::vector<std::string>& notes) const {
  if (frames_ == 0) return FileError(file, "has no frames");
  if (Status units = CheckUnits(file); !units) return units;
  if (frames_ > kEnoughToJudge && backward_ * 2 > frames_) {
    return FileError(
        file, "most of its times go backward. Is it sorted newest first, or by another column?");
  }
  if (far_behind_others_ * 10 > frames_) {
    return FileError(file, "one player's rows come long after another's. Sort the file by time");
  }
  const auto note = [&](bool odd, const std::string& text) {
    if (odd) notes.push_back(text);
  };
  const double z = head_z_.Quantile(0.5);
  note(backward_ > 0,
       absl::StrFormat("%d frames go back in time, and a replay drops them", backward_));
  note(heights_.count() + heads_at_origin_ == 0, "the head is never tracked");
  note(frames_ > 1 && intervals_.Quantile(0.5) * 1e9 > kGapNs,
       "the frames are over 0.25 s apart. Is the time in milliseconds?");
  note(frames_ > kEnoughToJudge && intervals_.Quantile(0.5) < 2e-4,
       "the frames are under 0.2 ms apart. Is the time in a larger unit than it was read in?");
  note(heads_upside_down_ * 2 > heights_.count(),
       "the head is mostly upside down. Do the quaternions have w first?");
  note(hands_behind_ * 4 > arm_lengths_.count() * 3,
       absl::StrFormat(
           "the hands are mostly behind the head. Are these Unity's axes? Set axes: UNITY %s",
           kInMapping));
  note(heights_.Quantile(0.5) < kLowestEyeHeight && z > 1.2 && z < 2.1,
       absl::StrFormat("the head is low, and at z = %.2f. Is Z up? Set axes %s: BLENDER "
                       "(facing +Y) or ROS (facing +X) if they are right-handed, or UNREAL if they "
                       "are left-handed",
                       z, kInMapping));
  note(controls_out_of_range_ > 0, "some sticks, triggers or grips are far over 1, and count as 1");
  note(unusable_hands_ > 0,
       absl::StrFormat("%d hands have joints that are not the size of a hand, and count as lost. "
                       "Are they in the head's unit and space?",
                       unusable_hands_));
  return {};
}

}  // namespace playspace
