// The forced crouch: looking ahead for a low ceiling, so that the view is down before it arrives.
#pragma once

#include "pawn/pawn.h"

namespace playspace {

// Sets the crouch that the view eases toward. `wish` is the velocity that the stick asks for.
void PlanCrouch(Pawn& pawn, const Vec3& wish);

}  // namespace playspace
