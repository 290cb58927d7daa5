// Placement: putting a pawn at a position at once, without sweeping it there.
#pragma once

#include <optional>

#include "simulation/pawn/pawn.h"

namespace playspace {

// Gives a pawn that has just been placed the frame of that actor.
void PlaceInFrame(Pawn& pawn, ActorId actor);

// Puts the feet at a world position with the head over them, on the ground if that is near, and
// clear of any overlap, in the frame of that place. Does not change the mode.
void Place(Pawn& pawn, const Vec3& feet, const Quat& root_rotation);
// Like Place, but also releases any hold, vault or seat, aligns the pawn with the local up, and
// picks the mode. `heading` is in radians; without it the pawn keeps its own. A non-zero `given_up`
// replaces the local up. `velocity` is relative to the frame of the place.
void Relocate(Pawn& pawn, const Vec3& feet, std::optional<double> heading, const Vec3& velocity,
              const Vec3& given_up = Vec3::Zero());

// The box round the scenery and the spawns.
Bounds WorldBounds(const Scenery& scenery, const Surroundings& surroundings);
// Whether the point is over `margin` metres below the world or, with no gravity, away from it.
bool IsOutsideWorld(const Bounds& world, const Vec3& point, const Vec3& gravity, double margin);

void PlaceAtSpawn(Pawn& pawn, const Spawn& spawn);
void Respawn(Pawn& pawn);
void RespawnIfOutsideWorld(Pawn& pawn);

// The nearest feet position at which the body fits and can be seen from `eye`, on ground if
// possible. Sets the body's height to the one that fitted. Empty if there is none.
std::optional<Vec3> FindFreeSpot(Pawn& pawn, const Vec3& eye, const Ignoring& ignoring);

}  // namespace playspace
