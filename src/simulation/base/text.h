#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace playspace {

// Names come from files. This puts "?" for whatever could drive a terminal or break a document:
// control characters other than a line end, and bytes that are not UTF-8.
std::string Printable(std::string_view text);

// "1 case", "2 cases".
std::string Count(std::int64_t count, std::string_view thing);

}  // namespace playspace
