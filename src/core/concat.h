// Builds a message from text and numbers. Abseil's StrCat would round a number to six digits, and
// is not there when the simulation is cross-built.
#pragma once

#include <concepts>
#include <string>
#include <string_view>

#include "core/field_table.h"

namespace playspace {

template <class... Parts>
std::string Concat(const Parts&... parts) {
  std::string text;
  const auto append = [&text]<class Part>(const Part& part) {
    if constexpr (std::floating_point<Part>) {
      text += ShortestText(part);
    } else if constexpr (std::integral<Part> && !std::same_as<Part, char>) {
      text += std::to_string(part);
    } else {
      text += part;
    }
  };
  (append(parts), ...);
  return text;
}

}  // namespace playspace
