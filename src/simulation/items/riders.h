#pragma once

#include "simulation/items/items.h"

namespace playspace {

// The loose trees that rest on a root, directly or through each other, and on nothing else. It
// goes by the last step's contacts. Valid until the next call.
std::span<const int> RidersOf(Items& items, int root, const Vec3& up);

}  // namespace playspace
