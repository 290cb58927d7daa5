// The time that each system takes in a running game. See World::MeasureCosts and World::Costs.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace playspace {

// Returns the time in nanoseconds since any fixed start. A clock is the only host code that runs
// inside a tick, so it must not throw or call the world. An interval in which the clock goes
// backward counts as 0.
using Clock = std::function<std::int64_t()>;

// The time that one system takes per tick, in nanoseconds.
struct SystemCost {
  std::string_view system{};  // The system's name, such as "pawn". Later releases may add more.
  std::int64_t last_ns = 0;   // In the last tick.
  std::int64_t mean_ns = 0;   // The mean over the ticks since World::MeasureCosts was called.
  std::int64_t worst_ns = 0;  // The maximum over the same ticks.
};

}  // namespace playspace
