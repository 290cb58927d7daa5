// What the showcase costs: a tick, a snapshot with its restore, and a rollback.
#include <benchmark/benchmark.h>

#include "playspace/playspace.h"

namespace playspace {
namespace {

struct Showcase {
  Showcase() {
    const auto reader = RecordingReader::Open(kFolder / "input.psrec");
    while (const Input* input = *(*reader)->Next()) inputs.push_back(*input);
  }

  const std::filesystem::path kFolder = PLAYSPACE_SOURCE_DIR "/replays/showcase";
  Scene scene = *Scene::Load(kFolder / "scene.txtpb");
  std::vector<Input> inputs;
};

const auto kSecondsForEach =
    benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert;

void ShowcaseTick(benchmark::State& state) {
  const Showcase showcase;
  World world(showcase.scene);
  const Snapshot start = world.TakeSnapshot();
  for ([[maybe_unused]] auto _ : state) {
    if (!world.Restore(start) || !Replay(showcase.inputs, world))
      state.SkipWithError("it does not replay");
  }
  state.counters["tick"] = {static_cast<double>(world.tick() + 1), kSecondsForEach};
}
BENCHMARK(ShowcaseTick)->Unit(benchmark::kMillisecond);

// Averages over one state from each second of the showcase.
void ShowcaseSnapshotAndRestore(benchmark::State& state) {
  const Showcase showcase;
  std::vector<World> worlds;
  World played(showcase.scene);
  const Status replayed = Replay(showcase.inputs, played, [&] {
    if (played.tick() % 90 == 0)
      static_cast<void>(worlds.emplace_back(showcase.scene).Restore(played.TakeSnapshot()));
  });
  for ([[maybe_unused]] auto _ : state) {
    for (World& world : worlds) {
      if (!replayed || !world.Restore(world.TakeSnapshot()))
        state.SkipWithError("it does not restore");
    }
  }
  state.counters["each"] = {static_cast<double>(worlds.size()), kSecondsForEach};
}
BENCHMARK(ShowcaseSnapshotAndRestore)->Unit(benchmark::kMillisecond);

// Goes back 8 ticks and plays them again, with a snapshot after each, once in each second.
void ShowcaseRollback(benchmark::State& state) {
  constexpr int kTicks = 8;
  const Showcase showcase;
  const std::span inputs(showcase.inputs);
  std::vector<std::pair<Snapshot, std::size_t>> starts;
  World world(showcase.scene);
  for (std::size_t next = 0; next < inputs.size() && Replay(inputs.subspan(next, 1), world);) {
    ++next;
    if (world.tick() >= 90 * std::ssize(starts)) starts.emplace_back(world.TakeSnapshot(), next);
  }
  starts.pop_back();  // It may be too near the end.
  const auto keep = [&] { benchmark::DoNotOptimize(world.TakeSnapshot()); };
  for ([[maybe_unused]] auto _ : state) {
    for (auto [snapshot, next] : starts) {
      Status played = world.Restore(snapshot);
      for (const std::int64_t end = world.tick() + kTicks; played && world.tick() < end;)
        played = Replay(inputs.subspan(next++, 1), world, keep);
      if (!played) state.SkipWithError("it does not replay");
    }
  }
  state.counters["each"] = {static_cast<double>(starts.size()), kSecondsForEach};
}
BENCHMARK(ShowcaseRollback)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace playspace
