// Numbers in text, correctly rounded and whatever the process's locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "playspace/result.h"

namespace playspace {

// Empty unless the whole text is a number. It may start with a plus sign.
std::optional<double> ParseDouble(std::string_view text);
std::optional<float> ParseFloat(std::string_view text);
// The number times 10^power_of_ten, rounded to the nearest integer with no floating-point error.
// Empty if the text is not a number or the result does not fit.
std::optional<std::int64_t> ParseScaled(std::string_view text, int power_of_ten);

// Nanoseconds as exact decimal seconds.
std::string SecondsText(std::int64_t ns);

// Rewrites one file's numbers, as a spreadsheet in any locale saves them, in plain form. A file has
// one decimal mark: "1,234" among numbers with points could mean two things, and is an error.
class NumberStyle {
 public:
  // The number with a decimal point and no grouping. The view is valid until the next call.
  Result<std::string_view> Plain(std::string_view text);

 private:
  char decimal_mark_ = 0;
  std::string plain_;
};

}  // namespace playspace
