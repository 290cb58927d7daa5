// What both controllers are given, and how both are timed.
#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <numeric>
#include <vector>

#include "core/input_fields.h"

namespace playspace {

inline constexpr int kBenchTickRate = 90;
// The best of this many passes is taken for each tick, which removes the system's interruptions.
inline constexpr int kPasses = 5;

// A short walk. Both controllers are put back on its start, so that they cover the same ground.
struct Leg {
  Vector3 start;
  std::vector<Vector3> sticks;  // For each tick, as a direction in the world.
};

void Fields(Is<Leg> auto& s, auto& field) {
  field("start", s.start);
  field("sticks", s.sticks);
}

struct Course {
  Shape level;
  double radius = 0;
  double height = 0;
  double step_height = 0;
  double speed = 0;
  std::vector<Leg> legs;
};

void Fields(Is<Course> auto& s, auto& field) {
  field("level", s.level);
  field("radius", s.radius);
  field("height", s.height);
  field("step_height", s.step_height);
  field("speed", s.speed);
  field("legs", s.legs);
}

struct Timing {
  double mean_us = 0;
  double p99_us = 0;
};

// Runs a Google Benchmark in which one iteration is one pass over the course. `Walker` has
// Start(feet, leg), Prepare(stick) and Tick(), and only Tick is timed.
template <class Walker>
Timing TimeCourse(const std::string& name, const Course& course, Walker& walker) {
  using Clock = std::chrono::steady_clock;
  std::vector<double> best_us;
  Timing timing;
  const auto run = [&](benchmark::State& state) {
    for ([[maybe_unused]] auto pass : state) {
      std::size_t tick = 0;
      for (const Leg& leg : course.legs) {
        walker.Start(leg.start, static_cast<int>(&leg - course.legs.data()));
        for (const Vector3& stick : leg.sticks) {
          walker.Prepare(stick);
          const Clock::time_point before = Clock::now();
          walker.Tick();
          const double us =
              std::chrono::duration<double, std::micro>(Clock::now() - before).count();
          if (tick == best_us.size()) best_us.push_back(us);
          best_us[tick] = std::min(best_us[tick], us);
          ++tick;
        }
      }
    }
    std::sort(best_us.begin(), best_us.end());
    timing = {
        std::accumulate(best_us.begin(), best_us.end(), 0.0) / static_cast<double>(best_us.size()),
        best_us[best_us.size() * 99 / 100]};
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

}  // namespace playspace
