// Items in hands: where the hands want each one to be. weight.h takes it there.
#pragma once

#include "simulation/items/items.h"

namespace playspace {

void CarryItems(Items& items);
// Gives the items that were released in this tick their throw velocity.
void ThrowItems(Items& items);
// Drops the items of players who have left, or who have possessed another pawn.
void DropForAbsentPlayers(Items& items);
// Tells each pawn how much its hands carry.
void WeighLoads(Items& items);
// Puts the solid hands on what they hold, once it has moved.
void KeepHandsOnItems(Items& items);
// Records each hand's position and velocity for the next tick. Call at the very end of a tick.
void RememberHands(Items& items);

}  // namespace playspace
