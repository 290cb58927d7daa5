// A file that people write, read into a message and checked against the schema's ranges. It
// remembers the line of each field, so that later checks can name it too.
#pragma once

#include <google/protobuf/message.h>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/files/file.h"
#include "io/scene/syntax.h"

namespace playspace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

struct Range {
  double min = 0;
  double max = 0;
  std::string unit;
};
std::optional<Range> RangeOf(const FieldDescriptor& field);

class Document {
 public:
  Document(Path file, Message& message) : file_(std::move(file)), root_(message), notes_(file_) {}

  // Both take protobuf text or JSON. Names of fields and choices match in any letter case.
  Status Read();
  Status Parse(std::string_view text);
  // What Read would parse, were the document among those files.
  Result<std::string> TextIn(const std::shared_ptr<const HostFiles>& files) const;
  // Applies "PATH=VALUE". An element of a list is chosen by number or by name: "actors[door]".
  // Messages quote `as_written`, if it is given.
  Status Set(std::string_view assignment, std::string_view as_written = {});

  // "file:line: path: cause", with the line of that field, or else of the nearest enclosing one.
  Error ErrorAt(const std::string& path, std::string_view cause) const;

  // What was oddly written but accepted, each as "file:line: path: how it was read".
  const std::vector<std::string>& notes() const { return notes_.all(); }

 private:
  void NoteOddList(const Message& message, const Node& node, const std::string& parent);
  Status Fill(Message& message, const std::vector<Node>& nodes, const std::string& parent,
              const std::string& origin);
  Status FillField(Message& message, const FieldDescriptor& field, const Node& node,
                   const std::string& path, const std::string& origin);
  Status CheckTriples(const Message& message, const std::string& parent) const;
  Status Assign(Message& message, const std::string& parent, const std::string& name,
                std::string_view value, const std::string& origin);

  Path file_;
  Message& root_;
  FileNotes notes_;
  std::map<std::string, std::string> origins_;  // From a path to "file:line" or "--set ...".
};

}  // namespace playspace
