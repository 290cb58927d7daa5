// Everything that narrative, ropes, actions and the day remember. Times are ticks.
#pragma once

#include <optional>
#include <vector>

#include "playspace/story.h"
#include "simulation/reflect/pose_fields.h"

namespace playspace {

enum class NarrativeMode : std::uint8_t { kSilent, kSpeaking };
std::string_view Name(NarrativeMode mode);

// `inside` and `waiting` have a bit for each player: in the volume, and refused but still in it.
struct TriggerState {
  bool spent = false;
  std::uint32_t inside = 0;
  std::uint32_t waiting = 0;
};
PS_FIELDS(TriggerState, spent, inside, waiting);

struct NarrativeState {
  NarrativeMode mode = NarrativeMode::kSilent;
  int sequence = 0;
  int player = 0;
  std::int64_t since = 0;
  int line = 0;              // The index of the last line that has begun.
  std::int64_t next_ns = 0;  // The time from `since` to the start of the next line.
  std::vector<TriggerState> triggers;
};
PS_FIELDS(NarrativeState, mode, sequence, player, since, line, next_ns, triggers);

// A player on a rope. After they get off, the entry stays with mode kNone until they release the
// stick or leave the rope's reach, so that they do not take hold again at once.
struct Climber {
  int player = 0;
  RopeMode mode = RopeMode::kNone;
  int rope = 0;
  std::int64_t since = 0;
  double scale = 1;    // Under 1 for a swing that an end of the rope cuts short.
  int wish = 0;        // The stick's last direction since it was read: 1 up, -1 down, or 0.
  bool stale = false;  // The stick is still held from walking onto the top.
};
PS_FIELDS(Climber, player, mode, rope, since, scale, wish, stale);

struct PlayerActions {
  int player = 0;
  int state = 0;
  std::int64_t since = 0;
  int action = -1;  // The action whose effect waits for the animation, or -1.
  int focus = -1;   // The interactable that is touched or looked at, or -1.
  std::vector<double> stats;
};
PS_FIELDS(PlayerActions, player, state, since, action, focus, stats);

struct DayState {
  double hours = 0;  // The time of day on the tick `since`.
  std::int64_t since = 0;
};
PS_FIELDS(DayState, hours, since);

struct StoryState {
  std::optional<NarrativeState> narrative;
  std::vector<Climber> climbers;
  std::vector<PlayerActions> player_actions;
  std::optional<DayState> day;
};
PS_FIELDS(StoryState, narrative, climbers, (player_actions, "performers"), day);

}  // namespace playspace
