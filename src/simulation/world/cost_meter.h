// Measures how much of a tick's time each system takes. Nothing in the simulation reads it.
#pragma once

#include <span>
#include <vector>

#include "playspace/cost.h"

namespace playspace {

// Without a clock, each call is one test of a pointer.
class CostMeter {
 public:
  CostMeter() = default;
  CostMeter(Clock clock, std::span<const std::string_view> names)
      : clock_(std::move(clock)), names_(names), tallies_(names.size()) {}

  void BeginTick() {
    if (clock_) Lap();
  }
  // Adds the time since the last call to the name at that index.
  void Charge(std::size_t index) {
    if (clock_) tallies_[index].running += Lap();
  }
  void EndTick() {
    if (clock_) Settle();
  }

  // Empty until a tick has been measured.
  std::vector<SystemCost> Costs() const;

 private:
  // Unsigned, because a host's clock may say anything.
  struct Tally {
    std::uint64_t running = 0;
    std::uint64_t last = 0;
    std::uint64_t total = 0;
    std::uint64_t worst = 0;
  };

  std::uint64_t Lap();
  void Settle();

  Clock clock_;
  std::span<const std::string_view> names_;
  std::int64_t lap_start_ns_ = 0;
  std::uint64_t ticks_ = 0;
  std::vector<Tally> tallies_;
};

}  // namespace playspace
