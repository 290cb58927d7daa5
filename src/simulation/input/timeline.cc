#include "simulation/input/timeline.h"

#include <utility>

#include "simulation/base/limits.h"

namespace playspace {
namespace {

// 0.1 s is 9 ticks at 90 Hz, though the product of the two doubles may be a little more.
constexpr double kTickRounding = 1e-6;

bool IsWhole(JointSpan joints) { return joints.empty() || joints.size() == kHandJoints; }

}  // namespace

std::int64_t TickOffsetNs(std::int64_t tick, int rate) {
  return tick / rate * kSecondNs + (tick % rate * kSecondNs + rate / 2) / rate;
}

std::int64_t TicksIn(double seconds, int rate) {
  return static_cast<std::int64_t>(std::ceil(seconds * rate - kTickRounding));
}

std::int64_t TimerFiringsOn(std::int64_t tick, double interval, int rate) {
  const auto by = [&](std::int64_t end) {
    return std::floor((static_cast<double>(end) + kTickRounding) / (interval * rate));
  };
  return tick > 0 ? static_cast<std::int64_t>(by(tick) - by(tick - 1)) : 0;
}

// Adapts to the host's clock after a load. A later time is already an ordinary gap. For an earlier
// time, the stored times are shifted back so that it becomes a gap too.
void Timeline::Resume(std::int64_t time_ns) {
  resuming = false;
  if (!origin_ns || time_ns >= last_input_ns - kGapNs) return;
  const std::int64_t before_ns = time_ns - kSecondNs;
  *origin_ns += before_ns - std::exchange(last_input_ns, before_ns);
  for (Resampler& player : players) {
    player = {.current = player.current, .gestures = player.gestures};
    for (Gestures& hand : player.gestures) hand.settles_ns = before_ns;
    if (player.current) player.current->time_ns = before_ns;
  }
}

void Timeline::Push(const Frame& frame) {
  if (frame.player < 0 || frame.player >= kMaxPlayers || frame.time_ns < -kMaxTimeNs ||
      frame.time_ns > kMaxTimeNs) {
    ++dropped_invalid;
  } else if (!IsWhole(frame.joints[kLeft]) || !IsWhole(frame.joints[kRight])) {
    ++dropped_joints;
  } else {
    if (resuming) Resume(frame.time_ns);
    players[frame.player].Push(frame);
  }
}

std::int64_t Timeline::NextInputAfter(std::int64_t time_ns, std::int64_t until_ns) const {
  for (const Resampler& player : players) {
    if (player.queue.empty()) continue;
    until_ns = std::min(until_ns, player.OldestAfter(time_ns).value_or(until_ns));
  }
  return until_ns;
}

std::optional<DueTick> Timeline::Due(std::int64_t tick, int tick_rate, std::int64_t until_ns) {
  until_ns = std::clamp(until_ns, -kMaxTimeNs, kMaxTimeNs);
  if (resuming) Resume(until_ns);
  if (!origin_ns) {
    origin_ns = NextInputAfter(-kMaxTimeNs - 1, until_ns);
    last_input_ns = *origin_ns;
  }
  DueTick due{*origin_ns + TickOffsetNs(tick, tick_rate)};
  if (due.time_ns > until_ns) {
    last_input_ns = std::max(last_input_ns, until_ns);
    return std::nullopt;
  }

  // A frame from just before a gap gets a tick of its own, so that its presses count.
  bool any_frame_due = false;
  for (const Resampler& player : players) {
    if (player.queue.empty()) continue;
    if (const auto newest_ns = player.NewestUpTo(due.time_ns)) {
      any_frame_due = true;
      last_input_ns = std::max(last_input_ns, *newest_ns);
    }
  }
  if (any_frame_due) return due;

  const std::int64_t resume_ns = NextInputAfter(due.time_ns, until_ns);
  if (resume_ns - last_input_ns > kGapNs) {
    *origin_ns += resume_ns - due.time_ns;
    due = {.time_ns = resume_ns, .skipped_ns = resume_ns - last_input_ns};
  }
  last_input_ns = resume_ns;
  return due;
}

void Timeline::ReportDrops(EventLog& events) {
  ReportDropped(dropped_invalid, "player or time out of range", -1, events);
  ReportDropped(dropped_joints, "a hand needs 26 joints, or none", -1, events);
  for (int player = 0; player < kMaxPlayers; ++player) players[player].ReportDrops(player, events);
}

}  // namespace playspace
