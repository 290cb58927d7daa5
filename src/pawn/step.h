#pragma once

#include "pawn/pawn.h"

namespace playspace {

// Where the pawn's queries will be in this tick.
Bounds Reach(const PawnState& state);

// A tick has two halves, so that items can have their turn at the hands in between. The first is
// the floor and the inputs.
void SensePawn(Pawn& pawn);
void MovePawn(Pawn& pawn);

}  // namespace playspace
