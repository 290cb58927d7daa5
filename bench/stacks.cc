// What stacked boxes cost: at rest, when one is dropped, and while one is crushed.
#include <benchmark/benchmark.h>

#include <string>
#include <utility>

#include "idle.h"

namespace playspace {
namespace {

std::string Place(const std::string& name, const std::string& kind, double x, double y, double z) {
  return "items { name: '" + name + "' kind: '" + kind + "' position: [" + std::to_string(x) +
         ", " + std::to_string(y) + ", " + std::to_string(z) + "] }\n";
}

// Stacks of five, on a grid that starts at 3, 0, 3. The weak box has 1,014 vertices.
std::string Warehouse(std::int64_t boxes) {
  const std::string box =
      " sockets { name: 'crate' every_face: true } components { name: 'box' shapes { box: [0.4, "
      "0.4, 0.4] } } }";
  std::string text =
      "actors { box: [400, 1, 400] position: [0, -0.5, 0] } spawns {} item_kinds { name: 'box' "
      "mass: 5" +
      box + "item_kinds { name: 'weak' crush { crushed_at: 5 time: 100 subdivisions: 12 }" + box;
  for (int i = 0; i < boxes; ++i) {
    const int row = i / 100;
    text += Place(std::to_string(i), "box", 3 + i / 5 % 20, 0.2 + 0.4 * (i % 5), 3 + row);
  }
  return text;
}

void IdleTick(benchmark::State& state) {
  Idle idle(Warehouse(state.range(0)));
  for ([[maybe_unused]] auto _ : state) idle.Run(1);
}
BENCHMARK(IdleTick)->Arg(0)->Arg(1000);

// From the drop until the stack sleeps again, and the same for taking the box away: 180 ticks.
void DropOnAStack(benchmark::State& state) {
  Idle idle(Warehouse(state.range(0)));
  for ([[maybe_unused]] auto _ : state) {
    static_cast<void>(idle.world.Submit(PutItem{"new", "box", {{3, 2.22, 3}}}));
    idle.Run(90);
    if (idle.world.Box("0").value_or(BoxView{}).load != 25)
      state.SkipWithError("the box is not on the stack");
    static_cast<void>(idle.world.Submit(RemoveItem{"new"}));
    idle.Run(90);
  }
}
BENCHMARK(DropOnAStack)->Arg(5)->Arg(1000)->Arg(10000)->Unit(benchmark::kMicrosecond);

// The summary of a wall of brickwork, which surveys it and solves its statics.
void SummaryOfAWall(benchmark::State& state) {
  std::string text =
      Warehouse(0) +
      "item_kinds { name: 'deck' fixed: true components { name: 'deck' shapes { box: "
      "[20, 0.2, 1] } } }" +
      Place("deck", "deck", 0, 0.1, 3);
  const std::int64_t width = state.range(0) / 4;
  for (int i = 0; i < state.range(0); ++i) {
    const std::int64_t layer = i / width;
    text += Place(std::to_string(i), "box",
                  0.41 * static_cast<double>(i % width) - 9 + (layer % 2 == 0 ? 0 : 0.15),
                  0.4 + 0.4 * static_cast<double>(layer), 3);
  }
  Idle idle(text);
  idle.Run(90);
  for ([[maybe_unused]] auto _ : state) {
    if (idle.world.Stack("deck").value_or(StackSummary{}).boxes != state.range(0))
      state.SkipWithError("the wall has fallen");
  }
}
BENCHMARK(SummaryOfAWall)->Arg(12)->Arg(100)->Unit(benchmark::kMicrosecond);

// The whole tick, with the pawn and the box on top, and the read of the mesh.
void CrushTick(benchmark::State& state) {
  Idle idle(Warehouse(0) + Place("weak", "weak", 3, 0.2, 3) + Place("top", "box", 3, 0.6, 3));
  std::uint64_t revision = 0;
  for ([[maybe_unused]] auto _ : state) {
    idle.Run(1);
    const CrushMesh mesh = idle.world.BoxMesh("weak").value_or(CrushMesh{});
    if (std::exchange(revision, mesh.revision) == mesh.revision)
      state.SkipWithError("the box is not changing");
  }
}
BENCHMARK(CrushTick)->Iterations(8000);

}  // namespace
}  // namespace playspace
