// Everything that narrative, ropes, actions and the day remember. Times are ticks.
#pragma once

#include <optional>
#include <vector>

#include "core/pose_fields.h"
#include "playspace/story.h"

namespace playspace {

enum class NarrativeMode : std::uint8_t { kSilent, kSpeaking };
std::string_view Name(NarrativeMode mode);

// The masks have a bit for each player.
struct TriggerState {
  bool spent = false;
  std::uint32_t inside = 0;
  std::uint32_t waiting = 0;
};

void Fields(Is<TriggerState> auto& s, auto& field) {
  field("spent", s.spent);
  field("inside", s.inside);
  field("waiting", s.waiting);
}

struct NarrativeState {
  NarrativeMode mode = NarrativeMode::kSilent;
  int sequence = 0;
  int player = 0;
  std::int64_t since = 0;
  int line = 0;              // The last that has begun.
  std::int64_t next_ns = 0;  // From `since` to the one after.
  std::vector<TriggerState> triggers;
};

void Fields(Is<NarrativeState> auto& s, auto& field) {
  field("mode", s.mode);
  field("sequence", s.sequence);
  field("player", s.player);
  field("since", s.since);
  field("line", s.line);
  field("next_ns", s.next_ns);
  field("triggers", s.triggers);
}

// It stays, with no mode, until a player who has got off lets go of the stick.
struct Climber {
  int player = 0;
  RopeMode mode = RopeMode::kNone;
  int rope = 0;
  std::int64_t since = 0;
  double scale = 1;    // Under 1 for a swing that an end of the rope cuts short.
  int wish = 0;        // Up or down, since the stick was last read.
  bool stale = false;  // The stick is still held from walking onto the top.
};

void Fields(Is<Climber> auto& s, auto& field) {
  field("player", s.player);
  field("mode", s.mode);
  field("rope", s.rope);
  field("since", s.since);
  field("scale", s.scale);
  field("wish", s.wish);
  field("stale", s.stale);
}

struct Performer {
  int player = 0;
  int state = 0;
  std::int64_t since = 0;
  int action = -1;  // Whose effect waits for the animation.
  int focus = -1;   // An interactable.
  std::vector<double> stats;
};

void Fields(Is<Performer> auto& s, auto& field) {
  field("player", s.player);
  field("state", s.state);
  field("since", s.since);
  field("action", s.action);
  field("focus", s.focus);
  field("stats", s.stats);
}

struct DayState {
  double hours = 0;  // On the tick `since`.
  std::int64_t since = 0;
};

void Fields(Is<DayState> auto& s, auto& field) {
  field("hours", s.hours);
  field("since", s.since);
}

struct StoryState {
  std::optional<NarrativeState> narrative;
  std::vector<Climber> climbers;
  std::vector<Performer> performers;
  std::optional<DayState> day;
};

void Fields(Is<StoryState> auto& s, auto& field) {
  field("narrative", s.narrative);
  field("climbers", s.climbers);
  field("performers", s.performers);
  field("day", s.day);
}

}  // namespace playspace
