#include "harness/compare/event_differences.h"

#include <absl/strings/str_format.h>

#include <algorithm>

#include "harness/compare/event_text.h"

namespace playspace {
namespace {

constexpr double kSameEventSeconds = 0.5;
// Two runs that have this many differences have nothing more to learn from each other.
constexpr std::size_t kMostLoneEvents = 100'000;

// A value that is counted or chosen, and not measured, is part of what happened.
bool ValueMatters(EventType type) {
  using enum EventType;
  return type == kHurt || type == kSentryHit || type == kItemCounted || type == kRouterStatus ||
         type == kRouterDelivered || type == kMenuChanged;
}

bool IsMinor(EventType type) {
  using enum EventType;
  return type == kFootstep || type == kHaptic || type == kHandContact || type == kStackLoadChanged;
}

}  // namespace

FieldDifference LoneEvent::Row() const {
  const std::string when = absl::StrFormat("%.3f s", time);
  return {text, in_first ? when : "(absent)", in_first ? "(absent)" : when};
}

void EventDifferences::Add(const Event& event, bool in_first) {
  std::string text(Name(event.type));
  for (const std::string& more :
       {SubjectText(event), ValueMatters(event.type) ? ValueText(event) : ""}) {
    if (!more.empty()) text += ", " + more;
  }
  std::vector<LoneEvent>& like = unmatched_[text];
  // Those that are recent enough are all of one run, or they would have matched each other.
  const auto recent = std::partition_point(like.begin(), like.end(), [&](const LoneEvent& one) {
    return one.time < event.time - kSameEventSeconds;
  });
  if (recent != like.end() && recent->in_first != in_first) {
    like.erase(recent);
    --count_;
  } else if (count_ < kMostLoneEvents) {
    like.push_back({text, in_first, event.tick, event.time, event.position, IsMinor(event.type)});
    ++count_;
  }
}

void EventDifferences::Add(std::span<const Event> first, std::span<const Event> second) {
  for (const Event& event : first) Add(event, true);
  for (const Event& event : second) Add(event, false);
}

std::vector<LoneEvent> EventDifferences::Take() {
  std::vector<LoneEvent> lone;
  for (const auto& [text, like] : unmatched_) lone.insert(lone.end(), like.begin(), like.end());
  std::stable_sort(lone.begin(), lone.end(), [](const LoneEvent& a, const LoneEvent& b) {
    return std::tuple(a.minor, a.tick, !a.in_first) < std::tuple(b.minor, b.tick, !b.in_first);
  });
  *this = {};
  return lone;
}

}  // namespace playspace
