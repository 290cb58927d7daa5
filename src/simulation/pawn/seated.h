#pragma once

#include <optional>

#include "pawn/pawn.h"

namespace playspace {

// Where the seat is now. Empty once its actor is gone.
std::optional<Pose> SeatPose(const Seat& seat, const Scenery& scenery);

// Puts the head at the seat's eye point, facing its way.
void TakeSeat(Pawn& pawn, int seat);
// Stands the pawn on a free spot beside its seat.
void StandUp(Pawn& pawn);
// Takes the nearest free seat if the player asks for one. Returns whether it did.
bool UseSeatInReach(Pawn& pawn);

}  // namespace playspace
