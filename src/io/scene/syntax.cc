#include "io/scene/syntax.h"

#include <fmt/format.h>

#include <algorithm>

#include "simulation/base/limits.h"

namespace playspace {

std::string_view OddityOf(const Node& node, bool takes_list) {
  switch (node.form) {
    case Node::Form::kNullInList: return "has a null in its list, which was skipped";
    case Node::Form::kListInList:
      return "has a list inside its list, and was read as one flat list";
    case Node::Form::kInList:
      return takes_list ? "" : "takes one value, and was read as the value in its list";
    case Node::Form::kEmptyList:
      return takes_list ? "" : "takes one value, and its empty list was read as no value";
    default: return "";
  }
}

void FileNotes::Add(std::string note) {
  if (full()) return;
  if (notes_.size() == kMaxListed)
    note = FileError(file_, "there are more notes than are listed").message;
  notes_.push_back(std::move(note));
}

Status CheckValueCount(const Path& file, std::string_view text) {
  constexpr std::ptrdiff_t kMaxValues = 4'000'000;
  const auto opens_value = [](char c) { return c == ':' || c == ',' || c == '{' || c == '<'; };
  if (std::count_if(text.begin(), text.end(), opens_value) <= kMaxValues) return {};
  return FileError(file, fmt::format("is over the limit of {} values", kMaxValues));
}

Status CheckFieldName(const Path& file, int line, std::string_view name) {
  if (name.size() <= kMaxNameBytes) return {};
  return LineError(file, line, fmt::format("a name is over the limit of {} bytes", kMaxNameBytes));
}

}  // namespace playspace
