// Overlaps that are forced on a body by a spawn, a mover or added geometry.
#pragma once

#include <optional>

#include "pawn/pawn.h"

namespace playspace {

// The shortest move that frees the capsule without crossing anything. Empty when it is squeezed.
std::optional<Vec3> PushOut(const Collider& collider, const Capsule& capsule);

// The actor that the body is deepest in, if any.
std::optional<ActorId> Culprit(Pawn& pawn);

// Pushes the body out. One that stays squeezed for pawn.overlap_time is put on a free spot.
void ResolveOverlap(Pawn& pawn);

}  // namespace playspace
