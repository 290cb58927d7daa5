// What rests on what, and the mass that each thing carries.
#pragma once

#include "stacking/stacks.h"

namespace playspace {

// Whether, at that pose, its centre is over what it would rest on.
bool Balances(const Stacks& stacks, int item, const Pose& pose);

// Finds the supports of `stacks.unsure` again, and passes any change of load all the way down.
void UpdateLoads(Stacks& stacks);

}  // namespace playspace
