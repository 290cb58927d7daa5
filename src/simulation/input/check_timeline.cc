#include "simulation/input/check_timeline.h"

#include "simulation/base/limits.h"

namespace playspace {
namespace {

// How far the ticks may be behind the input. The next AdvanceTo would have to run them all.
constexpr double kLongestBacklogNs = 600.0 * kSecondNs;

bool CheckTime(std::string_view field, std::int64_t time_ns, StateCheck& check) {
  return check.That(time_ns >= -kMaxTimeNs - kSecondNs && time_ns <= kMaxTimeNs, field,
                    "is over 126 years from 0");
}

// A frame that is waiting has been through Resampler::Push.
void CheckFrame(const Frame& frame, StateCheck& check) {
  CheckTime("time_ns", frame.time_ns, check);
  const auto check_pose = [&](std::string_view field, const DevicePose& device) {
    check.That(device.tracking == Tracking::kLost || UsablePose(device), field, "is no pose");
  };
  check_pose("head", frame.head);
  for (const Side side : {kLeft, kRight}) {
    const Controller& hand = frame.hands[side];
    check_pose("pose", hand.pose);
    check_pose("aim", hand.aim);
    check.Range("grip", hand.grip, 0, 1);
    check.Range("trigger", hand.trigger, 0, 1);
    check.Range("stick_x", hand.stick_x, -1, 1);
    check.Range("stick_y", hand.stick_y, -1, 1);
    const std::vector<HandJoint>& joints = frame.joints[side];
    check.That(joints.empty() ||
                   (joints.size() == kHandJoints && AreUsable(joints) && UsablePose(hand.pose)),
               "joints", "are not those of a hand");
  }
}

void CheckReadings(const Readings& readings, bool angular, std::int64_t now_ns, StateCheck& check) {
  check.Count("ring", readings.ring.size(), 0, VelocityCurve::kCapacity);
  check.Index("newest", readings.newest, std::max<std::size_t>(readings.ring.size(), 1));
  for (const Reading& reading : readings.ring) {
    const auto& [x, y, z, w] = reading.value;
    const bool usable = angular ? UsablePose({}, reading.value).has_value()
                                : UsablePose({x, y, z}, {0, 0, 0, 1}).has_value();
    check.That(usable, "value", "is no pose");
    CheckTime("time_ns", reading.time_ns, check);
    CheckTime("frame_ns", reading.frame_ns, check);
    check.That(reading.time_ns <= now_ns, "time_ns", "is in the future");
  }
}

void CheckResampler(const Resampler& frames, StateCheck& check) {
  check.Count("queue", frames.queue.size(), frames.used, frames.used + kMaxQueuedFrames);
  check.That(std::ranges::is_sorted(frames.queue, {}, &Frame::time_ns), "queue", "is out of order");
  for (const Frame& frame : frames.queue) CheckFrame(frame, check);
  if (frames.current) CheckFrame(*frames.current, check);
  if (!check.ok()) return;
  if (frames.current && frames.used < frames.queue.size()) {
    check.That(frames.current->time_ns <= frames.queue[frames.used].time_ns, "current",
               "is later than the frames that wait");
  }
  for (const VelocityHistory& history : frames.velocities) {
    CheckTime("now_ns", history.now_ns, check);
    CheckTime("tracked_ns", history.tracked_ns, check);
    CheckReadings(history.positions, false, history.now_ns, check);
    CheckReadings(history.orientations, true, history.now_ns, check);
  }
  if (!frames.gestures.empty()) check.Count("gestures", frames.gestures.size(), 2, 2);
}

}  // namespace

void CheckTimeline(const Timeline& timeline, std::int64_t tick, int tick_rate, StateCheck& check) {
  check.At("timeline");
  check.That(timeline.origin_ns || tick < 0, "origin_ns", "is missing");
  CheckTime("last_input_ns", timeline.last_input_ns, check);
  if (timeline.origin_ns && CheckTime("origin_ns", *timeline.origin_ns, check)) {
    const double backlog_ns = static_cast<double>(timeline.last_input_ns - *timeline.origin_ns) -
                              static_cast<double>(TickOffsetNs(tick, tick_rate));
    check.That(std::fabs(backlog_ns) <= kLongestBacklogNs, "last_input_ns",
               "is over ten minutes from the last tick");
  }
  for (std::size_t player = 0; player < timeline.players.size(); ++player) {
    check.At("timeline.players", player);
    CheckResampler(timeline.players[player], check);
  }
}

}  // namespace playspace
