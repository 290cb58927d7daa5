// A buffer view that meshoptimizer has compressed, as EXT_ and KHR_meshopt_compression describe it.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "playspace/result.h"

namespace playspace {

struct MeshoptView {
  std::span<const unsigned char> bytes;
  std::int64_t count = 0;   // Of elements.
  std::int64_t stride = 0;  // The bytes in an element.
  std::string mode;
  std::string filter;
};

Result<std::vector<unsigned char>> DecodeMeshopt(const MeshoptView& view);

}  // namespace playspace
