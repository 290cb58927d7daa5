// Puts a carried item somewhere at once: after a teleport or a snap turn, or to free it.
#pragma once

#include "simulation/items/items.h"

namespace playspace {

// The pose nearest to `wanted` that the whole item can reach from the pawn's body, with none of it
// in or behind a wall. Empty if it fits nowhere about the body.
std::optional<Pose> ReachFromBody(Items& items, Pawn& pawn, int item, const Pose& wanted);

}  // namespace playspace
