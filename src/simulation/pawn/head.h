// The view: its height over the feet, how far it may lean, and keeping it out of the scenery.
#pragma once

#include "pawn/pawn.h"

namespace playspace {

// After the body has moved: eases the view's height, fits the body to it, and frees the head.
void SettleHead(Pawn& pawn);

// The point of the body from which a head at that place has to be visible.
Vec3 NeckFor(const Pawn& pawn, const Vec3& head);

}  // namespace playspace
