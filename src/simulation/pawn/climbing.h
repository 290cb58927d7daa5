#pragma once

#include "pawn/pawn.h"

namespace playspace {

void ReadGrips(Pawn& pawn);
// The nearest climbable surface that the hand could take now.
std::optional<Contact> HoldInReach(const Collider& collider, const PawnState& state, Side side);
// Takes and lets go of climbable surfaces as the grips close and open.
void UpdateHolds(Pawn& pawn);
// When scenery has pushed the view, the holds give way too. They would only pull it back.
void SlipHolds(Pawn& pawn);
void ReleaseHolds(Pawn& pawn);

}  // namespace playspace
