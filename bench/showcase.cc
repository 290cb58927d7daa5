// What the showcase costs: a tick, and a snapshot with its restore.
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

}  // namespace
}  // namespace playspace
