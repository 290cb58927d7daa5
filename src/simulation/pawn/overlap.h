// Depenetration: resolves overlaps that a spawn, a mover or added geometry forces on a body.
#pragma once

#include <optional>

#include "simulation/pawn/pawn.h"

namespace playspace {

// The shortest move that frees the capsule without crossing a surface. Empty if there is none, as
// when the capsule is squeezed.
std::optional<Vec3> PushOut(const Collider& collider, const Capsule& capsule);

// The actor that the body is deepest in, if any.
std::optional<ActorId> OverlappedActor(Pawn& pawn);

// Pushes the body out of any overlap. A body that stays squeezed for pawn.overlap_time is moved to
// a free spot.
void ResolveOverlap(Pawn& pawn);
// The same after the items have moved, except that a squeezed body waits for the next tick.
void ResolveLateOverlap(Pawn& pawn);

}  // namespace playspace
