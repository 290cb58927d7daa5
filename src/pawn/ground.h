// What a body can stand on: a walkable slope, a ledge, a wedge between steep slopes, or, on foot,
// a steep bank whose top is within a step.
#pragma once

#include <optional>

#include "pawn/collider.h"

namespace playspace {

// What carries the body exactly where it is. Banks do not count.
Ground FindGround(const Collider& collider, const Body& body);

// The body, standing on what is at most `reach` below it. `body.ground` is what it last stood on.
std::optional<Body> Drop(const Collider& collider, const Body& body, double reach);

}  // namespace playspace
