// Places that a pawn can get into and cannot leave.
#pragma once

#include <vector>

#include "harness/explore/search.h"

namespace playspace {

// Whether a seeded search from there gets the feet out of the box, or makes the pawn respawn.
bool CanLeave(const Scene& scene, const InitialState& initial, const Bounds& box);

struct TrapResults {
  std::vector<Detection> traps;
  std::int64_t unsettled = 0;  // Places that the budget did not reach.
};

// Searches from each place that is not known to lead back to a spawn. The place is a trap if that
// search stops finding new places before it gets back or covers `largest_area` square metres.
TrapResults FindTraps(const Scene& scene, const Search& search, double largest_area,
                      std::int64_t budget_ticks);

}  // namespace playspace
