// Turns the sticks into a walking velocity and a turn.
#pragma once

#include "simulation/pawn/pawn.h"

namespace playspace {

// The world rotation of the device that steers: the head, or the hand that has the move stick.
Quat SteeringRotation(const Pawn& pawn);
// The move stick in the given axes. Its length is 1 at full tilt and normal speed.
Vec3 StickDirection(const Pawn& pawn, const Vec3& forward, const Vec3& right);
// The horizontal world velocity that the player asks for, in m/s, with the stick's +Y along
// `forward`. Without `forward`, the device that steers gives it.
Vec3 WalkVelocity(const Pawn& pawn, const Vec3& forward);
Vec3 WalkVelocity(const Pawn& pawn);

// The angle that the turn stick asks for in this tick, and whether it is a snap or a smooth turn.
struct Turn {
  double angle = 0;  // Radians, positive to the left.
  Cause cause = Cause::kSnapTurn;
};
Turn ReadTurn(Pawn& pawn);
// Turns the rig round the head.
void ApplyTurn(Pawn& pawn, const Turn& turn);

}  // namespace playspace
