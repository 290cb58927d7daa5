#include "simulation/math/random.h"

#include "playspace/portable_math.h"

namespace playspace {

double RandomAt(std::int64_t seed, std::int64_t index) {
  // The seed is mixed first, or the sequences of neighbouring seeds would be shifts of each other.
  const std::uint64_t start = Random(static_cast<std::uint64_t>(seed)).Bits();
  return Random(start + static_cast<std::uint64_t>(index) * Random::kStep).Between(0, 1);
}

}  // namespace playspace
