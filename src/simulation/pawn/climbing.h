#pragma once

#include "simulation/pawn/pawn.h"

namespace playspace {

// Sets whether each hand is gripping, from its grip input, with hysteresis.
void ReadGrips(Pawn& pawn);
// The nearest climbable surface that the hand could take now, with no solid in between.
std::optional<Contact> HoldInReach(const Collider& collider, const PawnState& state, Side side);
// Takes and lets go of climbable surfaces as the grips close and open.
void UpdateHolds(Pawn& pawn);
// Moves the holds' anchors by this tick's push-back and crouch. Otherwise the holds would pull the
// view back into the scenery.
void ShiftHoldAnchors(Pawn& pawn);
void ReleaseHolds(Pawn& pawn);

}  // namespace playspace
