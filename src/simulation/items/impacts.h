#pragma once

#include "simulation/items/items.h"

namespace playspace {

// Raises item.impact for the last step: one for each item and each thing that it struck.
void ReportImpacts(Items& items);

}  // namespace playspace
