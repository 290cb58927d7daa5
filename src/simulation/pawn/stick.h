// What the sticks ask for.
#pragma once

#include "pawn/pawn.h"

namespace playspace {

// The rotation in the world of whichever steers: the head, or the hand that has the move stick.
Quat SteeringRotation(const Pawn& pawn);
// The move stick along a forward direction. Its length is 1 at full tilt and normal speed.
Vec3 StickDirection(const Pawn& pawn, const Vec3& forward, const Vec3& right);
// The level velocity that the player asks for, with the stick's +Y along `forward`.
Vec3 WalkVelocity(const Pawn& pawn, const Vec3& forward);
Vec3 WalkVelocity(const Pawn& pawn);

// The angle that the turn stick asks for in this tick, and whether it is a snap or a smooth turn.
struct Turn {
  double angle = 0;
  Cause cause = Cause::kSnapTurn;
};
Turn ReadTurn(Pawn& pawn);
// Turns the rig round the head.
void ApplyTurn(Pawn& pawn, const Turn& turn);

}  // namespace playspace
