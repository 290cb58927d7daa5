#pragma once

#include "simulation/dynamics/motion.h"
#include "simulation/input/velocity_history.h"

namespace playspace {

// The velocity that a hand gives the point at `arm` from it as it lets go, in tracking space. It is
// the recent peak, since a grip opens a little late, of a median, which ignores a glitch.
Motion ThrowVelocity(const VelocityHistory& history, const Vec3& arm);

}  // namespace playspace
