#pragma once

#include "simulation/pawn/pawn.h"

namespace playspace {

// Sets the fingers from the joints, or else eases them toward what the grip, trigger and touch
// inputs say, and names the pose.
void CurlFingers(Pawn& pawn);

}  // namespace playspace
