// The maths functions that differ between C libraries, written with + - * / and sqrt alone, so that
// they give the same bits everywhere. Each is within a few units in the last place.
#pragma once

namespace playspace {

inline constexpr double kPi = 3.141592653589793;

constexpr double Radians(double degrees) { return degrees * (kPi / 180); }
constexpr double Degrees(double radians) { return radians * (180 / kPi); }

// Accurate for angles up to a million radians.
double Sin(double x);
double Cos(double x);
double Tan(double x);

double Atan(double x);
double Atan2(double y, double x);
// The argument is clamped to [-1, 1].
double Asin(double x);
double Acos(double x);

double Exp(double x);
double Log(double x);
// For x >= 0. The error grows with the size of y * log(x).
double Pow(double x, double y);

}  // namespace playspace
