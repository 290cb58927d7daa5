// A world as a plain list of shapes: what the report shows, and what an engine can draw to debug.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "playspace/transform.h"

namespace playspace {

// Two-sided, and not always closed.
struct Triangles {
  std::vector<Vector3> vertices{};
  std::vector<std::uint32_t> indices{};  // Three to a triangle.
};

struct DebugShape {
  // The first four are centred on the pose, have `size` as their whole extent, and stand along Y.
  // A line goes from the pose to `size`, in its frame.
  enum class Kind : std::uint8_t { kSphere, kBox, kCapsule, kCylinder, kLine, kMesh };
  Kind kind = Kind::kSphere;
  std::string label{};      // Such as "player0/head". Not unique.
  std::uint32_t color = 0;  // 0xRRGGBBAA
  Transform pose{};
  Vector3 size{};
  // Never changes, so for as long as it is held its address can name a copy on the GPU.
  std::shared_ptr<const Triangles> mesh{};
};

enum class Drawn : std::uint8_t {
  kAll,
  kFixed,   // What is as the scene has it. It changes only when a command moves or removes a part.
  kMoving,  // The rest.
};

}  // namespace playspace
