// Times the ticks of a replay. These are the functions behind `playspace bench`, which
// docs/bench.md describes.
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

// How to run a benchmark. An empty path turns its option off.
struct BenchOptions {
  SceneOptions scene{};  // Changes to the scene. For a case, they apply after the case's own.
  std::filesystem::path mapping{};  // A column mapping, for an input that is a custom CSV file.
  // The number of timed passes over the input, from 3 to 1000. If unset, passes go on for two
  // seconds, within the same limits.
  std::optional<int> passes{};
  Clock clock{};  // The clock to time with. If empty, std::chrono::steady_clock is used.
  // Returns how many heap allocations this thread has made so far. The library never replaces the
  // allocator, so the host has to count them. If empty, allocations are not reported.
  std::function<std::int64_t()> allocations{};
  // A file to write in Chrome's trace event format, for Perfetto.
  std::filesystem::path trace_events{};
  std::filesystem::path against{};  // An earlier result to compare with, as written by BenchJson.
  // How much a figure may grow over the one in `against`, in percent, before it counts as slower.
  // It must be finite and not negative.
  double threshold_percent = 10;
  Progress progress{};  // Optional. Called between ticks, outside the timed part.
  Rules rules{};        // The game's, as in RunOptions. Their time counts in each tick's.
};

// The part of the tick time that one system took.
struct SystemShare {
  std::string system{};  // The system's name, as in SystemCost.
  double share = 0;      // Its fraction of the time of all systems, from 0 to 1.
};

// One of the slowest ticks of the replay.
struct SlowTick {
  std::int64_t tick = 0;  // Counted from 0.
  double us = 0;          // The tick's time, in microseconds.
  std::string system{};   // The system that took longest in this tick.
};

// One figure compared with an earlier benchmark. Times are in microseconds.
struct FigureChange {
  std::string figure{};  // The figure's name: "mean_us" or "p99_us".
  double old_us = 0;     // The value in BenchOptions::against.
  double new_us = 0;     // The value in this run.
  double noise_us = 0;   // The sum of the two runs' noise for this figure.
  bool slower = false;   // True if it grew by more than both the threshold and the noise.
};

// The result of a benchmark. Times are for one call of World::Tick, in microseconds. The time of
// each tick is its fastest over all passes, and the statistics are taken over those times.
struct Benchmark {
  std::uint64_t scene_hash = 0;  // Scene::hash of the scene that was played.
  std::uint64_t input_hash = 0;  // A hash of the input file's bytes.
  std::int64_t ticks = 0;        // The number of ticks in one pass.
  int passes = 0;                // The number of timed passes, not counting the warm-up.
  double mean_us = 0;
  double median_us = 0;
  double p99_us = 0;  // The 99th percentile.
  double worst_us = 0;
  // The noise in the mean and in the 99th percentile: how much higher each is when taken from only
  // two consecutive passes, as the median over all such pairs.
  double mean_noise_us = 0;
  double p99_noise_us = 0;
  double times_real_time = 0;  // The simulated length of a tick divided by `mean_us`.
  // The heap allocations in World::Push and World::Tick during the untimed warm-up pass. Unset
  // without BenchOptions::allocations.
  std::optional<std::int64_t> warm_up_allocations{};
  std::optional<std::int64_t> allocations{};  // The same count for the first timed pass.
  // Measured in separate passes, since timing the systems adds overhead.
  std::vector<SystemShare> systems{};
  std::vector<SlowTick> slowest{};      // Up to five ticks, the slowest first.
  std::vector<FigureChange> against{};  // Empty without BenchOptions::against.
  std::vector<std::string> notes{};     // Remarks for a person, such as that the scene has changed.
  std::vector<std::string> losses{};    // What is missing from a truncated or damaged input.

  // Returns false if any figure in `against` is slower.
  bool passed() const {
    for (const FigureChange& change : against) {
      if (change.slower) return false;
    }
    return true;
  }
};

// Times the case in `folder`. Fails if an option is out of range, a file cannot be read or written,
// the input runs no tick, `against` was measured on another input, or the clock is too coarse to
// time any tick. A slow-down is not an error: check Benchmark::passed.
Result<Benchmark> BenchCase(const std::filesystem::path& folder, const BenchOptions& options = {});

// Times the recording `input` in the scene file `scene`. Fails as BenchCase does.
Result<Benchmark> BenchRecording(const std::filesystem::path& scene,
                                 const std::filesystem::path& input,
                                 const BenchOptions& options = {});

// Returns the benchmark as the JSON that `playspace bench --json` prints and BenchOptions::against
// reads.
std::string BenchJson(const Benchmark& benchmark);

}  // namespace playspace
