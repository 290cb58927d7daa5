#pragma once

#include "simulation/pawn/pawn.h"

namespace playspace {

// Watches the head, and asks for a jump when the player really jumps or bounces on their toes.
void DetectRealJump(Pawn& pawn);

// Jumps, if that was asked for and is allowed.
void TryJump(Pawn& pawn);

}  // namespace playspace
