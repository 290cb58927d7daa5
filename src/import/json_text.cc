#include "import/json_text.h"

#include <algorithm>

#include "core/concat.h"

namespace playspace {
namespace {

constexpr int kMaxDepth = 100;
constexpr std::size_t kLongestComplaint = 200;

std::int64_t LineAt(std::string_view text, std::size_t byte) {
  const std::string_view before = text.substr(0, byte);
  return 1 + std::count(before.begin(), before.end(), '\n');
}

}  // namespace

Status CheckJsonDepth(const Path& file, std::string_view text) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') quoted = !quoted;
    if (quoted) {
      i += c == '\\' ? 1 : 0;
    } else if (c == '}' || c == ']') {
      --depth;
    } else if ((c == '{' || c == '[') && ++depth > kMaxDepth) {
      return LineError(file, LineAt(text, i), Concat("is nested more than ", kMaxDepth, " deep"));
    }
  }
  return {};
}

Error JsonError(const Path& file, std::string_view text, std::size_t byte, std::string_view what) {
  // The library starts with its own code and position.
  for (const std::string_view mark : {"] ", ": "}) {
    if (const std::size_t at = what.find(mark); at != std::string_view::npos)
      what.remove_prefix(at + 2);
  }
  return LineError(
      file,
      LineAt(text, std::clamp<std::size_t>(byte, 1, std::max<std::size_t>(text.size(), 1)) - 1),
      Concat("is not valid JSON: ", what.substr(0, kLongestComplaint)));
}

}  // namespace playspace
