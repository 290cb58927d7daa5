// What each type of event can have in its fields, so that a filter that could never match is found.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "playspace/event.h"

namespace playspace {

// The names are given as bits of KnownNames::Kind. With none, the field is always empty.
struct EventFields {
  enum class Detail : std::uint8_t {
    kOneOf,     // One of the names or the phrases.
    kSentence,  // Made of the phrases and of any names.
    kAnyText,
  };

  bool has_player = true;
  std::uint32_t actor = 0;
  std::uint32_t tag = 0;
  std::uint32_t detail = 0;
  std::vector<std::string> phrases{};
  Detail detail_is = Detail::kOneOf;
  std::uint32_t other = 0;
};

// Empty for a type that has no row yet, which a test rules out.
std::optional<EventFields> FieldsOf(EventType type);

}  // namespace playspace
