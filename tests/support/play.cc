#include "support/play.h"

#include <fmt/format.h>

#include <stdexcept>

namespace playspace {

void PrintTo(const Vector3& v, std::ostream* out) {
  *out << fmt::format("({}, {}, {})", v.x, v.y, v.z);
}
void PrintTo(Mode mode, std::ostream* out) { *out << Name(mode); }

namespace test {
namespace {

MATCHER_P2(IsNear, expected, within, "") {
  *result_listener << "which is " << Distance(arg, expected) << " away";
  return Distance(arg, expected) <= within;
}

}  // namespace

std::string ListText(const Vector3& v) { return fmt::format("[{}, {}, {}]", v.x, v.y, v.z); }

std::string Box(const Vector3& min, const Vector3& max, const std::string& more) {
  return fmt::format("actors {{ box: {} position: {} {} }}\n",
                     ListText(ToPublic((ToVec3(max) - ToVec3(min)).cwiseAbs())),
                     ListText(ToPublic((ToVec3(min) + ToVec3(max)) / 2)), more);
}

std::string Floor(const std::string& more) {
  return Box({-100, -1, -100}, {100, 0, 100}, "name: 'floor' " + more);
}

std::string Slope(double degrees) {
  const double rise = 4 * Tan(Radians(degrees));
  return fmt::format("actors {{ ramp: {} position: {} }}\n", ListText({10, rise, 4}),
                     ListText({0, rise / 2, -3}));
}

std::string WallAt(double z, const std::string& more) {
  return Box({-20, 0, z - 0.1}, {20, 10, z}, more);
}

Scene MakeScene(const std::string& text, const Settings& settings) {
  const bool has_spawn = text.find("spawns") != std::string::npos;
  Result<Scene> scene = Scene::Parse(has_spawn ? text : text + "spawns {}", {.settings = settings});
  if (!scene) throw std::invalid_argument(scene.error().message);
  return *scene;
}

Script Standing() { return Script().Stand(1.7); }

const PlayerView& Playthrough::At(double seconds) const {
  return ticks.at(std::lround(seconds * tick_rate));
}

std::vector<Event> Playthrough::Events(EventType type) const {
  std::vector<Event> found;
  std::copy_if(events.begin(), events.end(), std::back_inserter(found),
               [&](const Event& event) { return event.type == type; });
  return found;
}

double Playthrough::LargestMove(Vector3 (*of)(const PlayerView&), double from_seconds) const {
  const auto first = static_cast<std::size_t>(std::lround(from_seconds * tick_rate)) + 1;
  EXPECT_LT(first, ticks.size()) << "the run is over by then";
  double largest = 0;
  for (std::size_t i = first; i < ticks.size(); ++i)
    largest = std::max(largest, Distance(of(ticks[i]), of(ticks[i - 1])));
  return largest;
}

double Playthrough::Highest() const {
  double highest = ticks.front().feet.y;
  for (const PlayerView& tick : ticks) highest = std::max(highest, tick.feet.y);
  return highest;
}

void PrintTo(const Playthrough& run, std::ostream* out) {
  *out << run.ticks.size() << " ticks, ending at " << testing::PrintToString(run.End().feet)
       << ", with";
  for (const Event& event : run.Events(EventType::kModeChanged))
    *out << " " << event.detail << "@" << event.tick;
}

Playthrough Play(const Scene& scene, std::span<const Input> inputs, int player) {
  Playthrough run{.tick_rate = scene.tick_rate()};
  World world(scene);
  bool sound = true;
  const Status replayed = Replay(inputs, world, [&] {
    if (const std::optional<PlayerView> view = world.Player(player)) run.ticks.push_back(*view);
    run.events.insert(run.events.end(), world.events().begin(), world.events().end());
    run.hashes.push_back(world.Hash());
    if (const std::vector<std::string> broken = world.CheckInvariants(); sound && !broken.empty()) {
      ADD_FAILURE() << "tick " << world.tick() << ": " << broken[0];
      sound = false;
    }
  });
  if (!replayed) throw std::invalid_argument(replayed.error().message);
  return run;
}

Playthrough Play(const std::string& scene, const Script& script, const Settings& settings) {
  return Play(MakeScene(scene, settings), script.inputs());
}

void ExpectRewindsExactly(const Scene& scene, std::span<const Input> inputs, std::size_t every) {
  World straight(scene);
  World rewound(scene);
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (i % every == 0) {
      World fresh(scene);
      // Now and then by way of bytes, which shows that no state that play reaches is refused.
      Result<Snapshot> snapshot = rewound.TakeSnapshot();
      if (i / every % 8 == 1) snapshot = DecodeSnapshot(*EncodeSnapshot(*snapshot), scene);
      ASSERT_TRUE(snapshot) << "tick " << rewound.tick() << ": " << snapshot.error().message;
      ASSERT_TRUE(fresh.Restore(*snapshot));
      rewound = std::move(fresh);
    }
    std::array<std::vector<std::uint64_t>, 2> hashes;
    ASSERT_TRUE(
        Replay(inputs.subspan(i, 1), straight, [&] { hashes[0].push_back(straight.Hash()); }));
    ASSERT_TRUE(
        Replay(inputs.subspan(i, 1), rewound, [&] { hashes[1].push_back(rewound.Hash()); }));
    if (hashes[0] == hashes[1]) continue;
    const std::vector<FieldDifference> fields =
        Diff(straight.TakeSnapshot(), rewound.TakeSnapshot());
    FAIL() << "the restored world differs by tick " << straight.tick()
           << (fields.empty() ? "" : " in " + fields[0].field);
  }
}

Vector3 Feet(const PlayerView& player) { return player.feet; }
Vector3 Head(const PlayerView& player) { return player.head.position; }
Vector3 RigPosition(const PlayerView& player) { return player.rig.position; }
Vector3 Forward(const Transform& transform) { return ToPublic(ToPose(transform).Forward()); }
double Distance(const Vector3& a, const Vector3& b) { return (ToVec3(a) - ToVec3(b)).norm(); }

testing::Matcher<Vector3> Near(const Vector3& expected, double within) {
  return IsNear(expected, within);
}

}  // namespace test
}  // namespace playspace
