#pragma once

#include "pawn/pawn.h"

namespace playspace {

// Where the pawn's queries will be in this tick.
Bounds Reach(const PawnState& state);

// One tick of one pawn, on the sample in its controls.
void StepPawn(Pawn& pawn);

}  // namespace playspace
