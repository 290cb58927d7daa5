// Teleport locomotion: push the turn stick forward to aim, roll it to choose a facing, let go.
#pragma once

#include "simulation/pawn/pawn.h"

namespace playspace {

// Updates the aim, and teleports when the stick is released. Returns whether the pawn teleported.
bool UseTeleport(Pawn& pawn);

// The world point that the arc reaches after `time` seconds of flight.
Vec3 PointOnArc(const Aim& aim, const Vec3& up, double time);

}  // namespace playspace
