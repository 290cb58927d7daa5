// Walks our pawn and Bullet's character controller along the same seeded stick path on each level
// given, and prints the cost of a tick for both. The pawn's head and hands move as in the
// recordings.
#include <absl/strings/str_format.h>

#include <cstdlib>
#include <fstream>
#include <iostream>

#include "course.h"
#include "harness/explore/motion_clips.h"
#include "io/mesh/mesh_file.h"
#include "io/scene/load_scene.h"
#include "simulation/base/try.h"
#include "simulation/math/random.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

constexpr int kSegments = 60;
constexpr int kTicksPerSegment = 4 * kBenchTickRate;
constexpr double kEyeHeight = kBotProfile.eye_height;

// The whole of World::Push and World::AdvanceTo, with a tracked head and two solid hands.
class PawnWalker {
 public:
  PawnWalker(const Scene& scene, std::span<const MotionClip> clips) : world_(scene), clips_(clips) {
    static_cast<void>(world_.Submit(Join{0, kBotProfile}));
  }

  // Each segment plays its own stretch of the next recording. With -1, the player stands still.
  void Start(const Vector3& feet, int segment = -1) {
    frame_ = StandingFrame();
    motion_ = {};
    if (segment >= 0) {
      const MotionClip& clip = clips_[segment % clips_.size()];
      motion_ =
          std::span(clip).subspan(Random(segment).Bits() % (clip.size() - kTicksPerSegment - 2));
    }
    for (const bool teleports : {false, true}) {
      if (teleports) static_cast<void>(world_.Submit(Teleport{0, feet, 0.0}));
      Prepare({});
      Tick();
    }
  }

  // The stick is a direction in the world, wherever the head looks.
  void Prepare(const Vector3& stick) {
    Vec3 forward(0, 0, -1);
    if (!motion_.empty()) {
      frame_.head = ToDevicePose(motion_[0][0]);
      for (const Side side : {kLeft, kRight})
        frame_.hands[side].pose = ToDevicePose(motion_[0][1 + side]);
      forward = LevelForward(motion_[0][0].rotation);
      motion_ = motion_.subspan(1);
    }
    frame_.time_ns = TickOffsetNs(world_.tick() + 1, kBenchTickRate);
    frame_.hands[kLeft].stick_x =
        static_cast<float>(ToVec3(stick).dot(forward.cross(Vec3::UnitY())));
    frame_.hands[kLeft].stick_y = static_cast<float>(ToVec3(stick).dot(forward));
  }

  void Tick() {
    world_.Push(frame_);
    world_.AdvanceTo(frame_.time_ns);
  }

  const World& world() const { return world_; }

 private:
  World world_;
  std::span<const MotionClip> clips_;
  std::span<const Posture> motion_;
  Frame frame_;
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
    const PlayerView player = *walker.world().Player(0);
    if (player.grounded && player.height > kEyeHeight &&
        (ToVec3(player.feet) - middle).norm() < 0.03)
      return player.feet;
  }
  return Error{"the level has no floor to stand on"};
}

Result<Course> MakeCourse(const SceneDescription& scene, PawnWalker& walker) {
  const PawnSettings& pawn = scene.pawn;
  Course course{scene.level.actors[0].shape, pawn.radius, kEyeHeight + pawn.head_radius,
                pawn.step_height, pawn.walk_speed};
  Random random(1);
  course.segments.resize(kSegments);
  for (WalkSegment& segment : course.segments) {
    PS_ASSIGN(segment.start, RandomStart(course.level, walker, random));
    double heading = 0;
    for (int tick = 0; tick < kTicksPerSegment; ++tick) {
      if (tick % kBenchTickRate == 0) heading = random.Between(0, 2 * kPi);
      segment.sticks.push_back({Sin(heading), 0, Cos(heading)});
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

Result<std::string> Compare(const Path& level, std::span<const MotionClip> clips) {
  PS_ASSIGN(const LoadedScene loaded, LoadScene(level, {}));
  if (loaded.description.level.actors.size() != 1 ||
      loaded.description.level.actors[0].shape.indices.empty()) {
    return FileError(level, "a level for the benchmark is one mesh");
  }
  PawnWalker walker(Internals::MakeScene(BuildConfig(loaded.description)), clips);
  PS_ASSIGN(const Course course, MakeCourse(loaded.description, walker));
  const Timing ours = TimeCourse("playspace", course, walker);
  PS_ASSIGN(const Timing bullet, TimeBullet(course));
  // The hash shows that tuning has changed no result.
  return absl::StrFormat("%-16s %9.2f %9.2f %6.2f   %9.2f %9.2f %6.2f   %s\n",
                         PathText(level.filename()), ours.mean_us, bullet.mean_us,
                         ours.mean_us / bullet.mean_us, ours.p99_us, bullet.p99_us,
                         ours.p99_us / bullet.p99_us, HashText(walker.world().Hash()));
}

Result<std::string> CompareAll(const std::vector<Path>& files) {
  std::vector<MotionClip> clips;
  for (const Path& file : files) {
    if (!IsMeshFile(file)) PS_TRY(ReadMotionClips(file, kBenchTickRate, clips));
  }
  std::erase_if(clips, [](const MotionClip& clip) { return clip.size() < 2 * kTicksPerSegment; });
  if (clips.empty())
    return Error{"usage: playspace_bench LEVEL.obj... RECORDING..., of 8 s or more"};
  std::string table =
      "\n                  mean, microseconds a tick        99th percentile\n"
      "level            playspace    bullet  ratio   playspace    bullet  ratio   last hash\n";
  for (const Path& file : files) {
    if (!IsMeshFile(file)) continue;
    PS_ASSIGN(const std::string row, Compare(file, clips));
    table += row;
  }
  return table;
}

}  // namespace
}  // namespace playspace

int main(int count, char** arguments) {
  benchmark::Initialize(&count, arguments);
  const auto table = playspace::CompareAll({arguments + 1, arguments + count});
  (table ? std::cout : std::cerr) << (table ? *table : table.error().message) << '\n';
  return table ? 0 : 2;
}
