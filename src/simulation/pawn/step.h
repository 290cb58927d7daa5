#pragma once

#include "simulation/pawn/pawn.h"

namespace playspace {

// The world box in which most of the pawn's collision queries will be in this tick.
Bounds QueryBounds(const PawnState& state);

// A pawn's tick has two halves, so that items can use the hands in between. The first follows
// moving ground, resolves overlaps and reads the input. The second moves the pawn.
void SensePawn(Pawn& pawn);
void MovePawn(Pawn& pawn);
// The pawn has met the items where they were expected to go. Once they have moved, this makes up
// the difference.
void SettlePawn(Pawn& pawn);

}  // namespace playspace
