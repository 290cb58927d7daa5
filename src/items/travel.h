// Components that slide, turn on a hinge or move in a box.
#pragma once

#include "items/items.h"

namespace playspace {

void MoveComponents(Items& items);
// Whether a hand has one of its components, or one is on its way to a detent or its spring's rest.
bool IsBusy(const Items& items, int item);

}  // namespace playspace
