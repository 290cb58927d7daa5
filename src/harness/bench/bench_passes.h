// Plays a case again and again in one world, and times its ticks.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "playspace/bench.h"
#include "replay/case_file.h"

namespace playspace {

inline constexpr int kLeastPasses = 3;  // Fewer would say nothing of the noise.
inline constexpr int kMostPasses = 1000;

struct TickFigures {
  double mean_us = 0;
  double median_us = 0;
  double p99_us = 0;
  double worst_us = 0;
};

// There is at least one.
TickFigures FiguresOf(std::vector<std::int64_t> ticks_ns);

struct SystemTimes {
  std::string_view name;
  std::vector<std::int64_t> ticks_ns;
};

// Each time is the best of the passes.
struct BenchTimes {
  std::vector<std::int64_t> ticks_ns;
  std::vector<SystemTimes> systems;
  int passes = 0;
  // What each two passes in a row would have given. In one alone, an interruption would count.
  std::vector<TickFigures> pairs;
  std::optional<std::int64_t> warm_up_allocations;
  std::optional<std::int64_t> allocations;
  std::vector<std::string> notes;
  std::vector<std::string> losses;
};

Result<BenchTimes> TimePasses(const Case& played, const Scene& scene, const BenchOptions& options);

}  // namespace playspace
