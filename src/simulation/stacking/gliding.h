// Moves a box that has snapped onto its socket. Until it is there it passes through other items and
// weighs nothing on them, so that snapping never knocks a stack. After that it is a free body.
#pragma once

#include "simulation/stacking/stacks.h"

namespace playspace {

void BeginGlide(Stacks& stacks, int item);
// Makes what lies loose on a gliding box go with it.
void TakeRidersAlong(Stacks& stacks, int item, Snap& snap);
// Puts the box where its snap has got to.
void Glide(Stacks& stacks, int item, const Snap& snap);
// Leaves it, and what it took along, to the rigid bodies. Does nothing unless it is gliding.
void EndGlide(Stacks& stacks, int item);

// The box's pose in its parent's frame, as far as its snap has got.
Pose PoseOnTheWay(const Stacks& stacks, int item, const Snap& snap);

}  // namespace playspace
