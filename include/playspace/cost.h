// What each system costs, measured where the game runs.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace playspace {

// Nanoseconds from any start. It is the only host code that runs inside a tick, so it must neither
// throw nor call the world.
using Clock = std::function<std::int64_t()>;

// Of one tick, over the ticks since the clock was set.
struct SystemCost {
  std::string_view system{};  // Such as "pawn". Later releases add more.
  std::int64_t last_ns = 0;
  std::int64_t mean_ns = 0;
  std::int64_t worst_ns = 0;
};

}  // namespace playspace
