// Shares out the time of a tick among the systems. Nothing in the simulation reads it.
#pragma once

#include <array>
#include <vector>

#include "playspace/cost.h"

namespace playspace {

enum class System : std::uint8_t {
  kLevel,
  kCommands,
  kPawn,
  kItems,
  kBodies,
  kStacking,
  kRouter,
  kAgents,
  kStory
};
inline constexpr auto kSystemNames = std::to_array<std::string_view>(
    {"level", "commands", "pawn", "items", "bodies", "stacking", "router", "agents", "story"});

// Without a clock, each call is one test of a pointer.
class CostMeter {
 public:
  CostMeter() = default;
  explicit CostMeter(Clock clock) : clock_(std::move(clock)) {}

  void BeginTick() {
    if (clock_) Lap();
  }
  // The time since the last call was that system's.
  void Charge(System system) {
    if (clock_) accounts_[static_cast<std::size_t>(system)].running += Lap();
  }
  void EndTick() {
    if (clock_) Settle();
  }

  // Empty until a tick has been measured.
  std::vector<SystemCost> Costs() const;

 private:
  // Unsigned, because a host's clock may say anything.
  struct Account {
    std::uint64_t running = 0;
    std::uint64_t last = 0;
    std::uint64_t total = 0;
    std::uint64_t worst = 0;
  };

  std::uint64_t Lap();
  void Settle();

  Clock clock_;
  std::int64_t lap_start_ns_ = 0;
  std::uint64_t ticks_ = 0;
  std::array<Account, kSystemNames.size()> accounts_;
};

}  // namespace playspace
