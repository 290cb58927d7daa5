// The maths functions that differ between C libraries, written with + - * / and sqrt alone, so that
// they give the same bits everywhere. The public header declares most of them.
#pragma once

#include "playspace/portable_math.h"

namespace playspace {

inline constexpr double kPi = 3.141592653589793;

constexpr double Radians(double degrees) { return degrees * (kPi / 180); }
constexpr double Degrees(double radians) { return radians * (180 / kPi); }

double Atan(double x);

}  // namespace playspace
