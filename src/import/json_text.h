// What every reader of JSON needs before and after the parser.
#pragma once

#include <string>
#include <string_view>

#include "core/file.h"

namespace playspace {

// Fails for nesting that could overflow a parser's stack.
Status CheckJsonDepth(const Path& file, std::string_view text);

// The parser's complaint at a byte of the text, as "file:line: cause".
Error JsonError(const Path& file, std::string_view text, std::size_t byte, std::string_view what);

}  // namespace playspace
