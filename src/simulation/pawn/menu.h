// The player's menu, as a model that the host draws.
#pragma once

#include <vector>

#include "playspace/result.h"
#include "simulation/pawn/pawn.h"

namespace playspace {

// Each returns the player's preference, or the scene's setting if the player has none.
bool TurnsSmoothly(const Preferences& preferences, const PawnSettings& settings);
bool SteersByHand(const Preferences& preferences, const PawnSettings& settings);

std::vector<MenuItem> MenuOf(const Preferences& preferences, const PawnSettings& settings);
// Returns an error for an unknown key, or a value that is out of range.
Status CheckChoice(const MenuChoice& choice);
// Applies a choice that has passed CheckChoice.
void Choose(Pawn& pawn, const MenuChoice& choice);

}  // namespace playspace
