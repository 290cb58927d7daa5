// The solid hands, which follow the tracked (ghost) hands as far as the scenery lets them.
#pragma once

#include "simulation/pawn/pawn.h"

namespace playspace {

void MoveSolidHands(Pawn& pawn);

// Adds to a world velocity, in m/s, so that the pawn leaves each surface as fast as a hand pushes
// on it.
Vec3 PushOff(const Pawn& pawn, const Vec3& velocity);

}  // namespace playspace
