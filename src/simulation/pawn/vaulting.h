#pragma once

#include "simulation/pawn/pawn.h"

namespace playspace {

// Starts a vault if there is a ledge with standing room by that hand's hold, and the head is at
// least `clearance` metres above it. Returns whether it started one.
bool TryVault(Pawn& pawn, Side side, double clearance);
// Starts a vault onto a floor in the world direction `way`, at about the height of the feet.
// Returns whether it started one.
bool VaultOnto(Pawn& pawn, const Vec3& way);

}  // namespace playspace
