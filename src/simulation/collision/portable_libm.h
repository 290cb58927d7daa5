// Force-included in every file that includes Bullet, so that Bullet calls our deterministic
// functions in place of the C maths library's (libm). The standard headers come first, so that the
// macros do not change their declarations.
#pragma once

#include <math.h>  // NOLINT(modernize-deprecated-headers): the one that Bullet includes.

#include <cmath>
#include <complex>

#include "simulation/math/elementary.h"

#define sin(x) playspace::Sin(x)
#define cos(x) playspace::Cos(x)
#define tan(x) playspace::Tan(x)
#define asin(x) playspace::Asin(x)
#define acos(x) playspace::Acos(x)
#define atan(x) playspace::Atan(x)
#define atan2(y, x) playspace::Atan2(y, x)
#define exp(x) playspace::Exp(x)
#define log(x) playspace::Log(x)
#define pow(x, y) playspace::Pow(x, y)
