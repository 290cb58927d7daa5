#include "io/files/text_reader.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "simulation/base/try.h"

namespace playspace {
namespace {

constexpr std::size_t kBlockBytes = 1U << 16U;

// Has no branch, so that it vectorises. Nearly every line of a large mesh is ASCII.
bool IsAscii(std::string_view text) {
  unsigned char bits = 0;
  for (const char c : text) bits |= static_cast<unsigned char>(c);
  return bits < 0x80;
}

// Overlong forms, surrogates and values past U+10FFFF count as UTF-8. Java and some databases write
// them, and reading such a line as Windows-1252 would garble the rest of it.
bool IsUtf8(std::string_view text) {
  if (IsAscii(text) || utf8::is_valid(text.begin(), text.end())) return true;
  // Each lead byte that can start such a sequence is swapped for one of its length that cannot.
  constexpr std::string_view kLeads = "\xc0\xc1\xe0\xed\xf0\xf4\xf5\xf6\xf7";
  constexpr std::string_view kSwaps = "\xc2\xc2\xe1\xe1\xf1\xf1\xf1\xf1\xf1";
  std::string swapped(text);
  for (char& c : swapped) {
    if (const std::size_t at = kLeads.find(c); at != std::string_view::npos) c = kSwaps[at];
  }
  return utf8::is_valid(swapped.begin(), swapped.end());
}

// Windows-1252 is what Excel saves as plain "CSV" in the West. It is Latin-1, except for the 32
// bytes from 0x80.
std::string FromWindows1252(std::string_view text) {
  constexpr std::u16string_view kFrom0x80 = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
  static_assert(kFrom0x80.size() == 32);
  std::string converted;
  for (const char c : text) {
    const std::uint32_t byte = static_cast<unsigned char>(c);
    utf8::unchecked::append(byte - 0x80 < kFrom0x80.size() ? kFrom0x80[byte - 0x80] : byte,
                            std::back_inserter(converted));
  }
  return converted;
}

}  // namespace

Result<TextReader> TextReader::Open(const Source& source, std::uint64_t longest_line) {
  PS_ASSIGN(InputFile file, InputFile::Open(source));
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

// Broken surrogates are not refused. A trail alone is encoded as it is, and whatever follows a lead
// is taken as its trail. Names in scenes are hashed, so this reading has to stay.
void TextReader::DecodeUtf16() {
  const std::size_t low = encoding_ == Encoding::kUtf16Little ? 0 : 1;
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(raw_[at]); };
  std::u16string units(raw_.size() / 2, 0);
  bool after_lead = false;
  for (std::size_t i = 0; i < units.size(); ++i) {
    const unsigned unit = byte(2 * i + low) | byte(2 * i + 1 - low) << 8U;
    units[i] = static_cast<char16_t>(after_lead ? 0xdc00U | (unit & 0x3ffU) : unit);
    after_lead = units[i] >= 0xd800 && units[i] < 0xdc00;
  }
  if (after_lead) units.pop_back();  // Its trail is in the next block.
  utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text_));
  raw_.erase(0, 2 * units.size());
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
                       fmt::format("is over the limit of {} MiB for a row", longest_line_ >> 20U));
    }
  }
  ++line_number_;
  if (IsUtf8(line)) return true;
  line = FromWindows1252(line);
  guessed_encoding_ = true;
  return true;
}

Result<std::string> ReadText(const Source& source, std::uint64_t max_bytes) {
  PS_ASSIGN(const InputFile file, InputFile::Open(source));
  PS_TRY(file.CheckSize(max_bytes));
  PS_ASSIGN(TextReader reader, TextReader::Open(source, max_bytes));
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
