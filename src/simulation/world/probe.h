// A host's casts. They change nothing, so they are not recorded.
#pragma once

#include "playspace/cast.h"
#include "simulation/items/items.h"

namespace playspace {

Status CheckProbe(const Probe& probe);
// The probe must have passed CheckProbe. At a tie, scenery wins over items, and then the lower
// slot.
std::optional<ProbeHit> CastProbe(const Probe& probe, const Items& items);

}  // namespace playspace
