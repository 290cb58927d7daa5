// Advances what takes time: a box's snap onto its socket, and its change of shape.
#pragma once

#include "simulation/stacking/stacks.h"

namespace playspace {

void EaseBoxes(Stacks& stacks);

}  // namespace playspace
