// How names and comments are spelt in the files that are written.
#pragma once

#include <string>

#include "api.h"

namespace playspace::codegen {

// "AddActor" to "add_actor", and "ADD_ACTOR" to "AddActor".
std::string SnakeCase(const std::string& name);
std::string PascalCase(const std::string& name);
// Without the words that every value of its enum begins with: "ROPE_IDLE_LEFT" is "IDLE_LEFT".
std::string ShortNameOf(const EnumValue& value);

// The value that an enum field has by default.
const EnumValue& InitialValueOf(const Field& field);

// Each line of the text behind "//".
std::string AsComment(const std::string& text);
std::string CommentOf(const auto& described) { return AsComment(CommentTextOf(described)); }
// The event's name, when it is raised, and what its value and detail hold.
std::string CommentOfEvent(const EnumValue& event);

// The line that tells a reader where a file comes from.
std::string Banner(const std::string& source);

}  // namespace playspace::codegen
