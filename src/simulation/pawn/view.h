#pragma once

#include "simulation/pawn/pawn.h"

namespace playspace {

// What a host sees of a player and the pawn that they possess.
PlayerView ViewOf(const PlayerState& player, const PawnState& pawn, double health);
MovementView MovementOf(const PawnState& pawn, const Tuning& tuning, const Vec3& gravity);
ControlsView ControlsOf(const Pawn& pawn, Side side);

}  // namespace playspace
