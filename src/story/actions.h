// Gated actions: a machine from the scene's data says what a player may do, and an action's effect
// waits for its animation.
#pragma once

#include "story/story.h"

namespace playspace {

void PerformActions(Story& story, std::span<Pawn> pawns);

// A refusal is an event of the actions' own.
Status Order(Story& story, Pawn& pawn, const RequestAction& command);
Status Order(Story& story, Pawn& pawn, const FinishAction& command);
Status Order(Story& story, Pawn& pawn, const SetActionState& command);
Status Order(Story& story, Pawn& pawn, const SetStat& command);

std::optional<ActionsView> ActionsViewOf(const Story& story, int player);

}  // namespace playspace
