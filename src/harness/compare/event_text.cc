#include "harness/compare/event_text.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include <algorithm>
#include <vector>

#include "playspace/frame.h"
#include "simulation/system/event_log.h"

namespace playspace {
namespace {

// The words before and after an event's value.
std::optional<std::pair<const char*, const char*>> WordsRound(EventType type) {
  using enum EventType;
  switch (type) {
    case kInputGap:
    case kNarrativeLine: return {{"", " s"}};
    case kCalibrated:
    case kOverlapped:
    case kTeleported:
    case kHandReturned: return {{"", " m"}};
    case kJumped:
    case kLanded:
    case kBounced:
    case kHandContact:
    case kKnocked:
    case kItemImpact: return {{"", " m/s"}};
    case kTurned: return {{"", "° left"}};
    case kStackLoadChanged:
    case kStackCrushed: return {{"", " kg"}};
    case kJointBroken: return {{"", " N"}};
    case kHaptic: return {{"amplitude ", ""}};
    case kHurt:
    case kSentryHit: return {{"damage ", ""}};
    case kInputDropped:
    case kEventsDropped:
    case kItemCounted: return {{"count ", ""}};
    case kRouterConnected:
    case kRouterAsked: return {{"id ", ""}};
    case kMenuChanged:
    case kItemManipulated:
    case kItemReleased:
    case kItemDetent: return {{"value ", ""}};
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<EventType> EventTypeNamed(std::string_view name) {
  const auto found = std::find(EventNames().begin(), EventNames().end(), name);
  if (found == EventNames().end()) return std::nullopt;
  return static_cast<EventType>(found - EventNames().begin());
}

std::string SubjectText(const Event& event) {
  std::vector<std::string> parts = {
      event.player < 0 ? "" : absl::StrFormat("player %d", event.player),
      event.hand < 0        ? ""
      : event.hand == kLeft ? "left hand"
                            : "right hand",
      event.actor, event.tag == event.actor ? "" : event.tag,
      event.other.empty() ? event.detail : "on " + event.other};
  std::erase(parts, "");
  return absl::StrJoin(parts, ", ");
}

std::string ValueText(const Event& event) {
  if (event.type == EventType::kRouterStatus || event.type == EventType::kRouterDelivered)
    return event.value != 0 ? "on" : "off";
  const auto words = WordsRound(event.type);
  return words ? absl::StrFormat("%s%.4g%s", words->first, event.value, words->second) : "";
}

}  // namespace playspace
