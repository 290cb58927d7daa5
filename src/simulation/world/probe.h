// A host's casts. They change nothing, so they are not recorded.
#pragma once

#include "items/items.h"
#include "playspace/cast.h"

namespace playspace {

Status CheckProbe(const Probe& probe);
// The probe has been checked. At a tie scenery wins, and then the lower slot.
std::optional<ProbeHit> CastProbe(const Probe& probe, const Items& items);

}  // namespace playspace
