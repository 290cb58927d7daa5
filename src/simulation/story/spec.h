// Narrative, ropes, actions and the day as a scene describes them. schema/story.proto documents the
// fields.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/signals.h"

namespace playspace {

struct LineSpec {
  std::string subtitle;
  std::string audio;
  std::string event;
  std::int64_t length_ns = 0;  // Its audio's and its delay. Whole, so that they add up exactly.
};

void Fields(Is<LineSpec> auto& s, auto& field) {
  field("subtitle", s.subtitle);
  field("audio", s.audio);
  field("event", s.event);
  field("length_ns", s.length_ns);
}

struct SequenceSpec {
  std::string name;
  std::vector<LineSpec> lines;
};

void Fields(Is<SequenceSpec> auto& s, auto& field) {
  field("name", s.name);
  field("lines", s.lines);
}

struct NarrativeEventSpec {
  std::string name;
  std::vector<CallSpec> calls;
};

void Fields(Is<NarrativeEventSpec> auto& s, auto& field) {
  field("name", s.name);
  field("calls", s.calls);
}

struct TriggerSpec {
  std::string sequence;
  std::string volume;
  std::string target;
  std::string function;
  bool once = false;
};

void Fields(Is<TriggerSpec> auto& s, auto& field) {
  field("sequence", s.sequence);
  field("volume", s.volume);
  field("target", s.target);
  field("function", s.function);
  field("once", s.once);
}

struct NarrativeSpec {
  std::vector<SequenceSpec> sequences;  // From the rows, with their audio resolved.
  std::vector<NarrativeEventSpec> events;
  std::vector<TriggerSpec> triggers;
};

void Fields(Is<NarrativeSpec> auto& s, auto& field) {
  field("sequences", s.sequences);
  field("events", s.events);
  field("triggers", s.triggers);
}

struct SwingKey {
  double time = 0;
  double height = 0;
};

void Fields(Is<SwingKey> auto& s, auto& field) {
  field("time", s.time);
  field("height", s.height);
}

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
};

void Fields(Is<RopeSpec> auto& s, auto& field) {
  field("name", s.name);
  field("position", s.position);
  field("rotation", s.rotation);
  field("length", s.length);
  field("reach", s.reach);
  field("start_time", s.start_time);
  field("idle_interval", s.idle_interval);
  field("left_up", s.left_up);
  field("right_up", s.right_up);
  field("left_down", s.left_down);
  field("right_down", s.right_down);
}

struct StatSpec {
  std::string name;
  double start = 0;
  double max = 0;
  double rate = 0;
};

void Fields(Is<StatSpec> auto& s, auto& field) {
  field("name", s.name);
  field("start", s.start);
  field("max", s.max);
  field("rate", s.rate);
}

struct NextSpec {
  std::string state;
  std::string inside;
  std::string outside;
};

void Fields(Is<NextSpec> auto& s, auto& field) {
  field("state", s.state);
  field("inside", s.inside);
  field("outside", s.outside);
}

struct ActionStateSpec {
  std::string name;
  double duration = 0;
  bool waits_for_host = false;
  double timeout = 0;
  std::vector<NextSpec> next;

  bool animated() const { return waits_for_host || duration > 0; }
};

void Fields(Is<ActionStateSpec> auto& s, auto& field) {
  field("name", s.name);
  field("duration", s.duration);
  field("waits_for_host", s.waits_for_host);
  field("timeout", s.timeout);
  field("next", s.next);
}

struct StatNeed {
  std::string stat;
  double at_least = 0;
  double at_most = 0;
};

void Fields(Is<StatNeed> auto& s, auto& field) {
  field("stat", s.stat);
  field("at_least", s.at_least);
  field("at_most", s.at_most);
}

struct StatChange {
  std::string stat;
  std::optional<double> to;
  double by = 0;
};

void Fields(Is<StatChange> auto& s, auto& field) {
  field("stat", s.stat);
  field("to", s.to);
  field("by", s.by);
}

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

void Fields(Is<ActionSpec> auto& s, auto& field) {
  field("name", s.name);
  field("from", s.from);
  field("to", s.to);
  field("button", s.button);
  field("at_interactable", s.at_interactable);
  field("needs", s.needs);
  field("changes", s.changes);
  field("calls", s.calls);
}

struct InteractableSpec {
  std::string name;
  std::string action;
  Vector3 position;
  double radius = 0;
  double gaze_range = 0;
};

void Fields(Is<InteractableSpec> auto& s, auto& field) {
  field("name", s.name);
  field("action", s.action);
  field("position", s.position);
  field("radius", s.radius);
  field("gaze_range", s.gaze_range);
}

struct ActionSetSpec {
  enum class Preset : std::uint8_t { kNone, kDesert };
  Preset preset = Preset::kNone;  // The loader has merged it in.
  std::string start;
  std::vector<StatSpec> stats;
  std::vector<ActionStateSpec> states;
  std::vector<ActionSpec> actions;
  std::vector<InteractableSpec> interactables;
};

void Fields(Is<ActionSetSpec> auto& s, auto& field) {
  field("preset", s.preset);
  field("start", s.start);
  field("stats", s.stats);
  field("states", s.states);
  field("actions", s.actions);
  field("interactables", s.interactables);
}

struct DaySpec {
  double length = 0;
  double start = 0;
  double latitude = 0;
};

void Fields(Is<DaySpec> auto& s, auto& field) {
  field("length", s.length);
  field("start", s.start);
  field("latitude", s.latitude);
}

struct StorySpec {
  NarrativeSpec narrative;
  std::vector<RopeSpec> ropes;
  ActionSetSpec actions;
  std::optional<DaySpec> day;
};

void Fields(Is<StorySpec> auto& s, auto& field) {
  field("narrative", s.narrative);
  field("ropes", s.ropes);
  field("actions", s.actions);
  field("day", s.day);
}

}  // namespace playspace
