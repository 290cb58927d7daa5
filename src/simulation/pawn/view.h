#pragma once

#include "simulation/pawn/state.h"

namespace playspace {

// What a host sees of a player and the pawn that they possess.
PlayerView ViewOf(const PlayerState& player, const PawnState& pawn, double health);

}  // namespace playspace
