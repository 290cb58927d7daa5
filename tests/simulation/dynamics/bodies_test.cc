#include <fmt/format.h>

#include "support/items.h"

namespace playspace::test {
namespace {

struct Solid {
  std::string shape;
  double resting_height;  // Of its origin, as it is dropped.
};

std::vector<Solid> Solids() {
  return {
      {"box: [0.2, 0.1, 0.3]", 0.05},
      {"sphere: 0.04", 0.04},
      {"capsule: 0.03 height: 0.3 rotation: [90, 0, 0]", 0.03},
      {"cylinder: 0.1 height: 0.08", 0.04},
      {"cylinder: 0.05 height: 0.3 rotation: [0, 0, 90]", 0.05},
      {"hull [{at: [-0.1, 0, -0.1]}, {at: [0.1, 0, -0.1]}, {at: [0, 0, 0.1]}, {at: [0, 0.1, 0]}]",
       0},
      {"box: [0.3, 0.02, 0.3] } shapes { sphere: 0.05 position: [0, 0.05, 0]", 0.01}};
}

const std::string kCube = "box: [0.2, 0.2, 0.2]";
Script Watching(double seconds) { return Standing().Wait(Seconds(seconds)); }

TEST(Bodies, EveryShapeFallsComesToRestAndSleeps) {
  for (const auto& [shape, height] : Solids()) {
    SCOPED_TRACE(shape);
    const ItemRun run(Floor() + Thing("it", shape, {2, 2, 0}), Watching(2));
    EXPECT_NEAR(run.At(0.5, "it").pose.position.y, 2 - kGravity * (0.5 + kTick) * (0.5 + kTick) / 2,
                1e-6);
    EXPECT_THAT(run.Position("it"), Near({2, height, 0}, 1e-3));
    EXPECT_TRUE(run.End("it").asleep);
  }
}

TEST(Bodies, NothingTunnelsAtThirtyMetresASecond) {
  for (const Solid& solid : Solids()) {
    for (const double start : {0.0, 0.11, 0.22}) {
      const ItemRun run(
          Box({3, -9, -9}, {3.002, 9, 9}) + Thing("it", solid.shape, {1 + start, 1, 0},
                                                  "velocity: [30, 0, 0] rotation: [20, 30, 40]"),
          Watching(0.5), kWeightless);
      for (const ItemView& tick : run.items.at("it"))
        ASSERT_LT(tick.pose.position.x, 3) << solid.shape;
    }
  }
  const ItemRun pair(Thing("a", "sphere: 0.02", {2, 1, 0}, "velocity: [30, 0, 0]") +
                         Thing("b", "sphere: 0.02", {5, 1, 0}, "velocity: [-30, 0, 0]"),
                     Watching(0.3), kWeightless);
  EXPECT_LT(pair.Position("a").x, pair.Position("b").x);
}

TEST(Bodies, AFastThingThatOnlyPassesACornerIsNotTouched) {
  const ItemRun run(Box({3, 0, -1}, {4, 0.93, 1}) +
                        Thing("it", "sphere: 0.05", {1, 1, 0}, "velocity: [30, 0, 0]"),
                    Watching(0.3), kWeightless);
  EXPECT_THAT(run.End("it").velocity.linear, Near({30, 0, 0}, 1e-9));
}

TEST(Bodies, ABoxSlidesAsFarAsItsFrictionSaysOverAnySeam) {
  std::string tiles;
  for (int i = -2; i < 20; ++i) tiles += Box({i * 0.5, -0.2, -1}, {i * 0.5 + 0.5, 0, 1});
  const ItemRun run(tiles + Thing("it", "box: [0.3, 0.1, 0.3]", {1, 0.05, 0}, "velocity: [4, 0, 0]",
                                  "friction: 0.2"),
                    Watching(3));
  EXPECT_THAT(run.Position("it"), Near({1 + 16 / (2 * 0.2 * kGravity), 0.05, 0}, 0.03));
}

TEST(Bodies, ABallBouncesWithItsRestitution) {
  const ItemRun run(Floor() + Thing("it", "sphere: 0.05", {2, 1.05, 0}, "", "restitution: 0.5"),
                    Watching(1));
  EXPECT_NEAR(run.At(std::sqrt(2 / kGravity) * 1.5, "it").pose.position.y, 0.05 + 0.25, 0.01);
}

std::string Tower(int boxes) {
  std::string text = Floor();
  for (int i = 0; i < boxes; ++i)
    text += Thing(fmt::format("box{}", i), kCube, {2, 0.1 + 0.2 * i, 0});
  return text;
}

TEST(Bodies, ATowerSleepsAndComesDownWhenItsFootIsRemoved) {
  const ItemRun run(Tower(4), Watching(2).Submit(RemoveItem{"box0"}).Wait(Seconds(2)));
  EXPECT_TRUE(run.At(2, "box3").asleep);
  EXPECT_THAT(run.At(2, "box3").pose.position, Near({2, 0.7, 0}, 0.003));
  EXPECT_THAT(run.Position("box3"), Near({2, 0.5, 0}, 0.01));
}

TEST(Bodies, ASleepingThingWakesWhenItsFloorGoesOrGravityTurns) {
  const std::string scene =
      Floor() + Box({1, 0, -1}, {3, 1, 1}, "name: 'table'") + Thing("it", kCube, {2, 1.1, 0});
  EXPECT_NEAR(
      ItemRun(scene, Watching(1).Submit(RemoveActor{"table"}).Wait(Seconds(1))).Position("it").y,
      0.1, 1e-3);
  EXPECT_NEAR(
      ItemRun(scene, Watching(1).Submit(SetGravity{{0, 2, 0}}).Wait(Seconds(1))).Position("it").y,
      2.1, 0.02);
}

TEST(Bodies, TheyRideALiftAndATurntable) {
  const auto on = [](const std::string& key) {
    return Floor() +
           "actors { box: [3, 0.2, 3] position: [5, 1, 0] path { keys {} keys { time: 1 } keys { "
           "time: 5 " +
           key + " } repeat: ONCE } }" + Thing("it", kCube, {6, 1.2, 0});
  };
  const ItemRun lift(on("position: [5, 9, 0]"), Watching(4));
  for (const double time : {2.0, 3.0, 4.0})
    EXPECT_THAT(lift.At(time, "it").pose.position, Near({6, 1.2 + 2 * (time - 1), 0}, 2e-3));
  // It slips a little as the table starts.
  EXPECT_THAT(ItemRun(on("rotation: [0, 90, 0]"), Watching(6)).Position("it"),
              Near({5, 1.2, -1}, 0.03));
}

TEST(Bodies, AThinThingLandsOnAThinFloorAtAnySpeedOfTheLift) {
  for (const double speed : {-8.0, 1.0, 4.0, 12.0}) {
    for (const char* rate : {"tick_rate=30", "tick_rate=90"}) {
      const std::string lift = fmt::format(
          "actors {{ box: [4, 0.02, 4] path {{ keys {{ position: [0, -0.01, 0] }} keys {{ time: 10 "
          "position: [0, {}, 0] }} repeat: ONCE }} }}",
          10 * speed - 0.01);
      const ItemRun run(lift + Thing("card", "box: [0.1, 0.004, 0.15]", {1, 0.6, 0},
                                     fmt::format("velocity: [0, {}, 0]", speed), "mass: 0.01"),
                        Watching(1.5), {rate});
      EXPECT_THAT(run.Position("card"), Near({1, 1.5 * speed + 0.002, 0}, 1e-3)) << speed << rate;
    }
  }
}

TEST(Bodies, OneThatIsPutInTheFloorComesUpOutOfIt) {
  for (const double height : {0.05, 0.0, -0.03, -0.3}) {
    EXPECT_NEAR(ItemRun(Floor() + Thing("it", kCube, {2, height, 1}), Watching(2)).Position("it").y,
                0.1, 1e-3)
        << height;
  }
}

TEST(Bodies, TheyObeyGravityZones) {
  const std::string zone =
      "gravity_zones { position: [5, 2, 0] size: [4, 4, 4] rotation: [0, 0, 90] strength: 2 }";
  EXPECT_THAT(ItemRun(Floor() + zone + Thing("it", kCube, {5, 2, 0}), Watching(1)).Position("it"),
              Near({6, 2, 0}, 0.04));
}

TEST(Bodies, ASolidHandPushesThem) {
  Script player = Watching(1);
  player.MoveHand(kRight, {0.125, 1, -0.1}, Seconds(0.2))
      .MoveHand(kRight, {0.125, 1, -0.7}, Seconds(2))
      .Wait(Seconds(1));
  const ItemRun run(Floor() + Box({-1, 0, -2}, {1, 0.9, -0.3}) +
                        Thing("it", "box: [0.4, 0.2, 0.4]", {0.125, 1, -0.6}),
                    player);
  EXPECT_NEAR(run.Position("it").z, -0.7 - kHandRadius - 0.2, 0.015);
}

TEST(Bodies, AThingKnocksAFloatingPawnByItsMomentum) {
  const ItemRun run(Thing("it", "sphere: 0.1", {0, 0.5, -2}, "velocity: [0, 0, 4]", "mass: 10"),
                    Watching(1), kWeightless);
  EXPECT_THAT(run.world.Player(0).value().body_velocity.linear, Near({0, 0, 10 * 4 / 80.0}, 0.02));
  EXPECT_GE(run.Count(EventType::kKnocked), 1);
}

TEST(Bodies, WhatLeavesTheWorldComesBackIfItIsTheScenes) {
  const Script script = Watching(0.1)
                            .Submit(PutItem{"it", "", {{500, 0, 0}}})
                            .Submit(PutItem{"new", "it", {{500, 0, 5}}})
                            .Wait(Seconds(5));
  const ItemRun run(Floor() + Thing("it", kCube, {2, 0.1, 0}), script);
  EXPECT_EQ(run.Count(EventType::kItemLost), 2);
  EXPECT_THAT(run.world.Items(), testing::ElementsAre("it"));
  EXPECT_THAT(run.Position("it"), Near({2, 0.1, 0}, 1e-3));
}

TEST(Bodies, ALostAttachmentComesBackOntoItsParentOrElseToWhereItBegan) {
  const std::string scene =
      Floor() +
      "item_kinds { name: 'rack' fixed: true components { name: 'body' points { name: 'hook' "
      "female: 'key' } } } item_kinds { name: 'key' components { name: 'body' shapes { sphere: "
      "0.02 "
      "} points { name: 'ring' male: 'key' } } } items { name: 'rack' kind: 'rack' position: [7, "
      "1, "
      "3] } items { name: 'key' kind: 'key' attached_to: 'rack' }";
  Script script = Watching(0.1).Submit(PutItem{"key", "", {{500, 0, 0}}});
  const ItemRun hung(scene, Script(script).Wait(Seconds(5)));
  EXPECT_EQ(hung.End("key").parent, "rack");
  const ItemRun dropped(scene, script.Submit(RemoveItem{"rack"}).Wait(Seconds(9)));
  EXPECT_EQ(dropped.Count(EventType::kItemLost), 1);
  EXPECT_THAT(dropped.Position("key"), Near({7, 0.02, 3}, 1e-3));
}

}  // namespace
}  // namespace playspace::test
