// Finding the real floor and the standing eye height.
#pragma once

#include "pawn/pawn.h"
#include "playspace/result.h"

namespace playspace {

void BeginCalibration(Pawn& pawn);
// Advances a calibration that is under way.
void Calibrate(Pawn& pawn);

Status CheckProfile(const Profile& profile);

}  // namespace playspace
