// Affordances: things near the bot that need a deliberate action, which random input would seldom
// hit on.
#pragma once

#include <cstdint>

#include <vector>
#include "playspace/world.h"
#include "simulation/math/vector.h"

namespace playspace {

enum class Feature : std::uint8_t {
  kNone,
  kEdge,
  kLowWall,
  kClimbable,
  kSeat,
  kInteractable,
  kHolding,
  kRope,
  kPushable,  // A crate or a door that is in the way, and may yield.
};

// A component, button or interactable to reach for, and the point from which the hand approaches.
struct ReachTarget {
  Vec3 place;
  Vec3 approach;
};

// The direction and the targets are in tracking space.
struct Affordance {
  Feature feature = Feature::kNone;
  Vec3 direction;
  std::vector<ReachTarget> targets{};
  bool has_actions = false;  // The scene has actions, so more buttons are worth pressing.
};

Affordance AffordanceOf(World& world);

}  // namespace playspace
