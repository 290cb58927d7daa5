// The solid hands, which follow the tracked ones as far as the scenery lets them.
#pragma once

#include "pawn/pawn.h"

namespace playspace {

void MoveSolidHands(Pawn& pawn);

// The velocity, raised so that the pawn leaves each surface as fast as a hand pushes on it.
Vec3 PushOff(const Pawn& pawn, const Vec3& velocity);

}  // namespace playspace
