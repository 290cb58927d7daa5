#pragma once

#include "simulation/items/items.h"

namespace playspace {

ItemView ViewOf(const Items& items, int item);

}  // namespace playspace
