#include "simulation/input/resampler.h"

#include <utility>

#include "simulation/base/limits.h"

namespace playspace {
namespace {

// A move that exceeds both the distance (m) and the speed (m/s) is a tracking fault, since no
// person moves like that.
struct HumanLimit {
  double distance;
  double speed;
};
constexpr HumanLimit kHeadLimit{0.2, 12};
constexpr HumanLimit kHandLimit{0.3, 25};

bool IsContinuous(const DevicePose& from, const DevicePose& to, std::int64_t elapsed_ns,
                  const HumanLimit& limit) {
  if (from.tracking != to.tracking || elapsed_ns > kGapNs) return false;
  if (to.tracking == Tracking::kLost) return true;
  Vec3 moved;
  for (int i = 0; i < 3; ++i) moved[i] = double{to.position[i]} - double{from.position[i]};
  const double most = std::max(limit.distance, limit.speed * static_cast<double>(elapsed_ns) / 1e9);
  return moved.squaredNorm() <= most * most;
}

float Clamped(float value, float low) {
  return std::isnan(value) ? 0 : std::clamp(value, low, 1.0F);
}

void PlaceBareHand(JointSpan joints, Side side, Controller& hand) {
  const bool inferred = hand.pose.tracking == Tracking::kInferred;
  hand.pose = ToDevicePose(GripPose(joints, side));
  if (inferred) hand.pose.tracking = Tracking::kInferred;
  if (hand.aim.tracking == Tracking::kLost) hand.aim = ToDevicePose(PalmPose(joints));
}

// Marks unusable poses as lost and clamps the analogue inputs, so that later code need not check.
void Sanitize(Frame& frame) {
  if (!UsablePose(frame.head)) frame.head = {};
  for (Controller& hand : frame.hands) {
    for (DevicePose* device : {&hand.pose, &hand.aim}) {
      if (!UsablePose(*device) || AtOrigin(*device)) *device = {};
    }
    hand.grip = Clamped(hand.grip, 0);
    hand.trigger = Clamped(hand.trigger, 0);
    hand.stick_x = Clamped(hand.stick_x, -1);
    hand.stick_y = Clamped(hand.stick_y, -1);
  }
  for (const Side side : {kLeft, kRight}) {
    std::vector<HandJoint>& joints = frame.joints[side];
    if (joints.empty()) continue;
    Controller& hand = frame.hands[side];
    const bool bare = IsBare(frame, side);
    const bool usable = AreUsable(joints);
    if (bare && usable) PlaceBareHand(joints, side, hand);
    if (usable && UsablePose(hand.pose)) continue;
    joints.clear();
    if (bare) hand = {};
  }
}

void KeepStrongest(const Controller& controller, HandSample& sample) {
  sample.grip = std::max<double>(sample.grip, controller.grip);
  sample.trigger = std::max<double>(sample.trigger, controller.trigger);
  const Vec2 stick(controller.stick_x, controller.stick_y);
  if (stick.squaredNorm() >= sample.stick.squaredNorm()) sample.stick = stick;
  sample.held |= controller.buttons;
}

// Where a tick falls between two frames.
struct FrameInterval {
  std::int64_t span_ns = 0;
  double fraction = 0;

  void Interpolate(const DevicePose& from, const DevicePose& to, const HumanLimit& limit,
                   DeviceSample& sample) const {
    sample.tracking = from.tracking;
    if (!sample.valid()) return;
    sample.pose = *UsablePose(from);
    if (fraction > 0 && IsContinuous(from, to, span_ns, limit)) {
      sample.pose = Blend(sample.pose, *UsablePose(to), fraction);
    }
  }
};

}  // namespace

void Resampler::Push(const Frame& frame) {
  const bool any_waiting = used < queue.size();
  if (any_waiting ? frame.time_ns < queue.back().time_ns
                  : current && frame.time_ns < current->time_ns) {
    ++dropped_past;
  } else if (queue.size() - used >= kMaxQueuedFrames) {
    ++dropped_overflow;
  } else {
    queue.push_back(frame);
    Sanitize(queue.back());
  }
}

std::optional<std::int64_t> Resampler::NewestUpTo(std::int64_t time_ns) const {
  std::optional<std::int64_t> newest;
  for (std::size_t i = used; i < queue.size() && queue[i].time_ns <= time_ns; ++i) {
    newest = queue[i].time_ns;
  }
  return newest;
}

std::optional<std::int64_t> Resampler::OldestAfter(std::int64_t time_ns) const {
  for (std::size_t i = used; i < queue.size(); ++i) {
    if (queue[i].time_ns > time_ns) return queue[i].time_ns;
  }
  return std::nullopt;
}

Sample Resampler::SampleAt(std::int64_t time_ns) {
  Sample sample;
  while (used < queue.size() && queue[used].time_ns <= time_ns) Consume(queue[used++], sample);
  if (std::size_t{used} * 2 >= queue.size()) {
    queue.erase(queue.begin(), queue.begin() + std::exchange(used, 0));
  }
  if (!current || time_ns - current->time_ns > kGapNs) return {};

  const bool blend = used < queue.size() && !SpaceChangesBy(queue[used]);
  const Frame& next = blend ? queue[used] : *current;
  FrameInterval interval{.span_ns = next.time_ns - current->time_ns};
  if (blend) {
    interval.fraction =
        static_cast<double>(time_ns - current->time_ns) / static_cast<double>(interval.span_ns);
  }
  interval.Interpolate(current->head, next.head, kHeadLimit, sample.head);
  for (const Side side : {kLeft, kRight}) {
    const Controller& hand = current->hands[side];
    const Controller& then = IsBare(next, side) == IsBare(*current, side) ? next.hands[side] : hand;
    interval.Interpolate(hand.pose, then.pose, kHandLimit, sample.hands[side].device);
    interval.Interpolate(hand.aim, then.aim, kHandLimit, sample.hands[side].aim);
    KeepStrongest(hand, sample.hands[side]);
    sample.hands[side].velocities = &velocities[side];
    if (!current->joints[side].empty()) sample.hands[side].with_joints = &*current;
  }
  return sample;
}

Sample Resampler::Peek(std::int64_t time_ns) const {
  Resampler copy{.current = current,
                 .coming_change = coming_change,
                 .last_change_ns = last_change_ns,
                 .gestures = gestures};
  for (std::size_t i = used; i < queue.size(); ++i) {
    copy.queue.push_back(queue[i]);
    if (queue[i].time_ns > time_ns) break;
  }
  Sample sample = copy.SampleAt(time_ns);
  for (HandSample& hand : sample.hands) {
    hand.velocities = nullptr;
    hand.with_joints = nullptr;
  }
  return sample;
}

std::array<bool, 2> Resampler::ReadGestures(Frame& frame) {
  if (gestures.empty()) {
    if (!IsBare(frame, kLeft) && !IsBare(frame, kRight)) return {true, true};
    // A player's very first frame is no change, so its gestures count at once.
    const Frame& before = current ? *current : frame;
    gestures = {Gestures::After(before, kLeft), Gestures::After(before, kRight)};
  }
  const bool after_gap = current && frame.time_ns - current->time_ns > kGapNs;
  return {gestures[kLeft].Read(frame, kLeft, after_gap),
          gestures[kRight].Read(frame, kRight, after_gap)};
}

void Resampler::Consume(Frame& frame, Sample& sample) {
  const std::array<bool, 2> settled = ReadGestures(frame);
  if (!current) current = Frame{.time_ns = frame.time_ns};
  const std::int64_t elapsed_ns = frame.time_ns - current->time_ns;
  sample.head.jumped |= !IsContinuous(current->head, frame.head, elapsed_ns, kHeadLimit);
  for (const Side side : {kLeft, kRight}) {
    const Controller& before = current->hands[side];
    const Controller& now = frame.hands[side];
    HandSample& hand = sample.hands[side];
    const bool continuous =
        settled[side] && IsContinuous(before.pose, now.pose, elapsed_ns, kHandLimit);
    hand.device.jumped |= !continuous;
    sample.joints_changed[side] |= current->joints[side].empty() != frame.joints[side].empty();
    if (elapsed_ns > kGapNs || SpaceChangesBy(frame) || !settled[side]) velocities[side].Clear();
    velocities[side].Add(frame.time_ns, now.pose, continuous);
    hand.pressed |= now.buttons & ~before.buttons;
    KeepStrongest(now, hand);
  }
  NoteSpaceChange(frame, sample);
  current = frame;
}

void Resampler::NoteSpaceChange(const Frame& frame, Sample& sample) {
  const SpaceChange& notice = frame.space_change;
  if (notice.announced && notice.time_ns != last_change_ns) {
    const bool repeat = coming_change.announced && coming_change.time_ns == notice.time_ns;
    if (!repeat || notice.has_pose) coming_change = notice;
    // Frames in the new space were already consumed, so applying its pose would shift them twice.
    if (notice.time_ns <= current->time_ns) coming_change.has_pose = false;
  }
  if (!coming_change.announced || coming_change.time_ns > frame.time_ns) return;

  // With two changes in one tick, neither pose gives the whole shift, so it counts as unknown.
  const bool known = coming_change.has_pose && !sample.space_changed;
  sample.new_space =
      known ? UsablePose(coming_change.position, coming_change.orientation) : std::nullopt;
  sample.space_changed = true;
  last_change_ns = coming_change.time_ns;
  coming_change = {};
}

bool Resampler::SpaceChangesBy(const Frame& next) const {
  const auto due = [&](const SpaceChange& change) {
    return change.announced && change.time_ns != last_change_ns && change.time_ns <= next.time_ns;
  };
  return due(coming_change) || due(next.space_change);
}

void Resampler::ReportDrops(int player, EventLog& events) {
  ReportDropped(dropped_past, "from the past", player, events);
  ReportDropped(dropped_overflow, "queue full", player, events);
}

}  // namespace playspace
