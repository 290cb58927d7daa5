// Version 1 of meshopt's attribute stream, from appendix A of KHR_meshopt_compression. It is our
// own decoder because meshoptimizer reads it only from release 0.23, which no Debian has.
#pragma once

#include <cstddef>
#include <span>

namespace playspace {

// The stream's first byte.
inline constexpr unsigned char kMeshoptVersion1 = 0xa1;

// Fills `plain` with elements of `stride` bytes, a multiple of 4 up to 256. False if the stream is
// invalid.
bool DecodeMeshoptVersion1(std::span<const unsigned char> stream, std::size_t stride,
                           std::span<unsigned char> plain);

}  // namespace playspace
