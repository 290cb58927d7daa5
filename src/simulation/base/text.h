#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "playspace/transform.h"

namespace playspace {

// Makes text from a file safe for a terminal or a document. Control characters other than a line
// end, and bytes that are not UTF-8, become "?".
std::string Printable(std::string_view text);

// The shortest text that reads back as the same number. Our files write numbers this way.
std::string ShortestText(double number);
std::string ShortestText(float number);
std::string ShortestText(const Vector3& vector, std::string_view separator = ", ");

// A count with its noun: "1 case", "2 cases".
std::string Count(std::int64_t count, std::string_view thing);

}  // namespace playspace
