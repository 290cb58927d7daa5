// Just enough of protobuf's wire format for a recording's frames. The layer cannot link protobuf:
// that ends a process in which a second copy, such as the game's, registers the same schema.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace playspace::api_layer {

inline void PutVarint(std::uint64_t value, std::string& bytes) {
  for (; value >= 0x80; value >>= 7U) bytes += static_cast<char>(value | 0x80U);
  bytes += static_cast<char>(value);
}

inline std::uint64_t ToZigzag(std::uint64_t value) { return (value << 1U) ^ (0 - (value >> 63U)); }
inline std::uint64_t FromZigzag(std::uint64_t code) { return (code >> 1U) ^ (0 - (code & 1U)); }

inline void PutField(unsigned number, std::uint64_t value, std::string& message) {
  PutVarint(number << 3U, message);
  PutVarint(value, message);
}

inline void PutField(unsigned number, std::string_view value, std::string& message) {
  PutVarint(number << 3U | 2U, message);
  PutVarint(value.size(), message);
  message += value;
}

// These take from the front of `bytes`, and return false if it is not there.
inline bool TakeVarint(std::string_view& bytes, std::uint64_t& value) {
  value = 0;
  for (unsigned shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
    const auto byte = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    value |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) return true;
  }
  return false;
}

// A chunk has only varints and runs of bytes. A varint gives an empty `value`.
inline bool TakeField(std::string_view& bytes, std::uint64_t& number, std::string_view& value) {
  std::uint64_t tag = 0;
  std::uint64_t size = 0;
  if (!TakeVarint(bytes, tag) || !TakeVarint(bytes, size)) return false;
  if ((tag & 7U) == 0) size = 0;
  if ((tag & 5U) != 0 || size > bytes.size()) return false;
  number = tag >> 3U;
  value = bytes.substr(0, size);
  bytes.remove_prefix(size);
  return true;
}

}  // namespace playspace::api_layer
