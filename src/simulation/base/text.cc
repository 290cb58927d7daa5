#include "simulation/base/text.h"

#include <fmt/format.h>
#include <utf8.h>

#include <array>
#include <charconv>

namespace playspace {
namespace {

// The bytes in the first character, or 0 if that character is malformed or not safe to show.
std::size_t PrintableLength(std::string_view text) {
  constexpr std::size_t kLongestCharacter = 4;
  text = text.substr(0, kLongestCharacter);
  if (utf8::find_invalid(text.begin(), text.end()) == text.begin()) return 0;
  auto end = text.begin();
  const std::uint32_t point = utf8::unchecked::next(end);
  const bool control = (point < ' ' && point != '\n') || (point >= 0x7f && point < 0xa0);
  const bool banned_in_xml = point == 0xfffe || point == 0xffff;
  return control || banned_in_xml ? 0 : end - text.begin();
}

template <class Number>
std::string Shortest(Number number) {
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr};
}

}  // namespace

std::string ShortestText(double number) { return Shortest(number); }
std::string ShortestText(float number) { return Shortest(number); }

std::string ShortestText(const Vector3& vector, std::string_view separator) {
  return fmt::format("{1}{0}{2}{0}{3}", separator, Shortest(vector.x), Shortest(vector.y),
                     Shortest(vector.z));
}

std::string Printable(std::string_view text) {
  std::string printable;
  while (!text.empty()) {
    const std::size_t length = PrintableLength(text);
    printable += length > 0 ? text.substr(0, length) : "?";
    text.remove_prefix(length > 0 ? length : 1);
  }
  return printable;
}

std::string Count(std::int64_t count, std::string_view thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

}  // namespace playspace
