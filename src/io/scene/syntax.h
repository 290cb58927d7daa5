// Protobuf text and JSON, read into one tree that remembers its lines. Protobuf's own parsers
// cannot say which field a mistake is in, nor, for JSON, which line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/files/file.h"

namespace playspace {

// A field of the file. A list is flattened into one node for each element, all of one name.
struct Node {
  // The last three are markers: they hold no data, and only record how a list was written.
  enum class Form : std::uint8_t { kAlone, kInList, kEmptyList, kNullInList, kListInList };

  bool is_marker() const { return form > Form::kInList; }

  std::string name;
  int line = 0;
  Form form = Form::kAlone;
  std::optional<std::string> value;  // Empty for a message.
  std::vector<Node> children;
};

// What is odd about the way that a node was written, and how it is read. Empty if nothing is.
std::string_view OddityOf(const Node& node, bool takes_list);

// The notes about one file. Past the limit, one last note says that there are more.
class FileNotes {
 public:
  static constexpr std::size_t kMaxListed = 20;

  explicit FileNotes(Path file) : file_(std::move(file)) {}

  void Add(std::string note);
  bool full() const { return notes_.size() > kMaxListed; }
  const std::vector<std::string>& all() const { return notes_; }

 private:
  Path file_;
  std::vector<std::string> notes_;
};

// Refuses a text with too many values, counted by the punctuation before each. This comes before
// parsing, because a value can take fifty times as much memory in the tree as in the text.
Status CheckValueCount(const Path& file, std::string_view text);
// Refuses a long name, which would be copied into every element of its list.
Status CheckFieldName(const Path& file, int line, std::string_view name);

// `file` is only for messages.
Result<std::vector<Node>> ParseProtobufText(const Path& file, std::string_view text);
// The text starts with "{", after any comments.
Result<std::vector<Node>> ParseJson(const Path& file, std::string_view text);

}  // namespace playspace
