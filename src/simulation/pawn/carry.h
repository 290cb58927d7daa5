#pragma once

#include "simulation/pawn/pawn.h"

namespace playspace {

// An actor that moves farther than this in one tick, in metres, counts as teleported, and a pawn
// that rides it is teleported with it.
inline constexpr double kMaxCarryDistance = 5;

// What the pawn sits in, holds or stands on. It is no actor's id if there is nothing.
ActorId CarrierOf(const PawnState& state, const Surroundings& surroundings);

// Takes the pawn along with whatever it stands on, holds or sits in, and sets its floor velocity.
void Carry(Pawn& pawn);

}  // namespace playspace
