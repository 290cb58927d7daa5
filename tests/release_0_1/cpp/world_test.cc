// Results, scenes, axes, profiles, and the calls of a world that are not about gameplay.
#include "support.h"

namespace playspace::release_0_1 {
namespace {

static_assert(std::is_nothrow_move_constructible_v<World> &&
              std::is_nothrow_move_assignable_v<World>);
static_assert(std::is_copy_assignable_v<Scene> && std::is_copy_assignable_v<Snapshot> &&
              std::is_copy_assignable_v<Flight>);

TEST(Release01World, AResultIsAValueOrAnError) {
  EXPECT_TRUE(Status().ok());
  const Status failed = Error{"no"};
  EXPECT_FALSE(static_cast<bool>(failed));
  EXPECT_EQ(failed.error().message, "no");

  Result<Vector3> result = Vector3{1, 2, 3};
  (*result).x = result->y;
  const Result<Vector3>& constant = result;
  EXPECT_TRUE(constant.ok() && static_cast<bool>(constant));
  EXPECT_EQ((*constant).x + constant->z, 5);
  EXPECT_EQ(Result<int>(Error{"no"}).error().message, "no");
}

TEST(Release01World, ASceneComesFromAFileFromTextOrFromMeshes) {
  const SceneOptions fast{Vector3{1, 0, 2}, {"tick_rate=120"}};
  EXPECT_EQ(Must(Scene::Load(Frozen("host/scene.txtpb"), fast)).tick_rate(), 120);
  const char* const text = "actors { box: [9, 1, 9] position: [0, -0.5, 0] } spawns {}";
  EXPECT_EQ(Must(Scene::Parse(text)).hash(), Must(Scene::Parse(text)).hash());
  EXPECT_NE(Must(Scene::Parse(text)).hash(), Must(Scene::Parse(text, fast)).hash());
  EXPECT_FALSE(Scene::Parse("no such field: 1").ok());

  const Triangles floor{{{-9, 0, 9}, {9, 0, 9}, {0, 0, -9}}, {0, 1, 2}};
  EXPECT_EQ(Must(Scene::Build("actors { mesh: 'a' } spawns {}", {{"a", floor}})).tick_rate(), 90);
  const World world(Must(Scene::Build("actors { mesh: 'a' }", {{"a", floor}}, fast)));
  EXPECT_EQ(world.DebugShapes(Drawn::kFixed).at(0).mesh->indices.size(), 3U);
  EXPECT_GE(world.DebugShapes().size(), 1U);
}

TEST(Release01World, AxesConvertToAndFromAnEngines) {
  EXPECT_TRUE(Near(FromEngine(Engine::kUnreal, Quantity::kLength, {100, 200, 300}), {2, 3, -1}));
  EXPECT_TRUE(Near(ToEngine(Engine::kUnity, Quantity::kDirection, {0, 0, -1}), {0, 0, 1}));
  EXPECT_TRUE(Near(FromEngine(Engine::kUnity, Transform{{1, 2, 3}}).position, {1, 2, -3}));
  EXPECT_TRUE(Near(ToEngine(Engine::kGodot, Transform{{1, 2, 3}}).position, {1, 2, 3}));
}

TEST(Release01World, AProfileGoesThroughAFile) {
  const Scratch scratch;
  Must(SaveProfile({.eye_height = 1.8, .preferences = {.left_handed = true}}, scratch / "a.txtpb"));
  const Profile profile = Must(LoadProfile(scratch / "a.txtpb"));
  EXPECT_EQ(profile.eye_height, 1.8);
  EXPECT_TRUE(profile.preferences.left_handed);
}

TEST(Release01World, TicksComeOneAtATimeOrAllAtOnce) {
  Host host(Must(Scene::Load(Frozen("host/scene.txtpb"))));
  World& world = host.world;
  EXPECT_EQ(world.tick(), -1);
  world.Push(host.frame);
  EXPECT_TRUE(world.Tick(0));
  EXPECT_FALSE(world.Tick(0));
  EXPECT_TRUE(world.CheckInvariants().empty());
  host.frame.time_ns = 100'000'000;
  world.Push(host.frame);
  EXPECT_EQ(world.AdvanceTo(host.frame.time_ns), 9);
  EXPECT_NEAR(world.time(), 0.1, 1e-9);
}

TEST(Release01World, ASnapshotAndASaveEachBringBackTheState) {
  const Scratch scratch;
  Host host = Joined();
  const std::uint64_t hash = host.world.Hash();
  const Snapshot before = host.world.TakeSnapshot();
  Must(host.world.Save(scratch / "a.pssave"));
  host.Do(Hurt{0, 30});
  EXPECT_NE(host.world.Hash(), hash);
  EXPECT_FALSE(Diff(before, host.world.TakeSnapshot()).empty());
  Must(host.world.Restore(before));
  EXPECT_EQ(host.world.Hash(), hash);
  host.Do(Hurt{0, 30});
  Must(host.world.Load(scratch / "a.pssave"));
  EXPECT_EQ(host.Player().health, 100);
}

TEST(Release01World, CostsAreMeasuredByTheHostsClock) {
  Host host = Joined();
  EXPECT_TRUE(host.world.Costs().empty());
  const Clock clock = [now = std::int64_t{0}]() mutable { return now += 1000; };
  host.world.MeasureCosts(clock);
  host.Run(0.1);
  std::int64_t pawn_ns = 0;
  for (const SystemCost& cost : host.world.Costs()) {
    if (cost.system == "pawn") pawn_ns = cost.mean_ns;
  }
  EXPECT_GE(pawn_ns, 1000);
}

TEST(Release01World, AFlightBecomesACase) {
  const Scratch scratch;
  Host host = Joined();
  host.world.KeepFlight();
  host.world.KeepFlight(5);
  host.Run(0.5);
  EXPECT_EQ(Must(SaveFlight(host.world.TakeFlight(), scratch / "case")).hash, host.world.Hash());
}

}  // namespace
}  // namespace playspace::release_0_1
