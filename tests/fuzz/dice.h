// A fuzzer's bytes, read as a run of choices. When they are used up, every choice is the first.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/math/random.h"

namespace playspace::fuzz {

class Dice {
 public:
  explicit Dice(std::string_view bytes) : rest_(bytes) {}

  bool empty() const { return rest_.empty(); }

  template <class T>
  T Bits() {
    T value{};
    const std::size_t size = rest_.copy(reinterpret_cast<char*>(&value), sizeof value);
    rest_.remove_prefix(size);
    return value;
  }

  int Below(std::size_t count) {
    return static_cast<int>((count > 256 ? Bits<std::uint16_t>() : Bits<std::uint8_t>()) % count);
  }

  const auto& Pick(const auto& list) { return list[Below(list.size())]; }

  // Mostly of the size of a room, since that is what gets past a check.
  double Number() {
    using Limits = std::numeric_limits<double>;
    constexpr auto kEdges =
        std::to_array<double>({0, 1, 1e-320, 1e-160, 1e-9, 1e-3, 90, 999, 1e6, 1e9, 1e300,
                               Limits::infinity(), Limits::quiet_NaN()});
    switch (Below(16)) {
      case 13:
      case 14: return Pick(kEdges);
      case 12: return -Pick(kEdges);
      case 15: return Bits<double>();
      case 10:
      case 11: return Bits<std::int8_t>() / 2.0;
      default: return Bits<std::int8_t>() / 128.0;
    }
  }

  // Mostly small, for the same reason.
  std::int64_t Integer() {
    switch (Below(16)) {
      case 12: return Bits<std::int8_t>();
      case 13: return Bits<std::int32_t>();
      case 14: return Bits<std::int64_t>();
      case 15: return static_cast<std::int64_t>((std::uint64_t{1} << Below(64)) - Below(2));
      case 9:
      case 10:
      case 11: return Below(8);
      default: return 0;
    }
  }

 private:
  std::string_view rest_;
};

// Seeds for a reader that takes its bytes as dice.
inline std::vector<std::string> Throws(int count, std::size_t length) {
  Random random(1);
  std::vector<std::string> throws(count, std::string(length, 0));
  for (std::string& bytes : throws) {
    for (char& byte : bytes) byte = static_cast<char>(random.Below(256));
  }
  return throws;
}

}  // namespace playspace::fuzz
