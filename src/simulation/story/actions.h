// Gated actions. A state machine from the scene says what a player may do, and an action takes
// effect when its animation has played.
#pragma once

#include "simulation/story/story.h"

namespace playspace {

void PerformActions(Story& story, std::span<Pawn> pawns);

}  // namespace playspace
