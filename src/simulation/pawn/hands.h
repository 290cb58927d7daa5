// The solid hands, which follow the tracked (ghost) hands as far as the scenery lets them.
#pragma once

#include "simulation/pawn/pawn.h"

namespace playspace {

void MoveSolidHands(Pawn& pawn);
// Takes the hands out of whatever has moved into them since.
void KeepHandsClear(Pawn& pawn);
// Moves a solid hand onto the item that it holds, as far as the scenery lets it.
void HoldHandAt(Pawn& pawn, Side side, const Vec3& point);

// Adds to a world velocity, in m/s, so that the pawn leaves each surface as fast as a hand pushes
// on it.
Vec3 PushOff(const Pawn& pawn, const Vec3& velocity);

}  // namespace playspace
