#include "io/files/numbers.h"

#include <absl/strings/ascii.h>
#include <absl/strings/charconv.h>
#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "simulation/base/limits.h"
#include "simulation/base/nearest_name.h"

namespace playspace {
namespace {

template <class Number>
std::optional<Number> Parse(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Number value = 0;
  const auto [end, error] = absl::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc::invalid_argument || end != text.data() + text.size()) return std::nullopt;
  // Out of range, Abseil leaves zero or the largest number, which is near enough.
  return value;
}

}  // namespace

std::optional<double> ParseDouble(std::string_view text) { return Parse<double>(text); }
std::optional<float> ParseFloat(std::string_view text) { return Parse<float>(text); }

std::optional<std::int64_t> ParseScaled(std::string_view text, int power_of_ten) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if (const std::size_t e = text.find_first_of("eE"); e != std::string_view::npos) {
    const std::optional<double> exponent = ParseDouble(text.substr(e + 1));
    if (!exponent || !(*exponent > -400 && *exponent < 400)) return std::nullopt;
    power_of_ten += static_cast<int>(*exponent);
    text = text.substr(0, e);
  }
  const std::size_t point = std::min(text.find('.'), text.size());
  std::string digits(text);
  digits.erase(point, 1);
  if (digits.empty() || !std::all_of(digits.begin(), digits.end(), absl::ascii_isdigit)) {
    return std::nullopt;
  }
  const auto whole_digits = static_cast<std::int64_t>(point) + power_of_ten;
  const auto digit = [&](std::int64_t at) {
    return at >= 0 && at < static_cast<std::int64_t>(digits.size()) ? digits[at] - '0' : 0;
  };
  std::int64_t value = 0;
  for (std::int64_t at = 0; at < whole_digits; ++at) {
    if (value > (std::numeric_limits<std::int64_t>::max() - 10) / 10) return std::nullopt;
    value = value * 10 + digit(at);
  }
  if (digit(whole_digits) >= 5) ++value;
  return negative ? -value : value;
}

std::string SecondsText(std::int64_t ns) {
  const auto size = ns < 0 ? 0 - static_cast<std::uint64_t>(ns) : static_cast<std::uint64_t>(ns);
  std::string text =
      fmt::format("{}{}.{:09}", ns < 0 ? "-" : "", size / kSecondNs, size % kSecondNs);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

Result<std::string_view> NumberStyle::Plain(std::string_view text) {
  const std::string_view given = text;
  if (std::any_of(text.begin(), text.end(), [](char c) { return (c & 0x80) != 0; })) {
    // A typographic minus, and the no-break spaces that group thousands.
    plain_ =
        absl::StrReplaceAll(std::string(text), {{"\u2212", "-"}, {"\u00a0", ""}, {"\u202f", ""}});
    text = plain_;
  }
  const std::size_t last = text.find_last_of(".,");
  if (last == std::string_view::npos) return text;
  const char mark = text[last];
  if (decimal_mark_ != 0 && mark != decimal_mark_) {
    return Error{
        fmt::format("{} could be a decimal or a thousands separator, since other numbers use "
                    "\"{}\"; save the file without thousands separators",
                    Quoted(given), decimal_mark_)};
  }
  decimal_mark_ = mark;
  if (mark == '.' && text.find(',') == std::string_view::npos) return text;
  plain_ = std::string(text);
  std::erase(plain_, mark == '.' ? ',' : '.');
  std::replace(plain_.begin(), plain_.end(), ',', '.');
  return std::string_view(plain_);
}

}  // namespace playspace
