#pragma once

#include "simulation/pawn/pawn.h"

namespace playspace {

// Goes on with the part of the stick's move that an item blocked, now that it may have yielded.
void FinishBlockedStride(Pawn& pawn);

}  // namespace playspace
