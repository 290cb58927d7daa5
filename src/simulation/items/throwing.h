#pragma once

#include "simulation/items/state.h"

namespace playspace {

void RecordVelocity(VelocityHistory& history, const Motion& motion, double dt);

// The throw velocity, in the rig's frame, of a point at offset `arm` from the hand. It is the peak
// of about the last tenth of a second, because the hand slows as the fingers open. A median filter
// removes tracking glitches.
Motion ThrowVelocity(const VelocityHistory& history, const Vec3& arm, double dt);

}  // namespace playspace
