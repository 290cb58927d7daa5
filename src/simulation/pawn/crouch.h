// The forced crouch: looking ahead for a low ceiling, so that the view is down before it arrives.
#pragma once

#include "simulation/pawn/pawn.h"

namespace playspace {

// Sets `crouch_goal`, which the view eases toward. `wish` is the world velocity that the stick asks
// for, in m/s.
void PlanCrouch(Pawn& pawn, const Vec3& wish);

}  // namespace playspace
