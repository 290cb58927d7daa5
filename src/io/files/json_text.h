// What every reader of JSON needs before and after the parser.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/file.h"

namespace playspace {

// Deeper nesting could overflow a parser's stack.
inline constexpr int kMaxNesting = 100;
Error TooDeep(const Path& file, std::int64_t line);

Status CheckJsonDepth(const Path& file, std::string_view text);
// Like ReadText. A file that is nested too deep is refused before it takes any memory.
Result<std::string> ReadJsonText(const Path& file, std::uint64_t max_bytes);

// The parser's complaint at a byte of the text, as "file:line: cause".
Error JsonError(const Path& file, std::string_view text, std::size_t byte, std::string_view what);

}  // namespace playspace
