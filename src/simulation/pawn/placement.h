// Putting a pawn somewhere, as opposed to moving it there.
#pragma once

#include <optional>

#include "pawn/pawn.h"

namespace playspace {

// Puts the feet there and the head over them, on the ground if that is near, and clear of any
// overlap. It leaves the mode alone.
void Place(Pawn& pawn, const Vec3& feet, const Quat& root_rotation);
// The same, letting go of everything, upright for that place, and in the mode that fits. Without a
// heading it keeps its own. An up that is given is taken as it is.
void Relocate(Pawn& pawn, const Vec3& feet, std::optional<double> heading, const Vec3& velocity,
              const Vec3& given_up = Vec3::Zero());

Bounds WorldBounds(const Scenery& scenery, const Surroundings& surroundings);
bool IsOutsideWorld(const Bounds& world, const Vec3& point, const Vec3& gravity, double margin);

void Respawn(Pawn& pawn);
void RespawnIfOutsideWorld(Pawn& pawn);

// The nearest place for the body's feet that can be seen from `eye`, with ground if there is any.
std::optional<Vec3> FindFreeSpot(Pawn& pawn, const Vec3& eye, const Ignoring& ignoring);

}  // namespace playspace
