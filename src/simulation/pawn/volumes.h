#pragma once

#include "simulation/level/surroundings.h"
#include "simulation/pawn/state.h"

namespace playspace {

// So that standing on top of a volume does not count as being in it.
inline constexpr double kVolumeFootLift = 0.01;

// A walk that ends exactly on a volume's boundary is inside, whatever the rounding.
inline constexpr double kVolumeMargin = 1e-9;

// Whether the line from the pawn's feet to its head meets the volume.
inline bool IsInside(const PawnState& pawn, const Volume& volume, const Scenery& scenery) {
  std::optional<Region> region = volume.RegionIn(scenery);
  if (!region) return false;
  region->half_size += Vec3::Constant(kVolumeMargin);
  if (region->radius > 0) region->radius += kVolumeMargin;
  return region->IntersectsSegment(pawn.body.feet + pawn.up * kVolumeFootLift, pawn.clear_head);
}

}  // namespace playspace
