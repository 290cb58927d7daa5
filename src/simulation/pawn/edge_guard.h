#pragma once

#include "simulation/pawn/stride.h"

namespace playspace {

// Like TakeStride, but slides along the edge of a drop deeper than pawn.edge_drop instead of
// walking off it.
Stride TakeGuardedStride(const Collider& collider, const Body& body, const Vec3& move);

}  // namespace playspace
