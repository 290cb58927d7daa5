// Items in hands. A carried item is still a rigid body: it is given the velocity that takes it to
// the hand, and the world may stop it.
#pragma once

#include "items/items.h"

namespace playspace {

void CarryItems(Items& items);
// Gives what was let go of in this tick its velocity.
void ThrowItems(Items& items);
// Whoever has left, or has gone to another pawn, drops what they held.
void DropForAbsentPlayers(Items& items);
// At the very end of a tick.
void RememberHands(Items& items);

}  // namespace playspace
