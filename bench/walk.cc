// Walks our pawn and Bullet's character controller along the same seeded stick path on each level
// given, and prints the cost of a tick for both.
#include <absl/strings/str_format.h>

#include <cstdlib>
#include <fstream>
#include <iostream>

#include "core/try.h"
#include "course.h"
#include "math/random.h"
#include "scene/load_scene.h"
#include "world/internals.h"

namespace playspace {
namespace {

constexpr int kLegs = 60;
constexpr int kTicksPerLeg = 4 * kBenchTickRate;
constexpr double kEyeHeight = 1.7;

// The whole of World::Push and World::AdvanceTo, with a tracked head and two solid hands.
class PawnWalker {
 public:
  explicit PawnWalker(const Scene& scene) : world_(scene) {
    static_cast<void>(world_.Submit(Join{0, Profile{.eye_height = kEyeHeight}}));
    frame_.head = ToDevicePose({{0, kEyeHeight, 0}});
    frame_.hands[kLeft].pose = ToDevicePose({{-0.2, 1.1, -0.25}});
    frame_.hands[kRight].pose = ToDevicePose({{0.2, 1.1, -0.25}});
  }

  void Start(const Vector3& feet) {
    static_cast<void>(world_.Submit(Teleport{0, feet, 0.0}));
    Tick({});
  }

  void Tick(const Vector3& stick) {
    frame_.time_ns = (ticks_++ * 1'000'000'000 + kBenchTickRate / 2) / kBenchTickRate;
    frame_.hands[kLeft].stick_x = static_cast<float>(stick.x);
    frame_.hands[kLeft].stick_y = static_cast<float>(-stick.z);
    world_.Push(frame_);
    world_.AdvanceTo(frame_.time_ns);
  }

  PlayerView player() const { return *world_.Player(0); }

 private:
  World world_;
  Frame frame_;
  std::int64_t ticks_ = 0;
};

// The middle of a level, upward-facing triangle with room to stand on it.
Result<Vector3> RandomStart(const Shape& level, PawnWalker& walker, Random& random) {
  for (int tries = 0; tries < 10'000; ++tries) {
    const std::size_t first =
        3 * static_cast<std::size_t>(random.Below(static_cast<int>(level.indices.size() / 3)));
    const auto corner = [&](std::size_t i) {
      return ToVec3(level.vertices[level.indices[first + i]]);
    };
    if ((corner(1) - corner(0)).cross(corner(2) - corner(0)).normalized().y() < 0.9) continue;
    const Vec3 middle = (corner(0) + corner(1) + corner(2)) / 3;
    walker.Start(ToPublic(middle));
    const PlayerView player = walker.player();
    if (player.grounded && player.height > kEyeHeight &&
        (ToVec3(player.feet) - middle).norm() < 0.03)
      return player.feet;
  }
  return Error{"the level has no floor to stand on"};
}

Result<Course> MakeCourse(const SceneDescription& scene, PawnWalker& walker) {
  const PawnSettings& pawn = scene.pawn;
  Course course{scene.actors[0].shape, pawn.radius, kEyeHeight + pawn.head_radius, pawn.step_height,
                pawn.walk_speed};
  Random random(1);
  course.legs.resize(kLegs);
  for (Leg& leg : course.legs) {
    PS_ASSIGN(leg.start, RandomStart(course.level, walker, random));
    double heading = 0;
    for (int tick = 0; tick < kTicksPerLeg; ++tick) {
      if (tick % kBenchTickRate == 0) heading = random.Between(0, 2 * kPi);
      leg.sticks.push_back({Sin(heading), 0, Cos(heading)});
    }
  }
  return course;
}

Result<Timing> TimeBullet(const Course& course) {
  const Path file = TemporaryBeside(std::filesystem::temp_directory_path() / "course");
  FlatWriter writer;
  writer.Write(course);
  PS_TRY(WriteWholeFile(file, writer.bytes()));
  const std::string command = "\"" PLAYSPACE_BENCH_BULLET "\" \"" + PathText(file) + "\"";
  std::cout << std::flush;
  Timing timing;
  const bool timed =
      std::system(command.c_str()) == 0 && std::ifstream(file) >> timing.mean_us >> timing.p99_us;
  std::filesystem::remove(file);
  if (!timed) return Error{command + " failed"};
  return timing;
}

Result<std::string> Compare(const Path& level) {
  PS_ASSIGN(const LoadedScene loaded, LoadScene(level, {}));
  if (loaded.description.actors.size() != 1 || loaded.description.actors[0].shape.indices.empty()) {
    return FileError(level, "a level for the benchmark is one mesh");
  }
  PawnWalker walker(Internals::MakeScene(BuildConfig(loaded.description)));
  PS_ASSIGN(const Course course, MakeCourse(loaded.description, walker));
  const Timing ours = TimeCourse("playspace", course, walker);
  PS_ASSIGN(const Timing bullet, TimeBullet(course));
  return absl::StrFormat("%-16s %9.2f %9.2f %6.2f   %9.2f %9.2f %6.2f\n",
                         PathText(level.filename()), ours.mean_us, bullet.mean_us,
                         ours.mean_us / bullet.mean_us, ours.p99_us, bullet.p99_us,
                         ours.p99_us / bullet.p99_us);
}

}  // namespace
}  // namespace playspace

int main(int count, char** arguments) {
  benchmark::Initialize(&count, arguments);
  if (count < 2) {
    std::cerr << "usage: playspace_bench LEVEL.obj...\n";
    return 2;
  }
  std::string table =
      "\n                  mean, microseconds a tick        99th percentile\n"
      "level            playspace    bullet  ratio   playspace    bullet  ratio\n";
  for (int i = 1; i < count; ++i) {
    const playspace::Result<std::string> row = playspace::Compare(arguments[i]);
    if (!row) {
      std::cerr << row.error().message << '\n';
      return 2;
    }
    table += *row;
  }
  std::cout << table;
  return 0;
}
