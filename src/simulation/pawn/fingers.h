#pragma once

#include "simulation/pawn/pawn.h"

namespace playspace {

// Eases the fingers toward what the grip, trigger and touch inputs say, and names the pose.
void CurlFingers(Pawn& pawn);

}  // namespace playspace
