// Scenes of boxes, as plain numbers, for our solver and its peers. Each box is a 20 cm cube of 1 kg
// with 3 mm round edges and a friction of 0.6, over a floor at y = 0. All start awake.
#pragma once

#include <array>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace playspace {

inline constexpr int kBodyTickRate = 90;
inline constexpr double kBoxSide = 0.2;
inline constexpr double kBoxRounding = 0.003;
inline constexpr double kBoxFriction = 0.6;

struct BoxPlace {
  std::array<double, 3> position;
  std::array<double, 3> degrees{};  // Yaw about Y, then pitch about X, then roll about Z: x, y, z.
};

struct BodyScene {
  std::vector<BoxPlace> boxes;
  int seconds = 0;
};

// `shape` is "pyramid", "tower" or "pile", and `size` its number of boxes.
inline BodyScene MakeBodyScene(std::string_view shape, int size) {
  std::mt19937 bits(size);
  const auto within = [&](double most) {
    return most * (static_cast<double>(bits()) / 0x1p31 - 1);
  };
  BodyScene scene{{}, shape == "pyramid" ? 5 : shape == "pile" ? 6 : 10};
  std::vector<BoxPlace>& boxes = scene.boxes;
  if (shape == "pyramid") {
    const int rows = static_cast<int>(std::sqrt(2.0 * size));
    for (int row = 0; row < rows; ++row) {
      for (int i = 0; i < rows - row; ++i)
        boxes.push_back({{0.205 * (i + row / 2.0), kBoxSide * (row + 0.5), 0}});
    }
  }
  for (int i = 0; shape == "tower" && i < size; ++i)
    boxes.push_back({{within(0.003), kBoxSide * (i + 0.5), within(0.003)}});
  // Eight layers deep at any size, five boxes wide, and tumbled.
  for (int i = 0; shape == "pile" && i < size; ++i) {
    constexpr double kSpacing = 0.37;
    const std::array cell = {i / 40, i % 8, i / 8 % 5};
    boxes.push_back({{cell[0] * kSpacing + within(0.01), (cell[1] + 0.5) * kSpacing,
                      cell[2] * kSpacing + within(0.01)},
                     {within(180), within(180), within(180)}});
  }
  return scene;
}

// What one run of a scene gave.
struct BodyRun {
  double asleep_at = -1;  // Seconds, or -1 if something stayed awake.
  double top_move = 0;    // How far the last box ended from where it began, in metres.
  std::vector<double> tick_us;
};

// `Engine` is made from a BodyScene, and has Step(), AllAsleep() and LastBox().
template <class Engine>
BodyRun RunBodyScene(const BodyScene& scene) {
  Engine engine(scene);
  BodyRun run;
  for (int tick = 1; tick <= scene.seconds * kBodyTickRate; ++tick) {
    const auto start = std::chrono::steady_clock::now();
    engine.Step();
    run.tick_us.push_back(
        std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
            .count());
    if (run.asleep_at < 0 && engine.AllAsleep())
      run.asleep_at = static_cast<double>(tick) / kBodyTickRate;
  }
  const std::array<double, 3> end = engine.LastBox();
  const std::array<double, 3>& start = scene.boxes.back().position;
  run.top_move = std::hypot(end[0] - start[0], end[1] - start[1], end[2] - start[2]);
  return run;
}

// The whole of a peer's program: it runs the scene that its arguments name, and prints the numbers.
template <class Engine>
int BodyPeerMain(int argc, char** argv) {
  if (argc != 3) return 2;
  const BodyRun run = RunBodyScene<Engine>(MakeBodyScene(argv[1], std::stoi(argv[2])));
  std::printf("%g %g", run.asleep_at, run.top_move);
  for (const double us : run.tick_us) std::printf(" %g", us);
  return 0;
}

}  // namespace playspace
