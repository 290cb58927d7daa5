// Keeps each item's supports and load up to date, and acts on them.
#pragma once

#include "simulation/stacking/stacks.h"

namespace playspace {

// Whether the item's centre of mass would be over its supports at that pose in the world.
bool Balances(const Stacks& stacks, int item, const Pose& pose);

// Weighs the stacks of the items in `stacks.changed` now, and those of awake items ten times a
// second. So a stack that sleeps costs nothing.
void UpdateLoads(Stacks& stacks);

}  // namespace playspace
