#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "playspace/transform.h"

namespace playspace {

// Appends triangles that cover a polygon, which need be neither convex nor quite flat.
void Triangulate(std::span<const Vector3> vertices, std::span<const std::uint32_t> polygon,
                 std::vector<std::uint32_t>& indices);

}  // namespace playspace
