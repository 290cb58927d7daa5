// Converts a sample in tracking space to poses in the frame of the rig's root, and to controls.
#pragma once

#include "simulation/pawn/pawn.h"

namespace playspace {

// Reads `pawn.controls.sample`. Whatever the tracking space does, the pawn stays where it is.
void ReadInput(Pawn& pawn);

}  // namespace playspace
