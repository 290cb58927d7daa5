// Seeded random numbers that are the same everywhere, which <random>'s distributions are not.
#pragma once

#include <cstdint>

namespace playspace {

// SplitMix64. Draw once per statement: compilers order the arguments of a call differently.
class Random {
 public:
  static constexpr std::uint64_t kStep = 0x9e3779b97f4a7c15U;

  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t Bits() {
    std::uint64_t mixed = state_ += kStep;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
  }
  // In [low, high).
  double Between(double low, double high) {
    return low + (high - low) * (static_cast<double>(Bits() >> 11U) * 0x1p-53);
  }
  int Below(int count) { return static_cast<int>(Bits() % static_cast<std::uint64_t>(count)); }
  bool Chance(double probability) { return Between(0, 1) < probability; }

 private:
  std::uint64_t state_;
};

}  // namespace playspace
