// Which way things fall, and which way is up.
#pragma once

#include "simulation/pawn/pawn.h"

namespace playspace {

// The acceleration on the pawn. With UpMode::kGround it points against the pawn's up.
Vec3 GravityOn(const PawnState& pawn, const Tuning& tuning, const Surroundings& surroundings,
               const Vec3& world_gravity);
inline Vec3 GravityOn(const Pawn& pawn) {
  return GravityOn(pawn.state, pawn.tuning, pawn.surroundings, pawn.world_gravity);
}
bool InGravityZone(const Pawn& pawn, const Vec3& point);
// The up direction that pawn.up_mode gives a pawn that stands at `feet`.
Vec3 UpAt(const Pawn& pawn, const Vec3& feet);
// Rotates the pawn toward the up that pawn.up_mode gives, no faster than pawn.up_rate. Does nothing
// where the tilted body would not fit.
void Tilt(Pawn& pawn);

}  // namespace playspace
