// What every reader of JSON needs before and after the parser. Comments are allowed throughout.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "io/files/file.h"

namespace playspace {

// Deeper nesting could overflow a parser's stack.
inline constexpr int kMaxNesting = 100;
Error TooDeep(const Path& file, std::int64_t line);

enum class JsonKind : std::uint8_t { kOther, kObject, kListOfObjects };
// Tells JSON from other text by its first brackets, so the text may be cut short or wrong later on.
// An empty list counts as a list of objects, if nothing follows it.
JsonKind JsonKindOf(std::string_view text);

// Refuses nesting over the limit. It stops at a syntax error, which the caller's parser reports.
Status CheckJsonDepth(const Path& file, std::string_view text);
// ReadText and CheckJsonDepth. A large file is checked before it is read into memory.
Result<std::string> ReadJsonText(const Source& file, std::uint64_t max_bytes);

// The parser's error at a byte of the text, as "file:line: cause".
Error JsonError(const Path& file, std::string_view text, std::size_t byte, std::string_view what);

}  // namespace playspace
