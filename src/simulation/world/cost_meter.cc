#include "simulation/world/cost_meter.h"

#include <algorithm>
#include <utility>

namespace playspace {

// Returns the time since the last lap, or 0 if the clock has gone backward.
std::uint64_t CostMeter::Lap() {
  const std::int64_t start = std::exchange(lap_start_ns_, clock_());
  if (lap_start_ns_ < start) return 0;
  return static_cast<std::uint64_t>(lap_start_ns_) - static_cast<std::uint64_t>(start);
}

void CostMeter::Settle() {
  ++ticks_;
  for (Tally& tally : tallies_) {
    tally.last = std::exchange(tally.running, 0);
    tally.total += tally.last;
    tally.worst = std::max(tally.worst, tally.last);
  }
}

std::vector<SystemCost> CostMeter::Costs() const {
  std::vector<SystemCost> costs;
  if (ticks_ == 0) return costs;
  for (std::size_t i = 0; i < tallies_.size(); ++i) {
    const Tally& tally = tallies_[i];
    costs.push_back({.system = names_[i],
                     .last_ns = static_cast<std::int64_t>(tally.last),
                     .mean_ns = static_cast<std::int64_t>(tally.total / ticks_),
                     .worst_ns = static_cast<std::int64_t>(tally.worst)});
  }
  return costs;
}

}  // namespace playspace
