// Which interactable a player is reaching for or looking at. Each gives -1 for none.
#pragma once

#include "pawn/pawn.h"
#include "story/story_spec.h"

namespace playspace {

// The solid hand counts, so nothing is reached through a wall.
int TouchedBy(const ActionSetSpec& set, const Pawn& pawn, Side side);
// What a hand is in, or else the nearest that the gaze meets before any scenery.
int FocusOf(const ActionSetSpec& set, const Pawn& pawn);

}  // namespace playspace
