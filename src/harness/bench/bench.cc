// Turns tick times into a benchmark's statistics, and into a trace file.
#include "playspace/bench.h"

#include <absl/strings/str_format.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "harness/bench/bench_file.h"
#include "harness/bench/bench_passes.h"
#include "harness/cases/play.h"
#include "simulation/base/try.h"
#include "simulation/reflect/flat.h"

namespace playspace {
namespace {

constexpr std::size_t kSlowTicksNamed = 5;

double NoiseOf(std::vector<TickStats> pairs, const TickStats& best, double TickStats::*metric) {
  std::sort(pairs.begin(), pairs.end(),
            [&](const TickStats& a, const TickStats& b) { return a.*metric < b.*metric; });
  return pairs[pairs.size() / 2].*metric - best.*metric;
}

std::vector<SystemShare> SharesOf(const BenchTimes& times) {
  std::vector<SystemShare> shares;
  double all_ns = 0;
  for (const auto& [name, ticks_ns] : times.systems) {
    shares.push_back({std::string(name), std::accumulate(ticks_ns.begin(), ticks_ns.end(), 0.0)});
    all_ns += shares.back().share;
  }
  for (SystemShare& system : shares) system.share /= std::max(all_ns, 1.0);
  return shares;
}

std::vector<SlowTick> SlowestOf(const BenchTimes& times) {
  std::vector<std::int64_t> ticks(times.ticks_ns.size());
  std::iota(ticks.begin(), ticks.end(), 0);
  std::stable_sort(ticks.begin(), ticks.end(), [&](std::int64_t a, std::int64_t b) {
    return times.ticks_ns[a] > times.ticks_ns[b];
  });
  ticks.resize(std::min(ticks.size(), kSlowTicksNamed));
  std::vector<SlowTick> slowest;
  for (const std::int64_t tick : ticks) {
    const auto longest = std::max_element(times.systems.begin(), times.systems.end(),
                                          [&](const SystemTimes& a, const SystemTimes& b) {
                                            return a.ticks_ns[tick] < b.ticks_ns[tick];
                                          });
    slowest.push_back(
        {tick, static_cast<double>(times.ticks_ns[tick]) / 1000, std::string(longest->name)});
  }
  return slowest;
}

// Chrome's trace event format. The ticks lie end to end, each with its systems end to end in it.
void WriteTraceEvents(const BenchTimes& times, OutputFile& file) {
  const auto slice = [&](std::string_view name, std::int64_t start_ns, std::int64_t ns,
                         std::size_t tick) {
    file.Write(absl::StrFormat(
        R"(,%c{"name":"%s","ph":"X","pid":1,"tid":1,"ts":%d.%03d,"dur":%d.%03d,"args":{"tick":%d}})",
        '\n', std::string(name), start_ns / 1000, start_ns % 1000, ns / 1000, ns % 1000, tick));
  };
  file.Write(R"({"displayTimeUnit":"ns","traceEvents":[)"
             R"({"name":"thread_name","ph":"M","pid":1,"tid":1,"args":{"name":"playspace"}})");
  std::int64_t now_ns = 0;
  for (std::size_t tick = 0; tick < times.ticks_ns.size(); ++tick) {
    std::int64_t whole_ns = 0;
    for (const SystemTimes& system : times.systems) whole_ns += system.ticks_ns[tick];
    slice("tick", now_ns, whole_ns, tick);
    for (const auto& [name, ticks_ns] : times.systems) {
      if (ticks_ns[tick] > 0) slice(name, now_ns, ticks_ns[tick], tick);
      now_ns += ticks_ns[tick];
    }
  }
  file.Write("\n]}\n");
}

Status CheckBenchOptions(const BenchOptions& options) {
  const int passes = options.passes.value_or(kLeastPasses);
  if (passes < kLeastPasses || passes > kMostPasses) {
    return Error{fmt::format("the passes must be from {} to {}, and are {}", kLeastPasses,
                             kMostPasses, passes)};
  }
  if (!std::isfinite(options.threshold_percent) || options.threshold_percent < 0)
    return Error{"the threshold must be a finite number that is not negative"};
  return CheckDifferentFiles(options.against, options.trace_events);
}

Result<std::uint64_t> HashOfFile(const Path& path) {
  constexpr std::size_t kBlock = 1U << 20U;
  PS_ASSIGN(InputFile file, InputFile::Open(path));
  std::uint64_t hash = 0;
  for (std::string block;; block.clear()) {
    PS_ASSIGN(const std::size_t count, file.Read(kBlock, block));
    hash = HashBytes(block, hash);
    if (count < kBlock) return hash;
  }
}

Result<Benchmark> Measure(const Case& played, const BenchOptions& options) {
  PS_ASSIGN(const Scene scene, played.LoadScene());
  std::optional<OutputFile> trace;
  if (!options.trace_events.empty()) {
    PS_TRY(CheckNotInput(options.trace_events, played));
    PS_ASSIGN(OutputFile file, OutputFile::CreateWhole(options.trace_events));
    trace.emplace(std::move(file));
  }
  PS_ASSIGN(const BenchTimes times, TimePasses(played, scene, options));
  const TickStats best = StatsOf(times.ticks_ns);
  if (best.mean_us == 0) return Error{"the clock is too coarse: no tick took any time"};
  if (trace) {
    WriteTraceEvents(times, *trace);
    PS_TRY(trace->Close());
  }
  return Benchmark{.scene_hash = scene.hash(),
                   .ticks = std::ssize(times.ticks_ns),
                   .passes = times.passes,
                   .mean_us = best.mean_us,
                   .median_us = best.median_us,
                   .p99_us = best.p99_us,
                   .worst_us = best.worst_us,
                   .mean_noise_us = NoiseOf(times.pairs, best, &TickStats::mean_us),
                   .p99_noise_us = NoiseOf(times.pairs, best, &TickStats::p99_us),
                   .times_real_time = 1e6 / scene.tick_rate() / best.mean_us,
                   .warm_up_allocations = times.warm_up_allocations,
                   .allocations = times.allocations,
                   .systems = SharesOf(times),
                   .slowest = SlowestOf(times),
                   .notes = NotesOf(played, scene, times.notes),
                   .losses = times.losses};
}

// Checks the options and the earlier benchmark first, so that a mistake costs no time.
Result<Benchmark> BenchPlayed(const Case& played, const BenchOptions& options) {
  PS_TRY(CheckBenchOptions(options));
  PS_ASSIGN(const std::uint64_t input_hash, HashOfFile(played.input));
  Benchmark old;
  if (!options.against.empty()) {
    PS_ASSIGN(old, ReadOldBenchmark(options.against));
  }
  if (old.input_hash != 0 && old.input_hash != input_hash) {
    return FileError(
        options.against,
        fmt::format("is of another case: its \"input_hash\" is {}, and that of {} is {}",
                    HashText(old.input_hash), PathText(played.input), HashText(input_hash)));
  }
  PS_ASSIGN(Benchmark now, Measure(played, options));
  now.input_hash = input_hash;
  if (!options.against.empty()) now.against = ChangesSince(old, now, options.threshold_percent);
  if (old.scene_hash != 0 && old.scene_hash != now.scene_hash)
    now.notes.push_back("the scene or its settings have changed since " +
                        PathText(options.against));
  return now;
}

}  // namespace

Result<Benchmark> BenchCase(const Path& folder, const BenchOptions& options) {
  PS_ASSIGN(const Case loaded, LoadCaseWith(folder, options));
  return BenchPlayed(loaded, options);
}

Result<Benchmark> BenchRecording(const Path& scene, const Path& input,
                                 const BenchOptions& options) {
  PS_ASSIGN(const Case played,
            CaseFromRecording(scene, input, options.scene, options.mapping, options.rules));
  return BenchPlayed(played, options);
}

}  // namespace playspace
