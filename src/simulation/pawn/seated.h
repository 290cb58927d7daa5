#pragma once

#include <optional>

#include "simulation/pawn/pawn.h"

namespace playspace {

// The seat's world pose. Empty if its actor was removed.
std::optional<Pose> SeatPose(const Seat& seat, const Scenery& scenery);

// Puts the head at the seat's eye point, facing the way the seat does.
void TakeSeat(Pawn& pawn, int seat);
// Stands the pawn on a free spot beside its seat, or respawns it if there is none.
void StandUp(Pawn& pawn);
// Takes the nearest free seat if the player asks for one. Returns whether it did.
bool UseSeatInReach(Pawn& pawn);

}  // namespace playspace
