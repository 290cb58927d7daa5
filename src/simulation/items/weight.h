// What the hands' strength does with an item's weight. A carried item is still a rigid body: a
// drive with the hands' force and torque takes it toward its goal, and the world may stop it. A
// light item is also given each change of the goal's velocity for free, so it follows exactly.
#pragma once

#include "simulation/items/items.h"

namespace playspace {

// The share of the hand's moves, and of gravity, that the tree gets or is spared for free: 1 for a
// light item, and 0 for a heavy one.
double Lightness(const Items& items, int root);
// Whether that many hands can hold up the mass where the pawn is.
bool CanLift(const Pawn& pawn, double mass, int hands);
// Whether the pawn stands on the carried item, or on what has rested on it. Its hands are then
// slack.
bool StandsOnLoad(const Pawn& pawn, const Grab& grab);
// The speed at which to close a distance: within this tick if that leaves room to brake.
double ClosingSpeed(double distance, double braking, double dt);

// Adds the drive that takes a carried item toward `goal` in this tick. `holder` has its grab.
void DriveToward(Items& items, int item, Pawn& holder, const Pose& goal, bool rig_jumped);
// After the step: keeps each drive's load, and reports the strain of it.
void FeelWeight(Items& items);
// Changes a tree's motion at once. A floating pawn that does so gets the opposite momentum.
void Propel(Items& items, int root, Pawn& pawn, const Motion& motion);

}  // namespace playspace
