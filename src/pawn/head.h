// The view: its height over the feet, how far it may lean, and keeping it out of the scenery.
#pragma once

#include "pawn/pawn.h"

namespace playspace {

// After the body has moved: eases the view's height, fits the body to it, and frees the head.
void SettleHead(Pawn& pawn);

// The point of the body from which the head has to be visible.
Vec3 Neck(const Pawn& pawn);

}  // namespace playspace
