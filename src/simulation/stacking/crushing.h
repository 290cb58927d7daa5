// Crushes boxes under a load, and lowers the boxes on top of them.
#pragma once

#include "simulation/stacking/stacks.h"

namespace playspace {

// Which of a pose's own three axes lies nearest to `up`, either way.
int AxisNearest(const Pose& pose, const Vec3& up);
// How the box gives way along its axis that is nearest to `up`. Empty if its kind does not crush.
std::optional<Yield> YieldOf(const Stacks& stacks, int item, const Vec3& up);
// Starts easing the box toward the shape that a load, in kg, gives it. Unless `restacked`, which
// says that something was put on its stack or taken off, it springs back only from a great relief.
void BearLoad(Stacks& stacks, int item, double load, bool restacked);
// Scales the box's collision hull to its present crush.
void UpdateCrushedHull(Stacks& stacks, int item);
// Gives the box the shape that its crush has got to.
void ChangeShape(Stacks& stacks, int item, Crush& crush);

}  // namespace playspace
