#include <absl/strings/str_format.h>

#include <algorithm>
#include <iostream>
#include <utility>

#include "playspace/summary.h"
#include "print.h"

namespace playspace::cli {
namespace {

// The label is on the first line only.
void PrintLines(std::string_view label, const std::vector<std::string>& lines) {
  for (const std::string& line : lines) std::cout << LabelledLine(std::exchange(label, ""), line);
}

std::vector<std::string> SystemLines(std::vector<SystemShare> systems) {
  std::stable_sort(systems.begin(), systems.end(),
                   [](const SystemShare& a, const SystemShare& b) { return a.share > b.share; });
  std::vector<std::string> lines;
  for (const auto& [system, share] : systems)
    lines.push_back(absl::StrFormat("%-9s %5.1f%%", system, 100 * share));
  return lines;
}

std::string ChangeLine(const FigureChange& change) {
  return absl::StrFormat("%-8s %.2f, was %.2f, noise %.2f: %s", change.figure, change.new_us,
                         change.old_us, change.noise_us, change.slower ? "SLOWER" : "ok");
}

}  // namespace

void PrintBenchmark(const Benchmark& bench) {
  PrintLines("ticks",
             {absl::StrFormat("%d, each at the best of %d passes", bench.ticks, bench.passes)});
  PrintLines("a tick",
             {absl::StrFormat("mean %.2f µs, median %.2f, 99th percentile %.2f, worst %.2f",
                              bench.mean_us, bench.median_us, bench.p99_us, bench.worst_us)});
  PrintLines("noise", {absl::StrFormat("%.2f µs in the mean, %.2f in the 99th percentile",
                                       bench.mean_noise_us, bench.p99_noise_us)});
  PrintLines("speed", {absl::StrFormat("%.1f times real time", bench.times_real_time)});
  if (bench.allocations && bench.warm_up_allocations) {
    PrintLines("allocations", {absl::StrFormat("%d in a pass, after %d in the warm-up",
                                               *bench.allocations, *bench.warm_up_allocations)});
  }
  PrintLines("systems", SystemLines(bench.systems));
  std::vector<std::string> slowest;
  for (const auto& [tick, us, system] : bench.slowest)
    slowest.push_back(absl::StrFormat("tick %-7d %.2f µs, most in %s", tick, us, system));
  slowest.push_back(absl::StrFormat("see it in F.html#tick=%d, from playspace run --report F.html",
                                    bench.slowest[0].tick));
  PrintLines("slowest", slowest);
  std::vector<std::string> changes;
  for (const FigureChange& change : bench.against) changes.push_back(ChangeLine(change));
  PrintLines("against", changes);
}

}  // namespace playspace::cli
