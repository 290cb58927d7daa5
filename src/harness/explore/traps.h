// Places that a pawn can get into and cannot leave.
#pragma once

#include <vector>

#include "explore/search.h"

namespace playspace {

// Whether a seeded search from there gets the feet out of the box, or makes the pawn respawn.
bool CanLeave(const Scene& scene, const Origin& origin, const Bounds& box);

struct TrapSurvey {
  std::vector<Sighting> traps;
  std::int64_t unsettled = 0;  // Places that the budget did not reach.
};

// Searches on from each place that is not known to lead back to a spawn, until it does, or opens
// into more than `largest_area`, or gives nothing new for long.
TrapSurvey FindTraps(const Scene& scene, const Search& search, double largest_area,
                     std::int64_t budget_ticks);

}  // namespace playspace
