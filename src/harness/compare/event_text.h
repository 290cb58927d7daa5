// Events in words, for a person.
#pragma once

#include <optional>
#include <string>

#include "playspace/event.h"

namespace playspace {

// From a name such as "pawn.landed".
std::optional<EventType> EventTypeNamed(std::string_view name);
// Whom and what it concerns, such as "player 0, left hand, ball".
std::string SubjectText(const Event& event);
// With its unit, such as "3.1 m/s". Empty for a type of event that has no value.
std::string ValueText(const Event& event);

}  // namespace playspace
