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

// A value takes fifty times as much memory in the tree as it may in the text, so they are counted
// first, by the marks that stand before them.
Status CheckValueCount(const Path& file, std::string_view text);
// Each element of a list gets a copy of its name.
Status CheckFieldName(const Path& file, int line, std::string_view name);

// `file` is only for messages.
Result<std::vector<Node>> ParseProtobufText(const Path& file, std::string_view text);
// The text starts with "{", after any comments.
Result<std::vector<Node>> ParseJson(const Path& file, std::string_view text);

}  // namespace playspace
