// Components that slide, turn on a hinge or move in a box.
#pragma once

#include "simulation/items/items.h"

namespace playspace {

// Moves the components of either the fixed or the loose items. Fixed items' components move before
// the rigid bodies, which they push. The others move afterwards, once their items' poses are known.
// One that swings is only told what its hand wants, and the next step moves it.
void MoveComponents(Items& items, bool fixed);
// Whether a hand holds one of the item's components, or one is still moving to a detent or to its
// spring's rest position.
bool IsBusy(const Items& items, int item);

}  // namespace playspace
