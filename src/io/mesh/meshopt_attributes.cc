#include "io/mesh/meshopt_attributes.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace playspace {
namespace {

using Stream = std::span<const unsigned char>;

constexpr std::size_t kGroupSize = 16;
constexpr std::size_t kLongestBlock = 256;
constexpr std::size_t kShortestTail = 24;

// The deltas of one byte of the element, over a block.
using Deltas = std::array<unsigned char, kLongestBlock>;

// Takes bytes off the front. Empty if there are too few.
Stream TakeBytes(Stream& rest, std::size_t count) {
  if (count > rest.size()) return {};
  const Stream taken = rest.first(count);
  rest = rest.subspan(count);
  return taken;
}

unsigned TwoBitsAt(Stream packed, std::size_t index) {
  return static_cast<unsigned>(packed[index / 4] >> (index % 4 * 2)) & 3U;
}

// A delta with all its bits set is a sentinel: the real one follows the group, as a whole byte.
bool ReadGroup(Stream& rest, unsigned bits, std::span<unsigned char> deltas) {
  if (bits == 0) return true;
  const Stream packed = TakeBytes(rest, kGroupSize * bits / 8);
  if (packed.empty()) return false;
  const unsigned sentinel = (1U << bits) - 1;
  for (std::size_t i = 0; i < kGroupSize; ++i) {
    const std::size_t shift = bits == 1 ? i % 8 : 8 - bits - i * bits % 8;
    deltas[i] = static_cast<unsigned>(packed[i * bits / 8] >> shift) & sentinel;
    if (bits == 8 || deltas[i] != sentinel) continue;
    const Stream whole = TakeBytes(rest, 1);
    if (whole.empty()) return false;
    deltas[i] = whole[0];
  }
  return true;
}

bool ReadDeltas(Stream& rest, unsigned control, std::size_t count, Deltas& deltas) {
  constexpr unsigned kAllZero = 2;
  constexpr unsigned kLiteral = 3;
  constexpr std::array<unsigned, 5> kBits = {0, 1, 2, 4, 8};
  deltas.fill(0);
  if (control == kAllZero) return true;
  const std::size_t groups = (count + kGroupSize - 1) / kGroupSize;
  const Stream first = TakeBytes(rest, control == kLiteral ? count : (groups + 3) / 4);
  if (first.empty()) return false;
  if (control == kLiteral) {
    std::copy(first.begin(), first.end(), deltas.begin());
    return true;
  }
  for (std::size_t group = 0; group < groups; ++group) {
    if (!ReadGroup(rest, kBits.at(control + TwoBitsAt(first, group)),
                   std::span(deltas).subspan(group * kGroupSize)))
      return false;
  }
  return true;
}

// Adds zigzag deltas to each lane of `bits` bits.
std::uint32_t AddInLanes(std::uint32_t last, std::uint32_t deltas, unsigned bits) {
  const std::uint32_t mask = (1U << bits) - 1;
  std::uint32_t sum = 0;
  for (unsigned shift = 0; shift < 32; shift += bits) {
    const std::uint32_t zigzag = deltas >> shift & mask;
    const std::uint32_t delta = (zigzag & 1U) != 0 ? ~(zigzag >> 1U) : zigzag >> 1U;
    sum |= (((last >> shift) + delta) & mask) << shift;
  }
  return sum;
}

// A channel is four bytes of the element. Its mode says how they follow from the last element's.
std::uint32_t NextInChannel(unsigned mode, std::uint32_t last, std::uint32_t deltas) {
  if (mode < 2) return AddInLanes(last, deltas, mode == 0 ? 8 : 16);
  return last ^ std::rotr(deltas, static_cast<int>(mode >> 4U));
}

}  // namespace

bool DecodeMeshoptVersion1(Stream stream, std::size_t stride, std::span<unsigned char> plain) {
  const std::size_t channels = stride / 4;
  const std::size_t padded_tail = std::max(stride + channels, kShortestTail);
  if (stream.size() <= padded_tail) return false;
  const Stream modes = stream.last(channels);
  if (std::any_of(modes.begin(), modes.end(),
                  [](unsigned mode) { return mode >= 2 && (mode & 15U) != 2; }))
    return false;
  std::array<std::uint32_t, 64> last{};
  std::memcpy(last.data(), stream.last(stride + channels).data(), stride);

  Stream rest = stream.subspan(1, stream.size() - 1 - padded_tail);
  const std::size_t block_size = std::min(8192 / stride / kGroupSize * kGroupSize, kLongestBlock);
  for (std::size_t first = 0; first < plain.size() / stride; first += block_size) {
    const std::size_t count = std::min(block_size, plain.size() / stride - first);
    const Stream controls = TakeBytes(rest, channels);
    if (controls.empty()) return false;
    for (std::size_t channel = 0; channel < channels; ++channel) {
      std::array<Deltas, 4> bytes{};
      for (std::size_t i = 0; i < bytes.size(); ++i) {
        if (!ReadDeltas(rest, TwoBitsAt(controls, 4 * channel + i), count, bytes.at(i)))
          return false;
      }
      for (std::size_t i = 0; i < count; ++i) {
        const std::array deltas = {bytes[0].at(i), bytes[1].at(i), bytes[2].at(i), bytes[3].at(i)};
        std::uint32_t& value = last.at(channel);
        value = NextInChannel(modes[channel], value, std::bit_cast<std::uint32_t>(deltas));
        std::memcpy(&plain[(first + i) * stride + 4 * channel], &value, sizeof value);
      }
    }
  }
  return rest.empty();
}

}  // namespace playspace
