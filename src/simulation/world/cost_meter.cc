#include "world/cost_meter.h"

#include <algorithm>
#include <utility>

namespace playspace {

// A clock that is set back costs nothing.
std::uint64_t CostMeter::Lap() {
  const std::int64_t start = std::exchange(lap_start_ns_, clock_());
  if (lap_start_ns_ < start) return 0;
  return static_cast<std::uint64_t>(lap_start_ns_) - static_cast<std::uint64_t>(start);
}

void CostMeter::Settle() {
  ++ticks_;
  for (Account& account : accounts_) {
    account.last = std::exchange(account.running, 0);
    account.total += account.last;
    account.worst = std::max(account.worst, account.last);
  }
}

std::vector<SystemCost> CostMeter::Costs() const {
  std::vector<SystemCost> costs;
  if (ticks_ == 0) return costs;
  for (std::size_t i = 0; i < accounts_.size(); ++i) {
    const Account& account = accounts_[i];
    costs.push_back({.system = kSystemNames[i],
                     .last_ns = static_cast<std::int64_t>(account.last),
                     .mean_ns = static_cast<std::int64_t>(account.total / ticks_),
                     .worst_ns = static_cast<std::int64_t>(account.worst)});
  }
  return costs;
}

}  // namespace playspace
