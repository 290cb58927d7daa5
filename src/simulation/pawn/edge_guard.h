#pragma once

#include "pawn/stride.h"

namespace playspace {

// A stride that slides along the edge of a drop, where a plain one would go over it.
Stride TakeGuardedStride(const Collider& collider, const Body& body, const Vec3& move);

}  // namespace playspace
