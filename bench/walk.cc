// Walks our pawn and the character controllers of Jolt and Bullet along the same seeded stick path,
// on each level given and on generated scans, and prints the cost of a tick for each. The pawn's
// head and hands move as in the recordings.
#include <absl/strings/str_format.h>

#include <cstdlib>
#include <fstream>
#include <iostream>

#include "course.h"
#include "harness/explore/motion_clips.h"
#include "io/mesh/mesh_file.h"
#include "io/scene/load_scene.h"
#include "scans.h"
#include "simulation/base/try.h"
#include "simulation/math/random.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

constexpr int kSegments = 60;
constexpr int kTicksPerSegment = 4 * kBenchTickRate;
constexpr double kEyeHeight = kBotProfile.eye_height;
// Each peer's name and program.
constexpr auto kPeers = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"jolt", PLAYSPACE_BENCH_JOLT}, {"bullet", PLAYSPACE_BENCH_BULLET}});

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

  Vector3 Feet() const { return world_.Player(0)->feet; }
  const World& world() const { return world_; }

 private:
  World world_;
  std::span<const MotionClip> clips_;
  std::span<const Posture> motion_;
  Frame frame_;
};

struct BenchLevel {
  std::string name;
  SceneDescription scene;
  int starts = 0;  // The walks start on the first so many triangles.
  int segments = kSegments;
};

// The middle of a level, upward-facing triangle with room to stand on it.
Result<Vector3> RandomStart(const Shape& level, int starts, PawnWalker& walker, Random& random) {
  for (int tries = 0; tries < 10'000; ++tries) {
    const std::size_t first = 3 * static_cast<std::size_t>(random.Below(starts));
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

Result<Course> MakeCourse(const BenchLevel& level, PawnWalker& walker) {
  const PawnSettings& pawn = level.scene.pawn;
  Course course{level.scene.level.actors[0].shape,
                pawn.radius,
                kEyeHeight + pawn.head_radius,
                pawn.step_height,
                pawn.max_slope,
                pawn.walk_speed};
  Random random(1);
  course.segments.resize(level.segments);
  for (WalkSegment& segment : course.segments) {
    PS_ASSIGN(segment.start, RandomStart(course.level, level.starts, walker, random));
    double heading = 0;
    for (int tick = 0; tick < kTicksPerSegment; ++tick) {
      if (tick % kBenchTickRate == 0) heading = random.Between(0, 2 * kPi);
      segment.sticks.push_back({Sin(heading), 0, Cos(heading)});
    }
  }
  return course;
}

Result<Timing> TimePeer(const std::string& program, const Course& course) {
  const Path file = TemporaryBeside(std::filesystem::temp_directory_path() / "course");
  FlatWriter writer;
  writer.Write(course);
  PS_TRY(WriteWholeFile(file, writer.bytes()));
  const std::string command = "\"" + program + "\" \"" + PathText(file) + "\"";
  std::cout << std::flush;
  Timing timing;
  const bool timed = std::system(command.c_str()) == 0 && std::ifstream(file) >> timing.mean_us >>
                                                              timing.p99_us >> timing.worst_us >>
                                                              timing.metres;
  std::filesystem::remove(file);
  if (!timed) return Error{command + " failed"};
  return timing;
}

Result<BenchLevel> ReadLevel(const Path& file) {
  PS_ASSIGN(LoadedScene loaded, LoadScene(file, {}));
  const std::vector<ActorDescription>& actors = loaded.description.level.actors;
  if (actors.size() != 1 || actors[0].shape.indices.empty())
    return FileError(file, "a level for the benchmark is one mesh");
  const auto triangles = static_cast<int>(actors[0].shape.indices.size() / 3);
  return BenchLevel{PathText(file.filename()), std::move(loaded.description), triangles};
}

// With the settings of `like`. It has few walks, since the peers take milliseconds a tick there.
BenchLevel Scan(const std::string& name, Shape mesh, int starts, const BenchLevel& like) {
  BenchLevel scan{name, like.scene, starts, kSegments / 10};
  scan.scene.level.actors = {{.shape = std::move(mesh)}};
  return scan;
}

Result<std::string> Compare(const BenchLevel& level, std::span<const MotionClip> clips) {
  PawnWalker walker(Internals::MakeScene(BuildConfig(level.scene)), clips);
  PS_ASSIGN(const Course course, MakeCourse(level, walker));
  const Timing ours = TimeCourse("playspace", course, walker);
  // The hash shows whether tuning has changed a result.
  std::string rows = absl::StrFormat("%-16s %-10s %9.2f %9.2f %9.1f %9.0f   last hash %s\n",
                                     level.name, "playspace", ours.mean_us, ours.p99_us,
                                     ours.worst_us, ours.metres, HashText(walker.world().Hash()));
  for (const auto& [name, program] : kPeers) {
    if (program.empty()) {
      rows += absl::StrFormat("%-16s %-10s *** NOT RUN: it is not installed ***\n", "", name);
      continue;
    }
    PS_ASSIGN(const Timing peer, TimePeer(std::string(program), course));
    rows += absl::StrFormat(
        "%-16s %-10s %9.2f %9.2f %9.1f %9.0f   ours over it: mean %.2f, 99%% %.2f\n", "", name,
        peer.mean_us, peer.p99_us, peer.worst_us, peer.metres, ours.mean_us / peer.mean_us,
        ours.p99_us / peer.p99_us);
  }
  return rows;
}

Result<std::string> CompareAll(const std::vector<Path>& files) {
  std::vector<MotionClip> clips;
  for (const Path& file : files) {
    if (!IsMeshFile(file)) PS_TRY(ReadMotionClips(file, kBenchTickRate, clips));
  }
  std::erase_if(clips, [](const MotionClip& clip) { return clip.size() < 2 * kTicksPerSegment; });
  std::vector<BenchLevel> levels;
  for (const Path& file : files) {
    if (!IsMeshFile(file)) continue;
    PS_ASSIGN(levels.emplace_back(), ReadLevel(file));
  }
  if (clips.empty() || levels.empty())
    return Error{"usage: playspace_bench LEVEL.obj... RECORDING..., of 8 s or more"};
  levels.push_back(Scan("5 cm floor", ScannedFloor(20, 0.05, 0.002), 320'000, levels[0]));
  levels.push_back(Scan("1 cm floor", ScannedFloor(6, 0.01, 0.002), 720'000, levels[0]));
  levels.push_back(Scan("scanned prop", ScannedProp(), 8, levels[0]));
  std::string table = "\nmicroseconds a tick              mean       99%     worst    metres\n";
  for (const BenchLevel& level : levels) {
    PS_ASSIGN(const std::string rows, Compare(level, clips));
    table += rows;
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
