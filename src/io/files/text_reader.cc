#include "import/text_reader.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "core/concat.h"
#include "core/try.h"

namespace playspace {
namespace {

constexpr std::size_t kBlockBytes = 1U << 16U;

void AppendUtf8(std::uint32_t code, std::string& text) {
  const auto add = [&](std::uint32_t byte) { text += static_cast<char>(byte); };
  if (code < 0x80) return add(code);
  const unsigned followers = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  add((0xff80U >> followers) | (code >> (6 * followers)));
  for (unsigned i = followers; i-- > 0;) add(0x80U | ((code >> (6 * i)) & 0x3fU));
}

bool IsUtf8(std::string_view text) {
  unsigned char bits = 0;
  for (const char c : text) bits |= static_cast<unsigned char>(c);
  if (bits < 0x80) return true;
  int followers = 0;
  for (const char c : text) {
    const int ones = std::countl_one(static_cast<unsigned char>(c));
    if ((ones == 1) != (followers > 0) || ones > 4) return false;
    followers = ones == 1 ? followers - 1 : std::max(ones - 1, 0);
  }
  return followers == 0;
}

// What Excel saves as plain "CSV" in the West: Latin-1, with curly quotes and the like from 0x80.
std::string FromWindows1252(std::string_view text) {
  constexpr std::u16string_view kFrom0x80 = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
  static_assert(kFrom0x80.size() == 32);
  std::string converted;
  for (const char c : text) {
    const std::uint32_t byte = static_cast<unsigned char>(c);
    AppendUtf8(byte - 0x80 < kFrom0x80.size() ? kFrom0x80[byte - 0x80] : byte, converted);
  }
  return converted;
}

}  // namespace

Result<TextReader> TextReader::Open(const Path& path, std::uint64_t longest_line) {
  PS_ASSIGN(InputFile file, InputFile::Open(path));
  return TextReader(std::move(file), longest_line);
}

void TextReader::DetectEncoding() {
  encoding_ = Encoding::kBytes;
  if (raw_.starts_with("\xef\xbb\xbf")) {
    raw_.erase(0, 3);
  } else if (raw_.starts_with("\xff\xfe") || raw_.starts_with("\xfe\xff")) {
    encoding_ = raw_[0] == '\xff' ? Encoding::kUtf16Little : Encoding::kUtf16Big;
    raw_.erase(0, 2);
  } else if (raw_.size() >= 4 && (raw_[0] == 0) != (raw_[1] == 0) &&
             (raw_[2] == 0) == (raw_[0] == 0) && (raw_[3] == 0) == (raw_[1] == 0)) {
    encoding_ = raw_[1] == 0 ? Encoding::kUtf16Little : Encoding::kUtf16Big;
  }
}

void TextReader::DecodeUtf16() {
  const auto unit = [&](std::size_t at) {
    const std::size_t low = encoding_ == Encoding::kUtf16Little ? 0 : 1;
    return static_cast<std::uint32_t>(static_cast<unsigned char>(raw_[at + low])) |
           static_cast<std::uint32_t>(static_cast<unsigned char>(raw_[at + 1 - low])) << 8U;
  };
  std::size_t at = 0;
  for (; at + 2 <= raw_.size(); at += 2) {
    std::uint32_t code = unit(at);
    if (code >= 0xd800 && code < 0xdc00) {
      if (at + 4 > raw_.size()) break;
      at += 2;
      code = 0x10000 + ((code & 0x3ffU) << 10U) + (unit(at) & 0x3ffU);
    }
    AppendUtf8(code, text_);
  }
  raw_.erase(0, at);
}

Result<bool> TextReader::Refill() {
  PS_ASSIGN(const std::size_t count, file_.Read(kBlockBytes, raw_));
  if (encoding_ == Encoding::kUnknown) DetectEncoding();
  text_.clear();
  position_ = 0;
  if (encoding_ == Encoding::kBytes) {
    text_.swap(raw_);
  } else {
    DecodeUtf16();
  }
  return count > 0;
}

Result<bool> TextReader::NextBlock(std::string_view& block) {
  PS_ASSIGN(const bool more, Refill());
  block = text_;
  return more;
}

Result<bool> TextReader::NextLine(std::string& line) {
  line.clear();
  for (bool ended = false; !ended;) {
    if (position_ == text_.size()) {
      PS_ASSIGN(const bool more, Refill());
      if (more) continue;
      if (line.empty()) return false;
      break;
    }
    if (std::exchange(after_return_, false) && text_[position_] == '\n') ++position_;
    const auto start = text_.begin() + static_cast<std::ptrdiff_t>(position_);
    const auto end =
        std::find_if(start, text_.end(), [](char c) { return c == '\n' || c == '\r' || c == 0; });
    line.append(start, end);
    ended = end != text_.end();
    if (ended && *end == 0)
      return LineError(path(), line_number_ + 1, "has a NUL byte, so it is not text");
    after_return_ = ended && *end == '\r';
    position_ = (end - text_.begin()) + (ended ? 1 : 0);
    if (line.size() > longest_line_) {
      return LineError(path(), line_number_ + 1,
                       Concat("is over the limit of ", longest_line_ >> 20U, " MiB for a row"));
    }
  }
  ++line_number_;
  if (IsUtf8(line)) return true;
  line = FromWindows1252(line);
  guessed_encoding_ = true;
  return true;
}

Result<std::string> ReadText(const Path& path, std::uint64_t max_bytes) {
  PS_ASSIGN(const InputFile file, InputFile::Open(path));
  PS_TRY(file.CheckSize(max_bytes));
  PS_ASSIGN(TextReader reader, TextReader::Open(path, max_bytes));
  std::string text;
  text.reserve(file.size() + 1);
  for (std::string line;;) {
    PS_ASSIGN(const bool more, reader.NextLine(line));
    if (!more) return text;
    text.append(line).push_back('\n');
  }
}

std::string_view Trimmed(std::string_view text) {
  constexpr std::string_view kNoBreakSpace = "\xc2\xa0";
  while (!text.empty()) {
    if (absl::ascii_isspace(text.front())) {
      text.remove_prefix(1);
    } else if (absl::ascii_isspace(text.back())) {
      text.remove_suffix(1);
    } else if (text.starts_with(kNoBreakSpace)) {
      text.remove_prefix(kNoBreakSpace.size());
    } else if (text.ends_with(kNoBreakSpace)) {
      text.remove_suffix(kNoBreakSpace.size());
    } else {
      break;
    }
  }
  return text;
}

std::string FoldedName(std::string_view name) {
  std::string folded;
  for (const char c : Trimmed(name)) {
    if (c != ' ' && c != '_' && c != '-' && c != '.') folded += absl::ascii_tolower(c);
  }
  return folded;
}

}  // namespace playspace
