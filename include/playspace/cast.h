// Rays and shapes that a host casts into a world, for pointers, weapons and placing things.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "playspace/transform.h"

namespace playspace {

// It meets scenery and items, and passes through pawns and buttons. Something that it starts in
// stops it only from going deeper.
struct Probe {
  // As for a DebugShape: centred on the pose, with `size` as the whole extent, standing along Y.
  // A sphere is `size.x` across. A capsule is `size.x` across and `size.y` high.
  enum class Kind : std::uint8_t { kRay, kSphere, kCapsule, kBox };
  Kind kind = Kind::kRay;
  Vector3 size{};
  Transform from{};
  Vector3 move{};                     // In the world: the direction times the range.
  std::uint32_t layers = 0xffffffff;  // Of the scenery that it meets. 0 meets only items.
  bool items = true;
  std::string ignore{};  // An actor, or an item with all that hangs on it.
};

struct ProbeHit {
  double distance = 0;  // That the probe moved before it touched.
  Vector3 point{};
  Vector3 normal{};  // Toward the probe.
  // For scenery. An actor need not have a name.
  std::string actor{};
  std::string tag{};
  // For an item. Both are empty for scenery.
  std::string item{};
  std::string component{};
};

}  // namespace playspace
