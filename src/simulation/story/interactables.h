// Which interactable a player is reaching for or looking at. Each gives -1 for none.
#pragma once

#include "simulation/pawn/pawn.h"
#include "simulation/story/config.h"

namespace playspace {

// The interactable that the solid hand touches. Its sphere does not reach through a wall.
int TouchedBy(const StoryConfig& config, const Pawn& pawn, Side side);
// The interactable that a hand touches, or else the nearest that the gaze meets before any scenery.
int FocusOf(const StoryConfig& config, const Pawn& pawn);

}  // namespace playspace
