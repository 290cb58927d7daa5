// Sprinting, walking by swinging the arms, and pulling oneself along by gripping the air.
#pragma once

#include "simulation/pawn/pawn.h"

namespace playspace {

// Call once the hands have taken whatever they can.
void ReadGaits(Pawn& pawn);
// The speed that swinging the arms asks for, in m/s.
double ArmWalkSpeed(const Gait& gait, const Tuning& tuning);
// The velocity that keeps the hand that grips the air where it is. Empty if none does.
std::optional<Vec3> AirPull(const Pawn& pawn);

}  // namespace playspace
