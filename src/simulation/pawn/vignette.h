// The comfort vignette: how far a host should narrow the view, from the motion that the player sees
// and does not feel.
#pragma once

#include "simulation/pawn/pawn.h"

namespace playspace {

// Call once the rig has made all of the tick's moves.
void UpdateVignette(Pawn& pawn);

}  // namespace playspace
