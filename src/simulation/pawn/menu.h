// The player's menu, as a model that the host draws.
#pragma once

#include <vector>

#include "pawn/pawn.h"
#include "playspace/result.h"

namespace playspace {

// The player's choice, or else the scene's.
bool TurnsSmoothly(const Preferences& preferences, const PawnSettings& settings);
bool SteersByHand(const Preferences& preferences, const PawnSettings& settings);

std::vector<MenuItem> MenuOf(const Preferences& preferences, const PawnSettings& settings);
Status CheckChoice(const MenuChoice& choice);
void Choose(Pawn& pawn, const MenuChoice& choice);

}  // namespace playspace
