// libFuzzer's own mutations follow coverage and addresses, so even with a fixed seed they differ
// from build to build. A check in CI has to fail or pass the same way everywhere.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "simulation/math/random.h"

namespace playspace::fuzz {

inline void EditBytes(std::string& bytes, Random& random) {
  constexpr auto kNumbers = std::to_array<std::string_view>(
      {"0", "-1", "1e-320", "1e39", "1e999", "nan", "65536", "2147483648", "18446744073709551615"});
  const auto below = [&](std::size_t count) -> std::size_t {
    return random.Below(static_cast<int>(count));
  };
  const std::size_t at = below(bytes.size() + 1);
  const std::size_t length = 1 + below(16);
  const std::size_t number = std::min(bytes.find_first_of("0123456789", at), bytes.size());
  const std::size_t digits = bytes.find_first_not_of("0123456789.", number) - number;
  switch (below(4)) {
    case 0: bytes.replace(at, 1, 1, static_cast<char>(below(256))); break;
    case 1: bytes.erase(at, length); break;
    case 2: bytes.insert(at, bytes.substr(below(bytes.size() + 1), length)); break;
    default: bytes.replace(number, digits, kNumbers.at(below(kNumbers.size())));
  }
}

inline std::string Mutant(std::string bytes, Random& random) {
  for (int edits = 1 + random.Below(3); edits > 0; --edits) EditBytes(bytes, random);
  return bytes;
}

}  // namespace playspace::fuzz
