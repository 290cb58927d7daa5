// What a pawn that stands on or hangs from an item does to it.
#pragma once

#include "simulation/items/items.h"

namespace playspace {

// The root of the item that the actor is a part of, or -1.
int RootUnder(const Items& items, ActorId actor);
// Adds the pawn to the step as a rider, and wakes what it has just left.
void AddPawnWeight(Items& items, Pawn& pawn);

}  // namespace playspace
