// How a tick grows with the size of the level, and with the number of players and things.
#include <benchmark/benchmark.h>

#include <chrono>
#include <cmath>
#include <fstream>

#include "idle.h"

namespace playspace {
namespace {

// One mesh of about that many triangles: rough ground of half-metre squares, round one room.
std::filesystem::path WriteLevel(std::int64_t triangles) {
  const auto file = std::filesystem::temp_directory_path() / "playspace-bench-level.obj";
  const int half = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(triangles) / 8)));
  const int side = 2 * half + 1;
  std::ofstream obj(file);
  for (int z = -half; z <= half; ++z) {
    for (int x = -half; x <= half; ++x) {
      const bool wall = std::max(std::abs(x), std::abs(z)) == 5;
      obj << "v " << x * 0.5 << ' ' << (wall ? 3 : (x * x + 3 * z * z) % 5 * 0.01) << ' ' << z * 0.5
          << '\n';
    }
  }
  for (int corner = 1; corner <= side * (side - 1); ++corner) {
    if (corner % side != 0)
      obj << "f " << corner << ' ' << corner + side << ' ' << corner + side + 1 << ' ' << corner + 1
          << '\n';
  }
  return file;
}

Scene LoadLevel(const std::filesystem::path& file) {
  return *Scene::Load(file, {.spawn = Vector3{}});
}

void RoomInLevel(benchmark::State& state) {
  const std::filesystem::path file = WriteLevel(state.range(0));
  Idle idle(LoadLevel(file), 1, true);
  std::filesystem::remove(file);
  for ([[maybe_unused]] auto _ : state) idle.Run(1);
}
BENCHMARK(RoomInLevel)->Arg(10'000)->Arg(1'000'000)->Iterations(36'000);

void LoadOfLevel(benchmark::State& state) {
  const std::filesystem::path file = WriteLevel(state.range(0));
  for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(World(LoadLevel(file)).tick());
  std::filesystem::remove(file);
}
BENCHMARK(LoadOfLevel)->Arg(1'000'000)->Iterations(1)->Unit(benchmark::kMillisecond);

Shape Terrain(double seed) {
  constexpr std::uint32_t kSide = 160;
  Shape mesh{.kind = Shape::Kind::kMesh};
  for (std::uint32_t i = 0; i < kSide * kSide; ++i) {
    const std::uint32_t row = i / kSide;
    mesh.vertices.push_back({i % kSide * 0.5, std::sin(seed + i), row * 0.5});
    if (i % kSide > 0 && row > 0)
      mesh.indices.insert(mesh.indices.end(),
                          {i, i - 1, i - kSide, i - 1, i - kSide - 1, i - kSide});
  }
  return mesh;
}

// What the world's thread spends on a streamed mesh of 50,000 triangles: the submit, and the tick
// that adds it. Each is a new mesh, and the world is being recorded.
void AddMesh(benchmark::State& state, bool prepared) {
  const auto file = std::filesystem::temp_directory_path() / "playspace-bench-stream.psrec";
  World world(*Scene::Parse("actors { box: [9, 1, 9] position: [0, -0.5, 0] } spawns {}"),
              *Recorder::Create(file));
  Frame frame{.head = {.tracking = Tracking::kTracked, .position = {0, 1.7F, 0}}};
  for ([[maybe_unused]] auto _ : state) {
    frame.time_ns += 1'000'000'000 / 90;
    const AddActor named{.name = std::to_string(frame.time_ns), .pose = {.position = {9, 0, 0}}};
    AddActor whole = named;
    whole.shape = Terrain(static_cast<double>(frame.time_ns));
    const PreparedShape shape = *PreparedShape::Prepare(whole.shape);
    const Command command = std::move(whole);
    const auto start = std::chrono::steady_clock::now();
    if (!(prepared ? world.SubmitPrepared(named, shape) : world.Submit(command)))
      state.SkipWithError("the mesh was refused");
    world.Push(frame);
    world.AdvanceTo(frame.time_ns);
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    state.SetIterationTime(spent.count());
  }
  std::filesystem::remove(file);
}
BENCHMARK_CAPTURE(AddMesh, submitted, false)
    ->Iterations(20)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(AddMesh, prepared, true)
    ->Iterations(20)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

const std::string kPlain = "actors { box: [400, 1, 400] position: [0, -0.5, 0] } spawns {} ";

void Players(benchmark::State& state) {
  Idle idle(*Scene::Parse(kPlain), static_cast<int>(state.range(0)), true);
  for ([[maybe_unused]] auto _ : state) idle.Run(1);
}
BENCHMARK(Players)->Arg(1)->Arg(16);

// Puts state.range(0) copies of `thing` on a grid beside a walking player. `thing` is unclosed
// scene text, to which a name and a position are added.
void Things(benchmark::State& state, const std::string& thing, double height) {
  std::string text = kPlain +
                     "targets { name: 'lamp' functions { name: 'lit' } } item_kinds { name: 'box' "
                     "components { name: 'box' shapes { box: [0.4, 0.4, 0.4] } } } "
                     "item_kinds { name: 'ball' restitution: 1 "
                     "components { name: 'ball' shapes { sphere: 0.2 } } }";
  for (int i = 0; i < state.range(0); ++i) {
    text += thing + " name: '" + std::to_string(i) + "' position: [" +
            std::to_string(20 + i % 32 * 2) + ", " + std::to_string(height) + ", " +
            std::to_string(i / 32 * 2) + "] }\n";
  }
  Idle idle(*Scene::Parse(text), 1, true);
  for ([[maybe_unused]] auto _ : state) idle.Run(1);
}
BENCHMARK_CAPTURE(Things, sleeping_items, "items { kind: 'box'", 0.2)->Arg(0)->Arg(100)->Arg(1000);
BENCHMARK_CAPTURE(Things, bouncing_items, "items { kind: 'ball'", 2)
    ->Arg(20)
    ->Arg(200)
    ->Iterations(900);
BENCHMARK_CAPTURE(Things, buttons, "buttons { target: 'lamp' function: 'lit'", 1)
    ->Arg(100)
    ->Arg(1000);
BENCHMARK_CAPTURE(Things, sentries, "sentries {", 0)->Arg(10)->Arg(100);
BENCHMARK_CAPTURE(Things, drones, "drones {", 1.6)->Arg(10)->Arg(100);

}  // namespace
}  // namespace playspace
