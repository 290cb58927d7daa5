#pragma once

#include "simulation/math/region.h"
#include "simulation/pawn/state.h"

namespace playspace {

// Whether the line from the pawn's feet to its head meets the region.
inline bool IsInside(const PawnState& pawn, const Region& region) {
  // Starts just above the feet, so that standing on top of a volume does not count as being in it.
  return region.IntersectsSegment(pawn.body.feet + pawn.up * 0.01, pawn.clear_head);
}

}  // namespace playspace
