// What a puppet has come up against that random input would seldom get past.
#pragma once

#include <cstdint>

#include <vector>
#include "math/vector.h"
#include "playspace/world.h"

namespace playspace {

enum class Feature : std::uint8_t {
  kNone,
  kEdge,
  kLowWall,
  kClimbable,
  kSeat,
  kThing,
  kHolding,
  kRope
};

// A component or a button, and where a hand should come to it from.
struct Handle {
  Vec3 place;
  Vec3 approach;
};

// In tracking space.
struct Prospect {
  Feature feature = Feature::kNone;
  Vec3 way;
  std::vector<Handle> handles{};
  bool has_actions = false;  // So more buttons are worth pressing.
};

Prospect ProspectOf(World& world);

}  // namespace playspace
