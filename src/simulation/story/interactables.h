// Which interactable a player is reaching for or looking at. Each gives -1 for none.
#pragma once

#include "simulation/pawn/pawn.h"
#include "simulation/story/spec.h"

namespace playspace {

// The interactable that the hand touches. It tests the solid hand, so nothing is reached through a
// wall.
int TouchedBy(const ActionSetSpec& set, const Pawn& pawn, Side side);
// The interactable that a hand touches, or else the nearest that the gaze meets before any scenery.
int FocusOf(const ActionSetSpec& set, const Pawn& pawn);

}  // namespace playspace
