// What the ticks of a replay cost: `playspace bench`, as functions.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "playspace/cost.h"
#include "playspace/recording.h"
#include "playspace/result.h"
#include "playspace/scene.h"

namespace playspace {

struct BenchOptions {
  SceneOptions scene{};  // For a case, applied after the case's own.
  std::filesystem::path mapping{};
  // From 3 to 1000. Without it there are as many as take two seconds.
  std::optional<int> passes{};
  Clock clock{};  // Empty for the standard library's steady clock.
  // How often this thread has allocated so far. Only a program can count that, not the library.
  std::function<std::int64_t()> allocations{};
  std::filesystem::path trace_events{};  // A file to write, for Perfetto.
  std::filesystem::path against{};       // A file of BenchJson, to compare with.
  double threshold_percent = 10;
  Progress progress{};
};

struct SystemShare {
  std::string system{};
  double share = 0;  // Of all the systems' time, from 0 to 1.
};

struct SlowTick {
  std::int64_t tick = 0;
  double us = 0;
  std::string system{};  // The one that took longest.
};

struct FigureChange {
  std::string figure{};  // "mean_us" or "p99_us".
  double old_us = 0;
  double new_us = 0;
  double noise_us = 0;  // Of both runs together.
  bool slower = false;  // By more than the threshold, and by more than the noise.
};

// Times are of one tick, in microseconds. Each tick counts as the best of its passes.
struct Benchmark {
  std::uint64_t scene_hash = 0;
  std::uint64_t input_hash = 0;  // Of the file.
  std::int64_t ticks = 0;
  int passes = 0;
  double mean_us = 0;
  double median_us = 0;
  double p99_us = 0;
  double worst_us = 0;
  // How much higher the figure typically is when taken from only two passes.
  double mean_noise_us = 0;
  double p99_noise_us = 0;
  double times_real_time = 0;
  // In all the pushes and ticks of the first play, which is not timed, and of the one after it.
  std::optional<std::int64_t> warm_up_allocations{};
  std::optional<std::int64_t> allocations{};
  std::vector<SystemShare> systems{};
  std::vector<SlowTick> slowest{};  // The slowest first.
  std::vector<FigureChange> against{};
  std::vector<std::string> notes{};
  std::vector<std::string> losses{};

  bool passed() const {
    for (const FigureChange& change : against) {
      if (change.slower) return false;
    }
    return true;
  }
};

Result<Benchmark> BenchCase(const std::filesystem::path& folder, const BenchOptions& options = {});
Result<Benchmark> BenchRecording(const std::filesystem::path& scene,
                                 const std::filesystem::path& input,
                                 const BenchOptions& options = {});

std::string BenchJson(const Benchmark& benchmark);

}  // namespace playspace
