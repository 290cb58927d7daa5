#pragma once

#include "pawn/pawn.h"

namespace playspace {

// Starts a vault if the head is `clearance` above a ledge by that hand's hold, with room on it.
bool TryVault(Pawn& pawn, Side side, double clearance);

}  // namespace playspace
