// Boxes that give way, and those that ride down on them.
#pragma once

#include "stacking/stacks.h"

namespace playspace {

// Starts the box toward the shape that its load gives it.
void BearLoad(Stacks& stacks, int item);
// Makes the collision hull that of the shape as it is now.
void Reshape(Stacks& stacks, int item);
// One tick of every snap and every change of shape.
void EaseBoxes(Stacks& stacks);

}  // namespace playspace
