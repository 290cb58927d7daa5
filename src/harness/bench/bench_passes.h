// Plays a case again and again in one world, and times its ticks.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "harness/cases/case_file.h"
#include "playspace/bench.h"

namespace playspace {

inline constexpr int kLeastPasses = 3;  // Fewer would say nothing of the noise.
inline constexpr int kMostPasses = 1000;

struct TickStats {
  double mean_us = 0;
  double median_us = 0;
  double p99_us = 0;
  double worst_us = 0;
};

// `ticks_ns` must not be empty.
TickStats StatsOf(std::vector<std::int64_t> ticks_ns);

struct SystemTimes {
  std::string_view name;
  std::vector<std::int64_t> ticks_ns;
};

// Each time is the best of the passes.
struct BenchTimes {
  std::vector<std::int64_t> ticks_ns;
  std::vector<SystemTimes> systems;
  int passes = 0;
  // For each two passes in a row, the statistics of each tick's better time. They measure the
  // noise; a single pass would count every interruption.
  std::vector<TickStats> pairs;
  std::optional<std::int64_t> warm_up_allocations;
  std::optional<std::int64_t> allocations;
  std::vector<std::string> notes;
  std::vector<std::string> losses;
};

Result<BenchTimes> TimePasses(const Case& played, const Scene& scene, const BenchOptions& options);

}  // namespace playspace
