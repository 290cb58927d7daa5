// Tells the host when a stack becomes unstable, and when it falls. The rigid bodies do the falling.
#pragma once

#include "simulation/stacking/stacks.h"

namespace playspace {

// After a structure has been weighed: raises stack.unstable, and notes how its boxes stand.
void WatchBalance(Stacks& stacks, const Structure& structure);
// Raises stack.fell if an awake box, or one that is strapped to it, has left the place where it
// stood.
void WatchForFall(Stacks& stacks, int item);

}  // namespace playspace
