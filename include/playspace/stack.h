// Boxes that snap, bear loads and crush, as of the last tick. docs/stacking.md describes them.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "playspace/transform.h"

namespace playspace {

struct SupportView {
  std::string item{};
  double share = 0;  // Of this box and its load.
};

struct BoxView {
  std::vector<SupportView> rests_on{};
  double load = 0;       // The kilograms on top of it.
  Vector3 crush{};       // Along each of its own axes, from 0 to 1.
  bool crushed = false;  // It has borne its crushed load. For highlighting.
};

// In the item's frame. The spans last until the world next changes.
struct CrushMesh {
  std::span<const std::array<float, 3>> vertices{};
  std::span<const std::array<float, 3>> normals{};
  std::span<const std::uint32_t> indices{};  // These never change.
  std::uint64_t revision = 0;                // Upload again when it is another than last time.
};

// Where a box would go if it were let go now.
struct SnapPreview {
  Transform pose{};
  std::string onto{};
};

// Of everything that rests on an item, directly or not.
struct StackSummary {
  int boxes = 0;
  double height = 0;  // Above the item's top.
  double mass = 0;
  Vector3 centre_of_mass{};  // In the item's frame.
  std::vector<std::string> crushed{};
};

}  // namespace playspace
