// Narrative, ropes, actions and the day as a scene describes them. spec.proto documents the
// fields.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "simulation/system/signals.h"

namespace playspace {

struct LineSpec {
  std::string subtitle;
  std::string audio;
  std::string event;
  // The audio's duration plus the delay. An integer, so that lines add up exactly.
  std::int64_t length_ns = 0;
};
PS_FIELDS(LineSpec, subtitle, audio, event, length_ns);

struct SequenceSpec {
  std::string name;
  std::vector<LineSpec> lines;
};
PS_FIELDS(SequenceSpec, name, lines);

struct NarrativeEventSpec {
  std::string name;
  std::vector<CallSpec> calls;
};
PS_FIELDS(NarrativeEventSpec, name, calls);

struct TriggerSpec {
  std::string sequence;
  std::string volume;
  std::string target;
  std::string function;
  bool once = false;
};
PS_FIELDS(TriggerSpec, sequence, volume, target, function, once);

struct NarrativeSpec {
  std::vector<SequenceSpec> sequences;  // From the rows, with their audio resolved.
  std::vector<NarrativeEventSpec> events;
  std::vector<TriggerSpec> triggers;
};
PS_FIELDS(NarrativeSpec, sequences, events, triggers);

struct SwingKey {
  double time = 0;
  double height = 0;
};
PS_FIELDS(SwingKey, time, height);

struct RopeSpec {
  std::string name;
  Vector3 position;
  Vector3 rotation;
  double length = 0;
  double reach = 0;
  double start_time = 0;
  double idle_interval = 0;
  std::vector<SwingKey> left_up;
  std::vector<SwingKey> right_up;
  std::vector<SwingKey> left_down;
  std::vector<SwingKey> right_down;
  std::string actor;
};
PS_FIELDS(RopeSpec, name, position, rotation, length, reach, start_time, idle_interval, left_up,
          right_up, left_down, right_down, actor);

struct StatSpec {
  std::string name;
  double start = 0;
  double max = 0;
  double rate = 0;
};
PS_FIELDS(StatSpec, name, start, max, rate);

struct NextSpec {
  std::string state;
  std::string inside;
  std::string outside;
};
PS_FIELDS(NextSpec, state, inside, outside);

struct ActionStateSpec {
  std::string name;
  double duration = 0;
  bool waits_for_host = false;
  double timeout = 0;
  std::vector<NextSpec> next;

  bool animated() const { return waits_for_host || duration > 0; }
};
PS_FIELDS(ActionStateSpec, name, duration, waits_for_host, timeout, next);

struct StatNeed {
  std::string stat;
  double at_least = 0;
  double at_most = 0;
};
PS_FIELDS(StatNeed, stat, at_least, at_most);

struct StatChange {
  std::string stat;
  std::optional<double> to;
  double by = 0;
};
PS_FIELDS(StatChange, stat, to, by);

enum class ActionButton : std::uint8_t {
  kNone,
  kLeftPrimary,
  kLeftSecondary,
  kLeftStick,
  kRightPrimary,
  kRightSecondary,
  kRightStick
};

struct ActionSpec {
  std::string name;
  std::vector<std::string> from;
  std::string to;
  ActionButton button = ActionButton::kNone;
  bool at_interactable = false;
  std::vector<StatNeed> needs;
  std::vector<StatChange> changes;
  std::vector<CallSpec> calls;
};
PS_FIELDS(ActionSpec, name, from, to, button, at_interactable, needs, changes, calls);

struct InteractableSpec {
  std::string name;
  std::string action;
  Vector3 position;
  double radius = 0;
  double gaze_range = 0;
  std::string actor;
};
PS_FIELDS(InteractableSpec, name, action, position, radius, gaze_range, actor);

struct ActionSetSpec {
  enum class Preset : std::uint8_t { kNone, kDesert };
  Preset preset = Preset::kNone;  // The loader has already merged the preset into the lists below.
  std::string start;
  std::vector<StatSpec> stats;
  std::vector<ActionStateSpec> states;
  std::vector<ActionSpec> actions;
  std::vector<InteractableSpec> interactables;
};
PS_FIELDS(ActionSetSpec, preset, start, stats, states, actions, interactables);

struct DaySpec {
  double length = 0;
  double start = 0;
  double latitude = 0;
};
PS_FIELDS(DaySpec, length, start, latitude);

struct StorySpec {
  NarrativeSpec narrative;
  std::vector<RopeSpec> ropes;
  ActionSetSpec actions;
  std::optional<DaySpec> day;
};
PS_FIELDS(StorySpec, narrative, ropes, actions, day);

}  // namespace playspace
