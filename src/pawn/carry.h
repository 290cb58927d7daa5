#pragma once

#include "pawn/pawn.h"

namespace playspace {

// Takes the pawn along with whatever it stands on, holds or sits in, and sets its floor velocity.
void Carry(Pawn& pawn);

}  // namespace playspace
