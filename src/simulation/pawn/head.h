// The view: its height over the feet, how far it may lean, and keeping it out of the scenery.
#pragma once

#include "simulation/pawn/pawn.h"

namespace playspace {

// Call after the body has moved. Smooths the view's height and fits the body's height to it. Then
// pushes the head out of the scenery, or fades the view.
void UpdateHeadAndHeight(Pawn& pawn);
// The same with no smoothing, for when something has moved since.
void KeepHeadClear(Pawn& pawn);

// The world point on the body's axis that must have a clear line to a head at `head`.
Vec3 NeckFor(const Pawn& pawn, const Vec3& head);

}  // namespace playspace
