#include "import/json_text.h"

#include <algorithm>

#include "core/concat.h"
#include "core/try.h"
#include "import/text_reader.h"

namespace playspace {
namespace {

constexpr std::size_t kLongestComplaint = 200;

std::int64_t LineAt(std::string_view text, std::size_t byte) {
  const std::string_view before = text.substr(0, byte);
  return 1 + std::count(before.begin(), before.end(), '\n');
}

// Follows brackets, outside strings and comments, through a text that comes in pieces.
class DepthGauge {
 public:
  Status Read(const Path& file, std::string_view piece) {
    for (const char c : piece) {
      line_ += c == '\r' || (c == '\n' && last_ != '\r') ? 1 : 0;
      last_ = Step(c) ? c : ' ';
      if (depth_ > kMaxNesting) return TooDeep(file, line_);
    }
    return {};
  }

 private:
  enum class Within : std::uint8_t { kValues, kString, kLineComment, kBlockComment };

  // False if it was the second of a pair, such as an escape, and so cannot start another.
  bool Step(char c) {
    const Within before = within_;
    if (within_ == Within::kString) {
      if (last_ == '\\') return false;
      if (c == '"') within_ = Within::kValues;
    } else if (within_ == Within::kValues) {
      depth_ += (c == '{' || c == '[' ? 1 : 0) - (c == '}' || c == ']' ? 1 : 0);
      if (c == '"') within_ = Within::kString;
      if (last_ == '/' && c == '/') within_ = Within::kLineComment;
      if (last_ == '/' && c == '*') within_ = Within::kBlockComment;
    } else if (within_ == Within::kLineComment ? c == '\n' || c == '\r'
                                               : last_ == '*' && c == '/') {
      within_ = Within::kValues;
    }
    return within_ == before || c == '\r';
  }

  Within within_ = Within::kValues;
  char last_ = ' ';
  std::int64_t depth_ = 0;
  std::int64_t line_ = 1;
};

}  // namespace

Error TooDeep(const Path& file, std::int64_t line) {
  return LineError(file, line, Concat("is nested more than ", kMaxNesting, " deep"));
}

Status CheckJsonDepth(const Path& file, std::string_view text) {
  return DepthGauge().Read(file, text);
}

Result<std::string> ReadJsonText(const Path& file, std::uint64_t max_bytes) {
  PS_ASSIGN(const InputFile input, InputFile::Open(file));
  PS_TRY(input.CheckSize(max_bytes));
  PS_ASSIGN(TextReader text, TextReader::Open(file, max_bytes));
  DepthGauge gauge;
  for (std::string_view block;;) {
    PS_ASSIGN(const bool more, text.NextBlock(block));
    if (!more) return ReadText(file, max_bytes);
    PS_TRY(gauge.Read(file, block));
  }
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
