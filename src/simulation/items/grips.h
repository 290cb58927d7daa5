// The hands on a carried item. One holds it, by its main body or a foregrip. Any other may join as
// a helper, which lends its strength and steers, and is no user of the item.
#pragma once

#include "simulation/items/items.h"

namespace playspace {

// The hands that carry the item, with the one that holds it first. Valid until the next call.
std::span<const Grip> GripsOn(Items& items, int item);
// The first foregrip, after the component that carries the item, that a hand has. May be null.
ComponentId Foregrip(const Items& items, int item);

// The item that the hand helps with, or -1.
int HelpedBy(const Items& items, HandId hand);
// The hand lets go of whatever it had.
void AddHelper(Items& items, int item, HandId hand);
void RemoveHelper(Items& items, int item, HandId hand);
void RemoveHelpers(Items& items, int item);

}  // namespace playspace
