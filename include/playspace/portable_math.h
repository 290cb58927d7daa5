// The functions of <cmath> that differ between C libraries, and random numbers, with the same bits
// on every build. Each is within a few units in the last place. The rest of what rules need is
// exact already: + - * /, sqrt, floor and fmod, when compiled with -ffp-contract=off.
#pragma once

#include <cstdint>

namespace playspace {

// Of radians, and accurate up to a million of them.
double Sin(double x);
double Cos(double x);
double Tan(double x);

// In radians. Asin and Acos clamp their argument to the range from -1 to 1.
double Atan2(double y, double x);
double Asin(double x);
double Acos(double x);

double Exp(double x);
double Log(double x);
// For x >= 0. The error grows with the size of y * Log(x).
double Pow(double x, double y);

// The number at `index` in the sequence that `seed` picks, from 0 up to but not including 1. It has
// no state, so with World::tick as the index it survives a rewind.
double RandomAt(std::int64_t seed, std::int64_t index);

}  // namespace playspace
