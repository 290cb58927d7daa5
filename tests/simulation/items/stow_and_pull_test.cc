// Holsters, snap zones, and grabbing from a distance.
#include "support/files.h"
#include "support/items.h"
#include "support/watch.h"

namespace playspace::test {
namespace {

const Vector3 kAtTheHip{0.25, 0.95, 0};
const std::string kHipHolster = "holsters { name: 'hip' position: [0.25, 0, 0] reach: 0.2 }";

std::string Knife(const std::string& kind = "") {
  return Floor() + Thing("knife", "box: [0.04, 0.04, 0.2]", {0, 0.02, -3}, "", kind);
}

Script CarryingTheKnifeTo(const Vector3& place) {
  Script player = Standing().Grip(kRight, 1).Wait(Seconds(0.1));
  player.Submit(PutItem{.name = "knife", .pose = {{0.25, 1, -0.2}}});
  player.Submit(GiveItem{.hand = kRight, .item = "knife"});
  return player.MoveHand(kRight, place, Seconds(0.5)).Wait(Seconds(0.4));
}

Script LettingGoAt(const Vector3& place) {
  return CarryingTheKnifeTo(place).Grip(kRight, 0).Wait(Seconds(0.5));
}

TEST(Holster, HighlightsTakesAndGivesBackAnItem) {
  EXPECT_EQ(ItemRun(Knife() + kHipHolster, CarryingTheKnifeTo(kAtTheHip))
                .world.Holster(0, "hip")
                ->would_take,
            "knife");
  Script player = LettingGoAt(kAtTheHip);
  const ItemRun stowed(Knife() + kHipHolster, player);
  EXPECT_EQ(stowed.End("knife").stowed_in, "hip");
  EXPECT_EQ(stowed.world.Holster(0, "hip")->item, "knife");
  EXPECT_THAT(stowed.Position("knife"), Near(stowed.world.Holster(0, "hip")->pose.position));

  player.Grip(kRight, 1).Wait(Seconds(0.1)).MoveHand(kRight, {0.2, 1.4, -0.4}, Seconds(0.5));
  const ItemRun drawn(Knife() + kHipHolster, player.Wait(Seconds(0.3)));
  EXPECT_THAT(drawn.Position("knife"), Near({0.2, 1.4, -0.4}, 0.2));
  EXPECT_EQ(drawn.Count(EventType::kItemUnstowed), 1);
}

TEST(Holster, TakesNothingThatIsFarOrHeavyOrOfAnotherTag) {
  const Script player = LettingGoAt(kAtTheHip);
  EXPECT_EQ(ItemRun(Knife() + kHipHolster, LettingGoAt({0.25, 1.4, -0.4})).End("knife").stowed_in,
            "");
  EXPECT_EQ(ItemRun(Knife("mass: 11") + kHipHolster, player).End("knife").stowed_in, "");
  const std::string for_guns = Replaced(kHipHolster, "reach", "tag: 'gun' reach");
  EXPECT_EQ(ItemRun(Knife() + for_guns, player).End("knife").stowed_in, "");
}

TEST(Holster, ItsItemIsFixedToItsPartOnEveryTickAndBetweenTicks) {
  for (const std::string on : {"HEAD", "LEFT_WRIST"}) {
    Script player = Script(72).Stand(1.7).Submit(StowItem{"knife", "it"}).Stick(1, 1, Seconds(0.5));
    player.SnapTurn(kLeft).Press(kRight, kPrimary).Look(60, 20, Seconds(0.5));
    player.MoveHand(kLeft, {-0.4, 1.5, -0.4}, Seconds(0.3));
    World world(MakeScene(Knife() + "holsters { name: 'it' position: [0, 0.1, 0] on: " + on + "}"));
    for (const Input& input : player.inputs()) {
      ASSERT_TRUE(Replay({&input, 1}, world));
      const auto* advance = std::get_if<Advance>(&input);
      if (advance == nullptr || world.tick() < 3) continue;
      const PlayerView view = *world.PlayerAt(0, advance->time_ns);
      const Pose part = ToPose(on == "HEAD" ? view.head : view.hands[kLeft].solid);
      ASSERT_THAT(
          ToPublic(part.ToLocal(ToVec3(world.ItemAt("knife", advance->time_ns)->pose.position))),
          Near({0, 0.1, 0}, 1e-6))
          << on << " at tick " << world.tick();
    }
  }
}

TEST(Holster, ItsItemNeitherBlocksThePawnNorIsLeftBehindByATeleport) {
  Script player = Standing().Wait(Seconds(0.1)).Submit(StowItem{"knife", "hip"});
  player.Stick(1, 0, Seconds(1)).Submit(Teleport{0, {20, 0, 0}}).Wait(Seconds(kTick));
  const ItemRun run(Knife("mass: 50") + kHipHolster, player);
  EXPECT_NEAR(run.PlayerAt(1.1).feet.x, 2, 0.03);
  EXPECT_NEAR(run.Position("knife").x, 20.25, 0.02);
}

TEST(Holster, ItsItemFallsWhenThePlayerLeavesAndOnTheirSideOfAWall) {
  World world(MakeScene(Knife() + kHipHolster + Box({0.21, 0, -2}, {0.22, 3, 2})));
  Script player = Standing().Submit(StowItem{"knife", "hip"}).Wait(Seconds(0.2));
  ASSERT_TRUE(Replay(player.Submit(Leave{0}).Wait(Seconds(2)).inputs(), world));
  EXPECT_LT(world.Item("knife")->pose.position.x, 0.21);
  EXPECT_LT(world.Item("knife")->pose.position.y, 0.11);
}

TEST(SnapZone, HoldsItsItemInTheAirAndOnAMoverAndTakesOnlyOne) {
  const std::string zone =
      "actors { name: 'lift' box: [1, 1, 1] position: [5, 0, 0] path { keys { time: 0 } keys { "
      "time: 4 position: [5, 4, 0] } } } snap_zones { name: 'rack' actor: 'lift' position: [0, 2, "
      "0] item: 'knife' }";
  const ItemRun run(Knife() + zone + Thing("fork", "sphere: 0.05", {1, 0.05, 0}),
                    Standing().Submit(StowItem{"fork", "rack"}).Wait(Seconds(2)));
  EXPECT_THAT(run.Position("knife"), Near({5, 4, 0}));
  EXPECT_THAT(run.Refusals(), testing::ElementsAre(Mentions("\"rack\" is occupied")));
  EXPECT_THAT(
      MistakeIn("snap_zones { name: 'rack' item: 'knif' }" + Thing("knife", "sphere: 1", {})),
      Mentions("knif", "knife"));
}

// A ball on a stand, 4.5 m from the hand that points at it.
std::string FarBall(const std::string& kind = "") {
  return Floor() + Box({0, 0, -5}, {0.5, 1.2, -4.6}) +
         Replaced(Thing("ball", "sphere: 0.1", {0.25, 1.3, -4.8}, "", kind), "function: PICKUP",
                  "function: PICKUP proximity_only: false");
}

Script PointingAtTheBall(double yaw = 0) {
  Script player = Standing().MoveHand(kRight, {0.25, 1.3, -0.3}, Seconds(0.3));
  return player.PointHand(kRight, yaw, 0).Wait(Seconds(0.2));
}

Script PullingTheBall() { return PointingAtTheBall().Grip(kRight, 1).Wait(Seconds(1.5)); }

TEST(DistanceGrab, HighlightsWhatTheHandPointsAtWithinItsAngle) {
  const auto seen = [](double yaw) {
    return ItemRun(FarBall(), PointingAtTheBall(yaw)).world.WouldGrab(0, kRight);
  };
  ASSERT_TRUE(seen(4));
  EXPECT_TRUE(seen(4)->at_distance);
  EXPECT_FALSE(seen(12));
}

TEST(DistanceGrab, TheItemFliesToTheHandAtThePullSpeed) {
  const ItemRun run(FarBall(), PullingTheBall());
  EXPECT_LT(run.LargestMove("ball", {}, 0), 8 * kTick * 1.05);
  EXPECT_NEAR(run.Events(EventType::kItemPulled).at(0).value, 4.5, 0.01);
  EXPECT_NEAR(run.Events(EventType::kItemPickedUp).at(0).time, 0.5 + 4.5 / 8, 0.1);
  EXPECT_THAT(run.Position("ball"), Near({0.25, 1.3, -0.3}, 0.12));
  ExpectRewindsExactly(run.scene, PullingTheBall().inputs(), 5);
}

TEST(DistanceGrab, AtRevision1TheItemIsThereAtOnce) {
  EXPECT_GT(ItemRun(FarBall(), PullingTheBall(), {"revision=1"}).LargestMove("ball", {}, 0), 4);
}

TEST(DistanceGrab, IsRefusedThroughAGapThatTheItemDoesNotFitAndForWhatIsTooHeavy) {
  const std::string slit = Box({-2, 0, -2.1}, {2, 1.28, -2}) + Box({-2, 1.32, -2.1}, {2, 3, -2});
  const ItemRun barred(FarBall() + slit, PullingTheBall());
  EXPECT_THAT(barred.Refusals(), testing::ElementsAre("its way is blocked"));
  EXPECT_THAT(barred.Position("ball"), Near({0.25, 1.3, -4.8}, 0.01));
  EXPECT_THAT(ItemRun(FarBall("mass: 200"), PullingTheBall()).Refusals(),
              testing::ElementsAre("it is too heavy"));
}

TEST(DistanceGrab, AnItemThatIsLetGoOnTheWayDropsThere) {
  Script player = PointingAtTheBall().Grip(kRight, 1).Wait(Seconds(0.25));
  const ItemRun run(FarBall(), player.Grip(kRight, 0).Wait(Seconds(1.5)));
  EXPECT_EQ(run.Count(EventType::kItemPickedUp), 0);
  EXPECT_THAT(run.Position("ball"), Near({0.25, 0.1, -4.8 + 8 * 0.25}, 0.2));
}

}  // namespace
}  // namespace playspace::test
