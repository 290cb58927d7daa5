// Maps ticks to the clock of the input frames, and skips gaps in the input.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "simulation/input/resampler.h"

namespace playspace {

// The time from tick 0 to `tick`, computed directly so that rounding errors do not add up.
std::int64_t TickOffsetNs(std::int64_t tick, int rate);
// The number of ticks in that time, rounded up.
std::int64_t TicksIn(double seconds, int rate);
// How many times a timer that starts at tick 0 and repeats every `interval` seconds fires on
// `tick`. It does not drift.
std::int64_t TimerFiringsOn(std::int64_t tick, double interval, int rate);

struct DueTick {
  std::int64_t time_ns = 0;     // On the frames' clock.
  std::int64_t skipped_ns = 0;  // The length of the gap before it, if any.
};

struct Timeline {
  std::array<Resampler, kMaxPlayers> players;
  std::optional<std::int64_t> origin_ns;  // When tick 0 would have been, had there been no gaps.
  std::int64_t last_input_ns = 0;         // The time of the last frame or advance that was reached.
  std::uint32_t dropped_invalid = 0;
  std::uint32_t dropped_joints = 0;
  bool resuming = false;  // Loaded from a save, so the input's clock may have restarted.

  void Push(const Frame& frame);
  // The time of `tick`, after skipping any gap. Empty if that is after `until_ns`.
  std::optional<DueTick> Due(std::int64_t tick, int tick_rate, std::int64_t until_ns);
  void ReportDrops(EventLog& events);

 private:
  void Resume(std::int64_t time_ns);
  std::int64_t NextInputAfter(std::int64_t time_ns, std::int64_t until_ns) const;
};
PS_FIELDS(Timeline, players, origin_ns, last_input_ns, dropped_invalid, dropped_joints, resuming);

}  // namespace playspace
