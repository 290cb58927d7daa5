// What rests on what, and the mass that each thing carries.
#pragma once

#include "simulation/stacking/stacks.h"

namespace playspace {

// Whether the item's centre of mass would be over its supports at that pose in the world.
bool Balances(const Stacks& stacks, int item, const Pose& pose);

// Recomputes the supports of the items in `stacks.dirty_supports`, and passes any change of load
// down to the bottom.
void UpdateLoads(Stacks& stacks);

}  // namespace playspace
