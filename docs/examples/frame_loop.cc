// A C++ host with a frame loop. Its engine has Unity's axes and a display at 120 Hz. The player
// rides a lift, a ball is dropped beside them, and a pointer measures the way to a wall.
#include <playspace/playspace.h>

#include <chrono>
#include <cstdio>

namespace {

namespace ps = playspace;

constexpr ps::Engine kEngine = ps::Engine::kUnity;
constexpr std::int64_t kDisplayRate = 120;

constexpr const char* kLevel = R"(
  actors { name: "wall" mesh: "wall" }
  actors {
    name: "lift"
    box: [3, 0.2, 3]
    path { keys { position: [0, -0.1, 0] } keys { time: 10 position: [0, 9.9, 0] } }
  }
  item_kinds { name: "ball" components { name: "body" shapes { sphere: 0.1 } } }
  spawns {})";

ps::Result<ps::Scene> BuildLevel() {
  ps::Triangles wall{.indices = {0, 1, 2, 0, 2, 3}};
  for (const ps::Vector3 corner : {ps::Vector3{-5, 0, 4}, {-5, 20, 4}, {5, 20, 4}, {5, 0, 4}})
    wall.vertices.push_back(ps::FromEngine(kEngine, ps::Quantity::kLength, corner));
  return ps::Scene::Build(kLevel, {{"wall", wall}});
}

// An engine would ask OpenXR where the devices will be at that time.
ps::Frame ReadDevices(std::int64_t display_ns) {
  return {.time_ns = display_ns,
          .head = {.tracking = ps::Tracking::kTracked, .position = {0, 1.7F, 0}}};
}

void Draw(const char* what, const ps::Transform& pose) {
  const ps::Vector3 place = ps::ToEngine(kEngine, pose).position;
  std::printf("%s at %.2f, %.2f, %.2f\n", what, place.x, place.y, place.z);
}

void DrawWorld(const ps::World& world, std::int64_t display_ns) {
  if (const auto lift = world.ActorPoseAt("lift", display_ns)) Draw("lift", *lift);
  if (const auto ball = world.ItemAt("ball", display_ns)) Draw("ball", ball->pose);
  const auto player = world.PlayerAt(0, display_ns);
  if (!player) return;
  Draw("camera", player->head);
  const auto hit = world.Cast({.from = player->head, .move = {0, 0, -100}});
  if (hit && *hit) std::printf("%s in %.2f m\n", (*hit)->actor.c_str(), (*hit)->distance);
}

ps::Status Play(const char* recording) {
  const auto scene = BuildLevel();
  if (!scene) return scene.error();
  const auto recorder = ps::Recorder::Create(recording, {.device = "example"});
  if (!recorder) return recorder.error();
  ps::World world(*scene, *recorder);
  world.MeasureCosts([] {
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
  });
  const ps::PutItem ball{.name = "ball", .kind = "ball", .pose = {{1, 0.2, -1}}};
  if (ps::Status put = world.Submit(ball); !put) return put;

  for (std::int64_t i = 0; i <= 3 * kDisplayRate; ++i) {
    const std::int64_t display_ns = i * 1'000'000'000 / kDisplayRate;
    world.Push(ReadDevices(display_ns));
    world.AdvanceTo(display_ns);
    // An engine draws every frame. This one has only a terminal.
    if (i % kDisplayRate == 0) DrawWorld(world, display_ns);
  }
  for (const ps::SystemCost& cost : world.Costs()) {
    std::printf("%s: %lld ns a tick\n", std::string(cost.system).c_str(),
                static_cast<long long>(cost.mean_ns));
  }
  return (*recorder)->Close();
}

}  // namespace

int main(int count, char** words) {
  const ps::Status played = count == 2 ? Play(words[1]) : ps::Error{"usage: frame_loop FILE.psrec"};
  if (!played) std::fprintf(stderr, "%s\n", played.error().message.c_str());
  return played ? 0 : 1;
}
