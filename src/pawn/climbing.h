#pragma once

#include "pawn/pawn.h"

namespace playspace {

// Takes and lets go of climbable surfaces as the grips close and open.
void UpdateHolds(Pawn& pawn);
void ReleaseHolds(Pawn& pawn);

}  // namespace playspace
