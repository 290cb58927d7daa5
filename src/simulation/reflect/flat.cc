#include "simulation/reflect/flat.h"

#include <fmt/format.h>

// Header-only, so that a cross build needs no library.
#define XXH_INLINE_ALL
#include <xxhash.h>

namespace playspace {

void FlatWriter::Grow(std::size_t more) { buffer_.resize(2 * buffer_.size() + more + 1024); }

std::uint64_t HashBytes(std::string_view bytes, std::uint64_t seed) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

std::string HashText(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

}  // namespace playspace
