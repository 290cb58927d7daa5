#include "core/timeline.h"

#include <utility>

#include "core/limits.h"

namespace playspace {

std::int64_t TickOffsetNs(std::int64_t tick, int rate) {
  return tick / rate * kSecondNs + (tick % rate * kSecondNs + rate / 2) / rate;
}

void Timeline::Push(const Frame& frame) {
  if (frame.player < 0 || frame.player >= kMaxPlayers || frame.time_ns < -kMaxTimeNs ||
      frame.time_ns > kMaxTimeNs) {
    ++dropped_invalid;
  } else {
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
  if (dropped_invalid > 0) {
    Event& event = events.Add(EventType::kInputDropped);
    event.value = std::exchange(dropped_invalid, 0);
    event.detail = "player or time out of range";
  }
  for (int player = 0; player < kMaxPlayers; ++player) players[player].ReportDrops(player, events);
}

}  // namespace playspace
