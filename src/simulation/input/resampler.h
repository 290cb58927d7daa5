// Turns one player's frames, at any rate, into a sample per tick, using only frames that have
// arrived: poses interpolate, buttons hold, and a press shorter than a tick is kept.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/event_log.h"
#include "core/input_fields.h"
#include "core/sample.h"

namespace playspace {

struct Resampler {
  std::vector<Frame> queue;
  std::uint32_t used = 0;        // The frames before this index are spent.
  std::optional<Frame> current;  // The newest frame at or before the last tick.
  SpaceChange coming_change;
  std::optional<std::int64_t> last_change_ns;
  // Dropped since the last tick, which is the first chance to say so.
  std::uint32_t dropped_past = 0;
  std::uint32_t dropped_overflow = 0;

  void Push(const Frame& frame);
  // The times of the queued frames on either side of a moment.
  std::optional<std::int64_t> NewestUpTo(std::int64_t time_ns) const;
  std::optional<std::int64_t> OldestAfter(std::int64_t time_ns) const;
  // Spends the frames up to a tick's time.
  Sample SampleAt(std::int64_t time_ns);
  // What SampleAt would give. It spends nothing.
  Sample Peek(std::int64_t time_ns) const;
  void ReportDrops(int player, EventLog& events);

 private:
  void Spend(const Frame& frame, Sample& sample);
  void NoteSpaceChange(const Frame& frame, Sample& sample);
  bool SpaceChangesBy(const Frame& next) const;
};

void Fields(Is<Resampler> auto& s, auto& field) {
  field("queue", s.queue);
  field("used", s.used);
  field("current", s.current);
  field("coming_change", s.coming_change);
  field("last_change_ns", s.last_change_ns);
  field("dropped_past", s.dropped_past);
  field("dropped_overflow", s.dropped_overflow);
}

}  // namespace playspace
