// Male and female points, and the items that hang on others.
#pragma once

#include "items/items.h"
#include "items/reason.h"

namespace playspace {

// Each returns why it could not, or nothing.
Reason AttachToNearest(Items& items, int item, HandId hand);
// At the first free pair of points that match, wherever the item is.
Reason AttachTo(Items& items, int item, int parent, std::string_view point = {});

// Makes the item move with another. It must not be that one's ancestor.
void MountItem(Items& items, int item, const Mount& mount);
// Leaves it loose where it is, moving as its parent did.
void UnmountItem(Items& items, int item);
void DetachItem(Items& items, int item, HandId hand);

// A female point asks for what has just come into its reach, if that has a rule to attach on
// request.
void OfferPoints(Items& items);

}  // namespace playspace
