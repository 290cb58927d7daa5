#include "harness/bench/bench_file.h"

#include <fmt/format.h>
#include <charconv>
#include <nlohmann/json.hpp>

#include "io/files/json_text.h"
#include "io/files/text_reader.h"
#include "simulation/base/try.h"
#include "simulation/reflect/flat.h"

namespace playspace {
namespace {

using BenchValue = nlohmann::ordered_json;

constexpr std::uint64_t kMaxBenchBytes = 1U << 20U;

struct ComparedMetric {
  const char* name;
  double Benchmark::*value;
  const char* noise_name;
  double Benchmark::*noise;
};
constexpr auto kComparedMetrics = std::to_array<ComparedMetric>({
    {"mean_us", &Benchmark::mean_us, "mean_noise_us", &Benchmark::mean_noise_us},
    {"p99_us", &Benchmark::p99_us, "p99_noise_us", &Benchmark::p99_noise_us},
});

Error BadBenchField(const Path& file, const char* name, std::string_view need) {
  return FileError(
      file, fmt::format("\"{}\" must be {}; give a file that bench --json printed", name, need));
}

Result<double> BenchMicroseconds(const Path& file, const BenchValue& json, const char* name) {
  const auto found = json.find(name);
  if (found != json.end() && found->is_number() && found->get<double>() >= 0)
    return found->get<double>();
  return BadBenchField(file, name, "a number that is not negative");
}

Result<std::uint64_t> BenchHash(const Path& file, const BenchValue& json, const char* name) {
  std::uint64_t hash = 0;
  const auto found = json.find(name);
  if (found == json.end()) return hash;
  const std::string text = found->is_string() ? found->get<std::string>() : "";
  std::from_chars(text.data(), text.data() + text.size(), hash, 16);
  if (HashText(hash) != text) return BadBenchField(file, name, "16 hexadecimal digits");
  return hash;
}

}  // namespace

std::string BenchJson(const Benchmark& benchmark) {
  const auto count = [](const std::optional<std::int64_t>& known) {
    return known ? BenchValue(*known) : BenchValue();
  };
  BenchValue systems = BenchValue::object();
  for (const auto& [system, share] : benchmark.systems) systems[system] = share;
  BenchValue slowest = BenchValue::array();
  for (const auto& [tick, us, system] : benchmark.slowest)
    slowest.push_back({{"tick", tick}, {"us", us}, {"system", system}});
  BenchValue against = BenchValue::object();
  for (const FigureChange& change : benchmark.against) {
    against[change.figure] = {{"old", change.old_us},
                              {"new", change.new_us},
                              {"noise", change.noise_us},
                              {"slower", change.slower}};
  }
  const BenchValue json = {{"passed", benchmark.passed()},
                           {"scene_hash", HashText(benchmark.scene_hash)},
                           {"input_hash", HashText(benchmark.input_hash)},
                           {"ticks", benchmark.ticks},
                           {"passes", benchmark.passes},
                           {"mean_us", benchmark.mean_us},
                           {"median_us", benchmark.median_us},
                           {"p99_us", benchmark.p99_us},
                           {"worst_us", benchmark.worst_us},
                           {"mean_noise_us", benchmark.mean_noise_us},
                           {"p99_noise_us", benchmark.p99_noise_us},
                           {"times_real_time", benchmark.times_real_time},
                           {"warm_up_allocations", count(benchmark.warm_up_allocations)},
                           {"allocations", count(benchmark.allocations)},
                           {"systems", systems},
                           {"slowest", slowest},
                           {"against", against},
                           {"notes", benchmark.notes},
                           {"losses", benchmark.losses}};
  return json.dump(2, ' ', false, BenchValue::error_handler_t::replace) + "\n";
}

Result<Benchmark> ReadOldBenchmark(const Path& file) {
  PS_ASSIGN(const std::string text, ReadJsonText(file, kMaxBenchBytes));
  BenchValue json;
  try {
    json = BenchValue::parse(text);
  } catch (const BenchValue::parse_error& error) {
    return JsonError(file, text, error.byte, error.what());
  } catch (const BenchValue::out_of_range&) {
    return FileError(file, "has a number that is too large");
  }
  Benchmark old;
  for (const ComparedMetric& metric : kComparedMetrics) {
    PS_ASSIGN(old.*metric.value, BenchMicroseconds(file, json, metric.name));
    if (!json.contains(metric.noise_name)) continue;
    PS_ASSIGN(old.*metric.noise, BenchMicroseconds(file, json, metric.noise_name));
  }
  PS_ASSIGN(old.scene_hash, BenchHash(file, json, "scene_hash"));
  PS_ASSIGN(old.input_hash, BenchHash(file, json, "input_hash"));
  return old;
}

std::vector<FigureChange> ChangesSince(const Benchmark& old, const Benchmark& now,
                                       double threshold_percent) {
  std::vector<FigureChange> changes;
  for (const ComparedMetric& metric : kComparedMetrics) {
    FigureChange change{metric.name, old.*metric.value, now.*metric.value,
                        old.*metric.noise + now.*metric.noise};
    change.slower = change.new_us - change.old_us >
                    std::max(change.old_us * threshold_percent / 100, change.noise_us);
    changes.push_back(change);
  }
  return changes;
}

}  // namespace playspace
