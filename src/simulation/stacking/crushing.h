// Crushes boxes under a load, and lowers the boxes on top of them.
#pragma once

#include "simulation/stacking/stacks.h"

namespace playspace {

// Starts easing the box toward the shape that its present load gives it.
void BearLoad(Stacks& stacks, int item);
// Scales the box's collision hull to its present crush.
void UpdateCrushedHull(Stacks& stacks, int item);
// Advances every snap and every change of shape by one tick.
void EaseBoxes(Stacks& stacks);

}  // namespace playspace
