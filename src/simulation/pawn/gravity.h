// Which way things fall, and which way is up.
#pragma once

#include "pawn/pawn.h"

namespace playspace {

Vec3 GravityAt(const Surroundings& surroundings, const Vec3& world_gravity, const Vec3& point);
Vec3 GravityOn(const Pawn& pawn);
bool InGravityZone(const Pawn& pawn, const Vec3& point);
// The up that pawn.up_mode wants for a pawn standing there.
Vec3 UpAt(const Pawn& pawn, const Vec3& feet);
// Turns the pawn toward that up, no faster than pawn.up_rate.
void Tilt(Pawn& pawn);

}  // namespace playspace
