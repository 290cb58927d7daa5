// Ground detection. A body can stand on a walkable slope, on a ledge, or wedged between steep
// slopes. While walking, it can also stand on a bank: a steep face whose top is within step height.
#pragma once

#include <optional>

#include "simulation/pawn/collider.h"

namespace playspace {

// The ground that supports the body where it is, without moving it. Banks do not count.
Ground FindGround(const Collider& collider, const Body& body);

// The same for a body whose downward sweep has just ended in that hit.
Ground GroundAt(const Collider& collider, const Body& body, const Hit& hit);

// Sweeps the body down by at most `reach` metres and returns it standing, or nothing if there is no
// ground. `body.ground` is what it last stood on.
std::optional<Body> SweepToGround(const Collider& collider, const Body& body, double reach);

}  // namespace playspace
