#pragma once

#include "pawn/pawn.h"

namespace playspace {

// An actor that moves farther in one tick was put there, and its rider is put there with it.
inline constexpr double kLongestRide = 5;

// Takes the pawn along with whatever it stands on, holds or sits in, and sets its floor velocity.
void Carry(Pawn& pawn);

}  // namespace playspace
