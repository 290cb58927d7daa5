#pragma once

#include "items/state.h"

namespace playspace {

void RecordSwing(Swing& swing, const Motion& motion, double dt);

// The motion of a point that far from the hand, at the fastest of the last tenth of a second. A
// median takes out a glitch, and the peak the slowing as the fingers open.
Motion ThrowOf(const Swing& swing, const Vec3& arm, double dt);

}  // namespace playspace
