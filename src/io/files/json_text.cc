#include "io/files/json_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <istream>
#include <nlohmann/json.hpp>
#include <utility>

#include "io/files/text_reader.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

constexpr std::size_t kLongestComplaint = 200;
constexpr std::uint64_t kLargestCheckedInMemory = 16U << 20U;
constexpr std::size_t kPieceBytes = 1U << 16U;

std::int64_t LineAt(std::string_view text, std::size_t byte) {
  const std::string_view before = text.substr(0, byte);
  return 1 + std::count(before.begin(), before.end(), '\n');
}

// What the parser found next: one of the four brackets, or this for a key or any other value.
constexpr char kNotBracket = 'v';

// Passes the shape of the JSON to a function, and stops the parser when that returns false.
class ShapeHandler final : public nlohmann::json::json_sax_t {
 public:
  explicit ShapeHandler(std::function<bool(char)> found) : found_(std::move(found)) {}

  // Whether the input was valid JSON, and was read to its end.
  template <class Input>
  bool Parse(Input& input) {
    return nlohmann::json::sax_parse(input, this, nlohmann::json::input_format_t::json, true,
                                     /*ignore_comments=*/true);
  }

  bool start_object(std::size_t /*size*/) override { return found_('{'); }
  bool end_object() override { return found_('}'); }
  bool start_array(std::size_t /*size*/) override { return found_('['); }
  bool end_array() override { return found_(']'); }
  bool null() override { return found_(kNotBracket); }
  bool boolean(bool /*value*/) override { return null(); }
  bool number_integer(number_integer_t /*value*/) override { return null(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return null(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return null(); }
  bool string(string_t& /*value*/) override { return null(); }
  bool binary(binary_t& /*value*/) override { return null(); }
  bool key(string_t& /*name*/) override { return null(); }
  bool parse_error(std::size_t /*byte*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    return false;
  }

 private:
  std::function<bool(char)> found_;
};

// Gives the next piece of a text, or false at its end.
using NextPiece = std::function<Result<bool>(std::string_view&)>;

// Feeds the parser a text that comes in pieces, and counts its lines. Bytes outside ASCII become
// spaces, since they may be Windows-1252 and would stop the parser.
class AsciiStream final : public std::streambuf {
 public:
  explicit AsciiStream(NextPiece next) : next_(std::move(next)) {}

  // The line of the last byte that was taken.
  std::int64_t line() const { return first_line_ + std::count(eback(), gptr(), '\n'); }

 private:
  // A failure to read ends the text. It is reported when the file is read for its values.
  int_type underflow() override {
    first_line_ = line();
    setg(nullptr, nullptr, nullptr);
    std::string_view piece;
    while (piece.empty()) {
      if (const Result<bool> more = next_(piece); !more || !*more) return traits_type::eof();
    }
    buffer_ = piece;
    for (char& c : buffer_) c = (c & 0x80) != 0 ? ' ' : c;
    if (after_return_ || piece.find('\r') != std::string_view::npos) UnifyLineEnds();
    setg(buffer_.data(), buffer_.data(), buffer_.data() + buffer_.size());
    return traits_type::to_int_type(buffer_[0]);
  }

  void UnifyLineEnds() {
    for (char& c : buffer_) {
      if (std::exchange(after_return_, c == '\r') && c == '\n') c = ' ';
      if (c == '\r') c = '\n';
    }
  }

  NextPiece next_;
  std::string buffer_;
  std::int64_t first_line_ = 1;
  bool after_return_ = false;
};

Status CheckDepthOfPieces(const Path& file, NextPiece next) {
  AsciiStream pieces(std::move(next));
  std::istream stream(&pieces);
  int depth = 0;
  ShapeHandler([&](char found) {
    depth += (found == '{' || found == '[' ? 1 : 0) - (found == '}' || found == ']' ? 1 : 0);
    return depth <= kMaxNesting;
  }).Parse(stream);
  return depth <= kMaxNesting ? Status() : TooDeep(file, pieces.line());
}

}  // namespace

Error TooDeep(const Path& file, std::int64_t line) {
  return LineError(file, line, fmt::format("is nested more than {} deep", kMaxNesting));
}

JsonKind JsonKindOf(std::string_view text) {
  text = Trimmed(text);
  std::string start;
  const bool whole = ShapeHandler([&](char found) {
                       start += found;
                       return start == "[" || start == "[]";
                     }).Parse(text);
  if (start == "{") return JsonKind::kObject;
  return start == "[{" || whole ? JsonKind::kListOfObjects : JsonKind::kOther;
}

Status CheckJsonDepth(const Path& file, std::string_view text) {
  return CheckDepthOfPieces(file, [&](std::string_view& piece) {
    piece = text.substr(0, kPieceBytes);
    text.remove_prefix(piece.size());
    return !piece.empty();
  });
}

Result<std::string> ReadJsonText(const Source& file, std::uint64_t max_bytes) {
  PS_ASSIGN(const InputFile input, InputFile::Open(file));
  PS_TRY(input.CheckSize(max_bytes));
  if (input.size() <= kLargestCheckedInMemory) {
    PS_ASSIGN(std::string text, ReadText(file, max_bytes));
    PS_TRY(CheckJsonDepth(file.path, text));
    return text;
  }
  PS_ASSIGN(TextReader reader, TextReader::Open(file, max_bytes));
  PS_TRY(CheckDepthOfPieces(file.path,
                            [&](std::string_view& piece) { return reader.NextBlock(piece); }));
  return ReadText(file, max_bytes);
}

Error JsonError(const Path& file, std::string_view text, std::size_t byte, std::string_view what) {
  // Drops the error code and position that the parser's message starts with.
  for (const std::string_view mark : {"] ", ": "}) {
    if (const std::size_t at = what.find(mark); at != std::string_view::npos)
      what.remove_prefix(at + 2);
  }
  return LineError(
      file,
      LineAt(text, std::clamp<std::size_t>(byte, 1, std::max<std::size_t>(text.size(), 1)) - 1),
      fmt::format("is not valid JSON: {}", what.substr(0, kLongestComplaint)));
}

}  // namespace playspace
