// What rigid bodies cost, beside the same scenes in Jolt and in Bullet. Each engine does the same
// in every run, so the runs take turns and each tick counts at its fastest.
//
// With the arguments of a peer, such as "pile 200", it runs that scene alone, for a profiler.
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <numeric>
#include <optional>

#include "body_scenes.h"
#include "playspace/playspace.h"

namespace playspace {
namespace {

constexpr int kRuns = 5;

std::string SceneText(const BodyScene& scene) {
  std::string text = fmt::format(
      "spawns {{ position: [-20, 0, 0] }} item_kinds {{ name: 'box' friction: {} components {{ "
      "name: 'body' shapes {{ box: [{side}, {side}, {side}] }} }} }}\n",
      kBoxFriction, fmt::arg("side", kBoxSide));
  for (std::size_t i = 0; i < scene.boxes.size(); ++i) {
    text += fmt::format("items {{ name: '{}' kind: 'box' position: [{}] rotation: [{}] }}\n", i,
                        fmt::join(scene.boxes[i].position, ", "),
                        fmt::join(scene.boxes[i].degrees, ", "));
  }
  return text;
}

// The whole tick is timed, with a player who stands by.
class Ours {
 public:
  explicit Ours(const BodyScene& scene)
      : Ours(*Scene::Parse("actors { box: [200, 1, 200] position: [0, -0.5, 0] }" +
                           SceneText(scene))) {}
  explicit Ours(const Scene& scene)
      : world_(scene),
        names_(world_.Items()),
        frame_(std::get<Frame>(Script().Stand(1.7).inputs()[1])) {
    static_cast<void>(world_.Submit(Join{0, Profile{}}));
  }

  void Step() {
    frame_.time_ns = ((world_.tick() + 1) * 1'000'000'000 + kBodyTickRate / 2) / kBodyTickRate;
    world_.Push(frame_);
    world_.AdvanceTo(frame_.time_ns);
  }
  bool AllAsleep() const {
    return std::all_of(names_.begin(), names_.end(),
                       [&](const std::string& name) { return ViewOf(name).asleep; });
  }
  std::array<double, 3> LastBox() const {
    const Vector3 at = ViewOf(std::to_string(names_.size() - 1)).pose.position;
    return {at.x, at.y, at.z};
  }

 private:
  ItemView ViewOf(const std::string& name) const { return world_.Item(name).value_or(ItemView{}); }

  World world_;
  std::vector<std::string> names_;
  Frame frame_;
};

// One box that slides over a floor of 1 cm triangles, 1.5 m square. It is half a metre wide.
class OnAFineFloor : public Ours {
 public:
  explicit OnAFineFloor(const BodyScene& /*scene*/) : Ours(Build()) {}

 private:
  static Scene Build() {
    constexpr std::uint32_t kCorners = 151;
    Triangles floor;
    for (std::uint32_t row = 0; row < kCorners; ++row) {
      for (std::uint32_t column = 0; column < kCorners; ++column) {
        floor.vertices.push_back({column * 0.01 - 0.75, 0, row * 0.01 - 0.75});
        const std::uint32_t at = row * kCorners + column;
        if (row == 0 || column == 0) continue;
        floor.indices.insert(floor.indices.end(),
                             {at, at - kCorners, at - 1, at - 1, at - kCorners, at - kCorners - 1});
      }
    }
    return *Scene::Build(
        "actors { mesh: 'floor' } actors { box: [2, 1, 2] position: [-20, -0.5, 0] } spawns { "
        "position: [-20, 0, 0] } item_kinds { name: 'crate' mass: 20 components { name: 'body' "
        "shapes { box: [0.5, 0.5, 0.5] } } } items { name: '0' kind: 'crate' position: [0, 0.25, "
        "0] "
        "velocity: [1.5, 0, 0] }",
        {{"floor", floor}});
  }
};

std::optional<BodyRun> RunPeer(std::string_view program, std::string_view shape, int size) {
  if (program.empty()) return std::nullopt;
  const std::string command = fmt::format("\"{}\" {} {}", program, shape, size);
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> output(popen(command.c_str(), "r"), pclose);
  std::vector<double> numbers;
  for (std::array<char, 64> word{}; output && std::fscanf(output.get(), "%63s", word.data()) == 1;)
    numbers.push_back(std::stod(word.data()));
  if (numbers.size() < 3) return std::nullopt;
  return BodyRun{numbers[0], numbers[1], {numbers.begin() + 2, numbers.end()}};
}

void KeepFastest(std::optional<BodyRun>& best, const std::optional<BodyRun>& run) {
  if (!best) best = run;
  for (std::size_t i = 0; best && run && i < run->tick_us.size(); ++i)
    best->tick_us[i] = std::min(best->tick_us[i], run->tick_us[i]);
}

void Print(std::string_view scene, std::string_view engine, const std::optional<BodyRun>& run) {
  if (!run) return fmt::print("{:<14}{:<8}*** NOT RUN: it is not installed ***\n", scene, engine);
  const std::vector<double>& ticks = run->tick_us;
  fmt::print("{:<14}{:<8}{:>10.1f}{:>10.0f}{:>10}{:>14.1f}\n", scene, engine,
             std::accumulate(ticks.begin(), ticks.end(), 0.0) / static_cast<double>(ticks.size()),
             *std::max_element(ticks.begin(), ticks.end()),
             run->asleep_at < 0 ? "never" : fmt::format("{:.2f}", run->asleep_at),
             run->top_move * 100);
  static_cast<void>(std::fflush(stdout));
}

void Compare(std::string_view shape, int size) {
  std::array<std::optional<BodyRun>, 3> best;
  for (int run = 0; run < (size > 200 ? 2 : kRuns); ++run) {
    KeepFastest(best[0], RunBodyScene<Ours>(MakeBodyScene(shape, size)));
    KeepFastest(best[1], RunPeer(PLAYSPACE_BENCH_JOLT, shape, size));
    if (size <= 200) KeepFastest(best[2], RunPeer(PLAYSPACE_BENCH_BULLET, shape, size));
  }
  const std::string scene = fmt::format("{} {}", shape, size);
  Print(scene, "ours", best[0]);
  Print(scene, "Jolt", best[1]);
  if (size <= 200) Print(scene, "Bullet", best[2]);
}

template <class Engine>
void Measure(std::string_view name, const BodyScene& scene) {
  std::optional<BodyRun> best;
  for (int run = 0; run < kRuns; ++run) KeepFastest(best, RunBodyScene<Engine>(scene));
  Print(name, "ours", best);
}

}  // namespace
}  // namespace playspace

int main(int argc, char** argv) {
  using namespace playspace;
  if (argc > 1) return BodyPeerMain<Ours>(argc, argv);
  fmt::print("{:<22}{:>10}{:>10}{:>10}{:>14}\n", "", "mean us", "worst us", "asleep s",
             "top moved cm");
  Compare("pyramid", 105);
  for (const int size : {200, 1000, 2000}) Compare("pile", size);
  for (const int size : {10, 15, 20, 30}) Compare("tower", size);
  BodyScene placed{.seconds = 1};
  for (int row = 0; row < 25; ++row) {
    for (int column = 0; column < 40; ++column)
      placed.boxes.push_back({{column * 0.3, kBoxSide / 2, row * 0.3}});
  }
  Measure<Ours>("1000 placed", placed);
  Measure<OnAFineFloor>("fine floor", {{{{0, 0.25, 0}}}, 1});
  return 0;
}
