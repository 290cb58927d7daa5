// A pawn moves in a frame of reference: that of whatever it stands on, holds or sits in, or else
// the steady one of what it last touched. Each tick first carries the pawn along with that frame.
// The rest of the tick then sees a train as it sees the land.
#pragma once

#include "simulation/pawn/pawn.h"

namespace playspace {

// What the pawn sits in, holds or stands on. It is no actor's id if there is nothing.
ActorId CarrierOf(const PawnState& state, const Surroundings& surroundings);

// Takes the pawn along with its frame, and lets movers push it on the way.
void Carry(Pawn& pawn);
// Once the items have moved: takes the pawn the rest of the way with the item that carries it.
void CarryAgain(Pawn& pawn);

// Changes to the frame of an actor that the pawn touches at that point. Its velocity in the world
// stays the same.
void AdoptFrame(Pawn& pawn, ActorId actor, const Vec3& point);

// Whether anything in the box has come, gone or moved in this tick, as seen from the pawn's frame.
bool AnythingMovesPast(const Pawn& pawn, const Bounds& box);
// Whether a surface has gone right through a sphere that the frame has carried to where it is.
bool AnythingCrossed(const Pawn& pawn, const Capsule& sphere);

}  // namespace playspace
