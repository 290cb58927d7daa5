// Items in hands. A carried item is still a rigid body: it is given the velocity that takes it to
// the hand, and the world may stop it.
#pragma once

#include "simulation/items/items.h"

namespace playspace {

void CarryItems(Items& items);
// Gives the items that were released in this tick their throw velocity.
void ThrowItems(Items& items);
// Drops the items of players who have left, or who have possessed another pawn.
void DropForAbsentPlayers(Items& items);
// Records each hand's position and velocity for the next tick. Call at the very end of a tick.
void RememberHands(Items& items);

}  // namespace playspace
