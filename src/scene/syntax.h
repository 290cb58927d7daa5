// Protobuf text and JSON, read into one tree that remembers its lines. Protobuf's own parsers
// cannot say which field a mistake is in, nor, for JSON, which line.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/file.h"

namespace playspace {

// A list is several nodes of one name.
struct Node {
  std::string name;
  int line = 0;
  std::optional<std::string> value;  // Without one, it is a message.
  std::vector<Node> children;
};

// `file` is only for messages.
Result<std::vector<Node>> ParseProtobufText(const Path& file, std::string_view text);
// The text starts with "{".
Result<std::vector<Node>> ParseJson(const Path& file, std::string_view text);

}  // namespace playspace
