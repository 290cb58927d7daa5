// What a puppet has come up against that random input would seldom get past.
#pragma once

#include <cstdint>

#include "math/vector.h"
#include "playspace/world.h"

namespace playspace {

enum class Feature : std::uint8_t { kNone, kEdge, kLowWall, kClimbable, kSeat, kThing, kHolding };

struct Prospect {
  Feature feature = Feature::kNone;
  Vec3 way;  // Toward it, in tracking space. For an item or a button, where it is.
};

Prospect ProspectOf(World& world);

}  // namespace playspace
