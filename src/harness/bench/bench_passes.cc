#include "harness/bench/bench_passes.h"

#include <algorithm>
#include <chrono>
#include <numeric>

#include "harness/cases/play.h"
#include "simulation/base/try.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

// The least total time, unless the number of passes is given. A short case is over before a
// processor has come up to speed.
constexpr double kLeastBenchNs = 2e9;

std::int64_t SteadyNs() {
  return std::chrono::duration_cast<std::chrono::nanoseconds>(
             std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

// Clamps the interval to between zero and a minute, since a host's clock may return anything.
std::int64_t NsBetween(std::int64_t start, std::int64_t end) {
  constexpr std::uint64_t kLongestNs = 60'000'000'000;
  if (end < start) return 0;
  return static_cast<std::int64_t>(
      std::min(static_cast<std::uint64_t>(end) - static_cast<std::uint64_t>(start), kLongestNs));
}

void KeepBest(std::vector<std::int64_t>& ticks_ns, std::size_t tick, std::int64_t ns) {
  if (tick == ticks_ns.size()) ticks_ns.push_back(ns);
  ticks_ns[tick] = std::min(ticks_ns[tick], ns);
}

class Passes {
 public:
  Passes(const Case& played, const Scene& scene, const BenchOptions& options)
      : played_(played),
        options_(options),
        clock_(options.clock ? options.clock : SteadyNs),
        world_(scene),
        start_(world_.TakeSnapshot()) {}

  // Timing the systems takes time itself, so they have passes of their own.
  Result<BenchTimes> Run() {
    const std::int64_t start_ns = clock_();
    PS_TRY(PlayOnce());
    if (options_.allocations) times_.warm_up_allocations = allocations_;
    std::vector<std::int64_t> pair_ns;
    for (int& pass = times_.passes; !IsEnough(pass, NsBetween(start_ns, clock_())); ++pass) {
      PS_TRY(PlayOnce());
      for (std::size_t tick = 0; tick < pass_ns_.size(); ++tick) {
        KeepBest(times_.ticks_ns, tick, pass_ns_[tick]);
        KeepBest(pair_ns, tick, pass_ns_[tick]);
      }
      if (pass > 0) times_.pairs.push_back(StatsOf(pair_ns));
      pair_ns = pass_ns_;
      if (pass == 0 && options_.allocations) times_.allocations = allocations_;
      world_.MeasureCosts(clock_);
      PS_TRY(PlayOnce());
      world_.MeasureCosts({});
    }
    return std::move(times_);
  }

 private:
  bool IsEnough(int passes, std::int64_t spent_ns) {
    time_share_ = options_.passes ? 1 : static_cast<double>(spent_ns) / kLeastBenchNs;
    return passes == kMostPasses ||
           (passes >= options_.passes.value_or(kLeastPasses) && time_share_ >= 1);
  }

  double ShareDone(const RecordingReader& reader) const {
    const double of_plays =
        (plays_ + reader.progress()) / (1 + 2 * options_.passes.value_or(kLeastPasses));
    return std::min({of_plays, time_share_, 1.0});
  }

  Status PlayOnce() {
    PS_ASSIGN(const auto reader, RecordingReader::Open(played_.input, {played_.mapping}));
    PS_TRY(world_.Restore(start_));
    PS_ASSIGN(const Case begun, RestoreExactStart(played_, *reader, world_));
    pass_ns_.clear();
    allocations_ = 0;
    PS_TRY(ForEachInput(begun, *reader, [&](const Input& input) {
      if (options_.progress && std::holds_alternative<Advance>(input))
        options_.progress(ShareDone(*reader));
      return ApplyInput(input);
    }));
    if (pass_ns_.empty()) return NoTicksError(played_, *reader);
    const std::pair end{pass_ns_.size(), world_.Hash()};
    if (plays_++ == 0) first_end_ = end;
    if (end != first_end_ && played_.rules.run)
      return Error{"two plays of the same input differ: try the rules with run --check-rules"};
    if (end != first_end_) return FileError(played_.input, "changed while it was being timed");
    times_.notes = reader->notes();
    times_.losses = reader->losses();
    return {};
  }

  Status ApplyInput(const Input& input) {
    if (const auto* command = std::get_if<Command>(&input)) {
      const Status taken = world_.Submit(*command);
      if (!taken) return RejectedCommandError(played_, world_, taken.error());
    } else if (const auto* frame = std::get_if<Frame>(&input)) {
      const std::int64_t before = Allocations();
      world_.Push(*frame);
      allocations_ += Allocations() - before;
    } else if (const auto* advance = std::get_if<Advance>(&input)) {
      while (TimeTick(advance->time_ns)) {
        const std::span<const Event> events = world_.events();
        if (!events.empty() && events.back().type == EventType::kRulesFailed)
          return Error{fmt::format("the rules failed after tick {}: {}", world_.tick(),
                                   events.back().detail)};
        if (advance->one_tick) break;
      }
    }
    return {};
  }

  bool TimeTick(std::int64_t until_ns) {
    const std::int64_t before = Allocations();
    const std::int64_t start = clock_();
    const bool ran = world_.Tick(until_ns);
    const std::int64_t end = clock_();
    allocations_ += Allocations() - before;
    if (!ran) return false;
    const std::vector<SystemCost> costs = world_.Costs();
    for (std::size_t i = 0; i < costs.size(); ++i) {
      if (i == times_.systems.size()) times_.systems.push_back({costs[i].system});
      KeepBest(times_.systems[i].ticks_ns, pass_ns_.size(), NsBetween(0, costs[i].last_ns));
    }
    pass_ns_.push_back(NsBetween(start, end));
    return true;
  }

  std::int64_t Allocations() const { return options_.allocations ? options_.allocations() : 0; }

  const Case& played_;
  const BenchOptions& options_;
  Clock clock_;
  World world_;
  Snapshot start_;
  BenchTimes times_;
  int plays_ = 0;
  double time_share_ = 1;
  std::pair<std::size_t, std::uint64_t> first_end_;  // The number of ticks, and the last hash.
  // These two are for the pass that is being played.
  std::vector<std::int64_t> pass_ns_;
  std::int64_t allocations_ = 0;
};

}  // namespace

TickStats StatsOf(std::vector<std::int64_t> ticks_ns) {
  std::sort(ticks_ns.begin(), ticks_ns.end());
  // The nearest-rank percentile: the least time that `percent` of the ticks stay within.
  const auto percentile_us = [&](std::size_t percent) {
    return static_cast<double>(ticks_ns[(ticks_ns.size() * percent + 99) / 100 - 1]) / 1000;
  };
  const double total_ns = std::accumulate(ticks_ns.begin(), ticks_ns.end(), 0.0);
  return {.mean_us = total_ns / static_cast<double>(ticks_ns.size()) / 1000,
          .median_us = percentile_us(50),
          .p99_us = percentile_us(99),
          .worst_us = percentile_us(100)};
}

Result<BenchTimes> TimePasses(const Case& played, const Scene& scene, const BenchOptions& options) {
  return Passes(played, scene, options).Run();
}

}  // namespace playspace
