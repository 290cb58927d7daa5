// Attaches items to each other. A male attach point fits a female one with the same tag.
#pragma once

#include "simulation/items/items.h"
#include "simulation/items/reason.h"

namespace playspace {

// Attaches the item to the nearest free point in reach. Returns why it could not, or nothing.
Reason AttachToNearest(Items& items, int item, HandId hand);
// Attaches the item at the first free pair of matching points, however far away it is. Returns why
// it could not, or nothing.
Reason AttachTo(Items& items, int item, int parent, std::string_view point = {});

// Makes the item move rigidly with a parent. The item must not be an ancestor of that parent.
void MountItem(Items& items, int item, const Mount& mount);
// Frees the item from its parent, where it is and with the velocity that it had there.
void UnmountItem(Items& items, int item);
void DetachItem(Items& items, int item, HandId hand);

// Sends a REQUEST to each item that has just come into reach of a free female point, if the item
// has a rule to attach on request.
void RequestAutoAttach(Items& items);

}  // namespace playspace
