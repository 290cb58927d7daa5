// Text as people save it: UTF-8 with or without a byte-order mark, UTF-16 or Windows-1252, with
// any line ends. It comes out as UTF-8.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "io/files/file.h"

namespace playspace {

class TextReader {
 public:
  static Result<TextReader> Open(const Source& source, std::uint64_t longest_line);

  // The next line without its end. False after the last.
  Result<bool> NextLine(std::string& line);
  // The next block of text, for use instead of NextLine. Line ends and Windows-1252 are not
  // converted. False after the last.
  Result<bool> NextBlock(std::string_view& block);

  const Path& path() const { return file_.path(); }
  std::int64_t line_number() const { return line_number_; }
  // Whether any line so far was read as Windows-1252.
  bool guessed_encoding() const { return guessed_encoding_; }
  double progress() const { return file_.progress(); }
  Error ErrorHere(std::string_view cause) const { return LineError(path(), line_number_, cause); }

 private:
  enum class Encoding : std::uint8_t { kUnknown, kBytes, kUtf16Little, kUtf16Big };

  TextReader(InputFile file, std::uint64_t longest_line)
      : file_(std::move(file)), longest_line_(longest_line) {}
  // Reads and decodes the next block. False at the end of the file.
  Result<bool> Refill();
  void DetectEncoding();
  void DecodeUtf16();

  InputFile file_;
  std::uint64_t longest_line_;
  Encoding encoding_ = Encoding::kUnknown;
  std::string raw_;
  std::string text_;
  std::size_t position_ = 0;
  std::int64_t line_number_ = 0;
  bool after_return_ = false;
  bool guessed_encoding_ = false;
};

// The whole file, with "\n" after each line.
Result<std::string> ReadText(const Source& source, std::uint64_t max_bytes);

// The text without white space at either end, no-break spaces included.
std::string_view Trimmed(std::string_view text);

// A name without case or separators, for matching: "Head PX" and "head_px" are both "headpx".
std::string FoldedName(std::string_view name);

}  // namespace playspace
