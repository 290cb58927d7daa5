#pragma once

#include "pawn/pawn.h"

namespace playspace {

// Starts a vault if the head is `clearance` above a ledge by that hand's hold, with room on it.
bool TryVault(Pawn& pawn, Side side, double clearance);
// Starts one onto any floor that lies that way, about level with the feet.
bool VaultOnto(Pawn& pawn, const Vec3& way);

}  // namespace playspace
