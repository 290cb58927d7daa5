// Components that slide, turn on a hinge or move in a box.
#pragma once

#include "items/items.h"

namespace playspace {

// Those of fixed items move before the rigid bodies do, which they push. The rest move afterwards,
// once it is known where their items are.
void MoveComponents(Items& items, bool fixed);
// Whether a hand has one of its components, or one is on its way to a detent or its spring's rest.
bool IsBusy(const Items& items, int item);

}  // namespace playspace
