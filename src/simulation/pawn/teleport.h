// Teleport locomotion: push the turn stick forward to aim, roll it to choose a facing, let go.
#pragma once

#include "pawn/pawn.h"

namespace playspace {

// Returns whether the pawn teleported.
bool UseTeleport(Pawn& pawn);

Vec3 PointOnArc(const Aim& aim, const Vec3& up, double time);

}  // namespace playspace
