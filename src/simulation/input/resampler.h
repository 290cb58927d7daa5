// Turns one player's frames, at any rate, into a sample per tick, using only frames that have
// arrived: poses interpolate, buttons hold, and a press shorter than a tick is kept.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "simulation/input/gestures.h"
#include "simulation/input/input_fields.h"
#include "simulation/input/sample.h"
#include "simulation/input/velocity_history.h"
#include "simulation/system/event_log.h"

namespace playspace {

struct Resampler {
  std::vector<Frame> queue;
  std::uint32_t used = 0;                     // The frames before this index are consumed.
  std::optional<Frame> current;               // The newest frame at or before the last tick.
  std::array<VelocityHistory, 2> velocities;  // Of each hand, up to that frame.
  SpaceChange coming_change;  // An announced change of tracking space that is not yet due.
  std::optional<std::int64_t> last_change_ns;  // The time of the last change that was applied.
  // Frames dropped since the last tick. The next tick reports them.
  std::uint32_t dropped_past = 0;
  std::uint32_t dropped_overflow = 0;
  std::vector<Gestures> gestures;  // For each hand, once either has been bare.

  // Queues a frame. Drops it if it is older than the last one, or if the queue is full.
  void Push(const Frame& frame);
  // The times of the queued frames on either side of a moment.
  std::optional<std::int64_t> NewestUpTo(std::int64_t time_ns) const;
  std::optional<std::int64_t> OldestAfter(std::int64_t time_ns) const;
  // Consumes the frames up to a tick's time, and returns that tick's sample.
  Sample SampleAt(std::int64_t time_ns);
  // What SampleAt would return, without consuming any frame, and with no velocities or joints.
  Sample Peek(std::int64_t time_ns) const;
  void ReportDrops(int player, EventLog& events);

 private:
  void Consume(Frame& frame, Sample& sample);
  // Returns, for each hand, whether its pose may be real motion.
  std::array<bool, 2> ReadGestures(Frame& frame);
  void NoteSpaceChange(const Frame& frame, Sample& sample);
  bool SpaceChangesBy(const Frame& next) const;
};
PS_FIELDS(Resampler, queue, used, current, velocities, coming_change, last_change_ns, dropped_past,
          dropped_overflow, gestures);

// Raises input.dropped if `count` frames were dropped, and sets it to 0.
inline void ReportDropped(std::uint32_t& count, std::string_view why, int player,
                          EventLog& events) {
  if (count == 0) return;
  Event& event = events.Add(EventType::kInputDropped, player);
  event.value = std::exchange(count, 0);
  event.detail = why;
}

}  // namespace playspace
