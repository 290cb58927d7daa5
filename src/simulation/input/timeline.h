// Ties ticks to the frames' clock, and skips the gaps in it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/resampler.h"

namespace playspace {

// From the first tick. Rounded from the tick's number, so that no error adds up.
std::int64_t TickOffsetNs(std::int64_t tick, int rate);
// After how many ticks that time is up.
std::int64_t TicksIn(double seconds, int rate);
// How many multiples of an interval come up on that tick from the start, with no drift.
std::int64_t BeatsOn(std::int64_t tick, double interval, int rate);

struct DueTick {
  std::int64_t time_ns = 0;     // On the frames' clock.
  std::int64_t skipped_ns = 0;  // The length of the gap before it, if any.
};

struct Timeline {
  std::array<Resampler, kMaxPlayers> players;
  std::optional<std::int64_t> origin_ns;  // When tick 0 would have been, had there been no gaps.
  std::int64_t last_input_ns = 0;         // The last frame or advance that the ticks came to.
  std::uint32_t dropped_invalid = 0;
  bool resuming = false;  // From a save, so the next input may be on a clock that has begun again.

  void Push(const Frame& frame);
  // When `tick` falls, unless that is after `until_ns`.
  std::optional<DueTick> Due(std::int64_t tick, int tick_rate, std::int64_t until_ns);
  void ReportDrops(EventLog& events);

 private:
  void Resume(std::int64_t time_ns);
  std::int64_t NextInputAfter(std::int64_t time_ns, std::int64_t until_ns) const;
};

void Fields(Is<Timeline> auto& s, auto& field) {
  field("players", s.players);
  field("origin_ns", s.origin_ns);
  field("last_input_ns", s.last_input_ns);
  field("dropped_invalid", s.dropped_invalid);
  field("resuming", s.resuming);
}

}  // namespace playspace
