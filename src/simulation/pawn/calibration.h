// Finding the real floor and the standing eye height.
#pragma once

#include "playspace/result.h"
#include "simulation/pawn/pawn.h"

namespace playspace {

// Starts, or restarts, at the step in which the player holds still.
void BeginCalibration(Pawn& pawn);
// Advances a calibration that is under way.
void Calibrate(Pawn& pawn);

// Returns an error that names the first field that is out of range.
Status CheckProfile(const Profile& profile);

}  // namespace playspace
