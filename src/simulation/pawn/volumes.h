#pragma once

#include "simulation/level/surroundings.h"
#include "simulation/pawn/state.h"

namespace playspace {

// Whether the line from the pawn's feet to its head meets the volume.
inline bool IsInside(const PawnState& pawn, const Volume& volume, const Scenery& scenery) {
  const std::optional<Region> region = volume.RegionIn(scenery);
  // Starts just above the feet, so that standing on top of a volume does not count as being in it.
  return region && region->IntersectsSegment(pawn.body.feet + pawn.up * 0.01, pawn.clear_head);
}

}  // namespace playspace
