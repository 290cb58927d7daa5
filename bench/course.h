// The course that our pawn and the peers' character controllers all walk, and how they are timed.
#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <numeric>
#include <sstream>
#include <vector>

#include "simulation/input/input_fields.h"
#include "simulation/reflect/flat.h"

namespace playspace {

inline constexpr int kBenchTickRate = 90;
// The best of this many passes is taken for each tick, which removes the system's interruptions.
inline constexpr int kPasses = 5;

// A short walk. Each controller is put back on its start, so that all cover the same ground.
struct WalkSegment {
  Vector3 start;
  std::vector<Vector3> sticks;  // For each tick, as a direction in the world.
};
PS_FIELDS(WalkSegment, start, sticks);

struct Course {
  Shape level;
  double radius = 0;
  double height = 0;
  double step_height = 0;
  double max_slope = 0;  // Degrees.
  double speed = 0;
  std::vector<WalkSegment> segments;
};
PS_FIELDS(Course, level, radius, height, step_height, max_slope, speed, segments);

struct Timing {
  double mean_us = 0;
  double p99_us = 0;
  double worst_us = 0;
  double metres = 0;  // Walked in a pass, as seen from above. A walker that is stuck is no peer.
};

// Runs a Google Benchmark in which one iteration is one pass over the course. `Walker` has
// Start(feet, segment), Prepare(stick), Tick() and Feet(), and only Tick is timed.
template <class Walker>
Timing TimeCourse(const std::string& name, const Course& course, Walker& walker) {
  using Clock = std::chrono::steady_clock;
  std::vector<double> best_us;
  Timing timing;
  const auto run = [&](benchmark::State& state) {
    for ([[maybe_unused]] auto pass : state) {
      std::size_t tick = 0;
      timing.metres = 0;
      for (const WalkSegment& segment : course.segments) {
        walker.Start(segment.start, static_cast<int>(&segment - course.segments.data()));
        for (const Vector3& stick : segment.sticks) {
          walker.Prepare(stick);
          const Vector3 from = walker.Feet();
          const Clock::time_point before = Clock::now();
          walker.Tick();
          const double us =
              std::chrono::duration<double, std::micro>(Clock::now() - before).count();
          if (tick == best_us.size()) best_us.push_back(us);
          best_us[tick] = std::min(best_us[tick], us);
          ++tick;
          const Vector3 to = walker.Feet();
          timing.metres += std::hypot(to.x - from.x, to.z - from.z);
        }
      }
    }
    std::sort(best_us.begin(), best_us.end());
    timing = {
        std::accumulate(best_us.begin(), best_us.end(), 0.0) / static_cast<double>(best_us.size()),
        best_us[best_us.size() * 99 / 100], best_us.back(), timing.metres};
    state.counters["mean_us"] = timing.mean_us;
    state.counters["p99_us"] = timing.p99_us;
  };
  benchmark::RegisterBenchmark(name.c_str(), run)
      ->Iterations(kPasses)
      ->Unit(benchmark::kMillisecond);
  // The default reporter can be used only once.
  benchmark::ConsoleReporter reporter(benchmark::ConsoleReporter::OO_None);
  benchmark::RunSpecifiedBenchmarks(&reporter);
  benchmark::ClearRegisteredBenchmarks();
  return timing;
}

// A peer's program. It reads the course from the file that is named, and overwrites that file with
// the timing.
template <class Walker>
int CoursePeerMain(int count, char** arguments) {
  benchmark::Initialize(&count, arguments);
  std::ostringstream bytes;
  if (count == 2) bytes << std::ifstream(arguments[1], std::ios::binary).rdbuf();
  const std::string flat = bytes.str();
  Course course;
  FlatReader reader(flat);
  reader.Read(course);
  if (!reader.ok()) {
    std::cerr << "playspace_bench runs this program\n";
    return 2;
  }
  Walker walker(course);
  const Timing timing =
      TimeCourse(std::filesystem::path(arguments[0]).filename().string(), course, walker);
  std::ofstream(arguments[1]) << timing.mean_us << ' ' << timing.p99_us << ' ' << timing.worst_us
                              << ' ' << timing.metres;
  return 0;
}

}  // namespace playspace
