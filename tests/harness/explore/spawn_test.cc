// Where a level with no spawn is entered, and how much of it an exploration says that it saw.
#include "playspace/explore.h"
#include "support/files.h"
#include "support/play.h"
#include "support/random_play.h"

namespace playspace::test {
namespace {

// Four walls round the origin, 3 m high and 0.1 m thick.
std::string Pen(double half) {
  const double out = half + 0.1;
  return Box({-out, 0, -out}, {-half, 3, out}) + Box({half, 0, -out}, {out, 3, out}) +
         Box({-out, 0, -out}, {out, 3, -half}) + Box({-out, 0, half}, {out, 3, out});
}

Result<Exploration> Glance(const Path& scene, const SceneOptions& options = {}) {
  return Explore(scene, {.scene = options, .ticks = 5000});
}

TEST(Spawn, TheDefaultIsOutsideAPenThatIsASmallPartOfTheLevel) {
  const Scratch scratch;
  const Path scene = scratch.Write("scene.txtpb", Box({-15, -1, -15}, {15, 0, 15}) + Pen(2));
  EXPECT_NEAR(Distance(Must(Glance(scene)).spawns.at(0), {}), 2.1 + kRadius, 0.25);
  EXPECT_THAT(ErrorOf(Glance(scene, {Vector3{}})), Mentions("never got out", "about 16 m²"));
  EXPECT_THAT(ErrorOf(Glance(scene, {.settings = {"revision=1"}})), Mentions("never got out"));
  EXPECT_THAT(Must(Explore(scene, {.scene = {Vector3{}}, .ticks = 5000, .trap_area = 10})).notes,
              testing::Contains(Mentions("never got out")));
}

TEST(Spawn, ARoomOnAWideBareGroundIsTheLevel) {
  const Scratch scratch;
  const Exploration room =
      Must(Explore(scratch.Write("scene.txtpb", Room(3, 3)), {.ticks = 40'000}));
  EXPECT_THAT(room.spawns, testing::ElementsAre(Near({0, 0, 0})));
  EXPECT_NEAR(room.reached_area, 36, 1);
}

TEST(Spawn, TheShareLeavesOutAnIslandThatCannotBeReached) {
  const Scratch scratch;
  const Path scene =
      scratch.Write("scene.txtpb", Box({-3, -1, -3}, {3, 0, 3}) + Box({50, -1, 0}, {56, 0, 12}));
  const Exploration islands = Must(Explore(scene, {.ticks = 60'000}));
  EXPECT_NEAR(islands.walkable_area, 36 + 72, 1);
  EXPECT_NEAR(islands.reached_area, 36, 1);
  EXPECT_THAT(islands.notes, testing::Contains(Mentions("never entered", "72 m²")));
  EXPECT_THAT(islands.notes, testing::Not(testing::Contains(Mentions("more ticks"))));
}

TEST(Spawn, ASearchThatStopsShortSaysSo) {
  const Scratch scratch;
  EXPECT_THAT(Must(Glance(scratch.Write("scene.txtpb", Box({-50, -1, -50}, {50, 0, 50})))).notes,
              testing::Contains(Mentions("of the 10000 m²", "more ticks")));
}

class RealSpawn : public CorpusTest {};

TEST_F(RealSpawn, IsOutsideThePillarOfNavTestSoThatItsHolesAreFound) {
  EXPECT_THAT(Must(Explore(Level("nav_test.obj"), {.ticks = 100'000})).findings,
              testing::Contains(testing::Field(&Finding::kind, Finding::Kind::kHole)));
  EXPECT_THAT(ErrorOf(Glance(Level("nav_test.obj"), {.settings = {"revision=1"}})),
              Mentions("never got out"));
}

TEST_F(RealSpawn, IsOnTopOfTheMoundAndNotInsideIt) {
  const Path mound = Level("../game-levels/mound.glb");
  EXPECT_GT(Must(Glance(mound)).spawns.at(0).y, 1);
  EXPECT_THAT(ErrorOf(Glance(mound, {Vector3{}})), Mentions("inside of a closed mesh"));
}

}  // namespace
}  // namespace playspace::test
