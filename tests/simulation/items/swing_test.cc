// Components that move freely.
#include <fmt/format.h>

#include "support/items.h"

namespace playspace::test {
namespace {

// Of the leaf about its hinge, in kg m².
constexpr double kDoorInertia = 30 * (0.9 * 0.9 / 3 + 0.04 * 0.04 / 12);

double AngleOf(const ItemView& door) { return Radians(100) * door.components[1].value; }
ItemImpulse KnockOnDoor(double impulse) {
  return {"door", {0, 0, -impulse}, Vector3{0.35, 1, -1}, "leaf"};
}
Script OnHandle() {
  return Standing()
      .Step({0, 0, -0.4}, Seconds(0.3))
      .MoveHand(kRight, {0.35, 1, -0.92}, Seconds(0.5))
      .Grip(kRight, 1)
      .Wait(Seconds(0.2));
}

TEST(Swing, ADoorKeepsItsMomentumUntilItsFrictionHasUsedItUp) {
  for (const char* rate : {"tick_rate=30", "tick_rate=90", "tick_rate=240"}) {
    const ItemRun run(Floor() + Door("swing { friction: 4 }"),
                      Standing().Wait(Seconds(1)).Submit(KnockOnDoor(10)).Wait(Seconds(3)), {rate});
    const double spin = 10 * 0.8 / kDoorInertia;
    EXPECT_NEAR(AngleOf(run.End("door")), kDoorInertia * spin * spin / (2 * 4), 0.01) << rate;
    EXPECT_TRUE(run.End("door").asleep);
  }
}

TEST(Swing, ABodyAHandAndAThrownThingPushItOpen) {
  const std::string scene = Floor() + Door("swing {}");
  const ItemRun walked(scene, Standing().Stick(0, 1, Seconds(2)));
  EXPECT_LT(walked.player.back().feet.z, -2.5);
  const ItemRun pushed(scene, Standing()
                                  .Step({0, 0, -0.4}, Seconds(0.3))
                                  .MoveHand(kRight, {0.3, 1.3, -0.9}, Seconds(0.5))
                                  .MoveHand(kRight, {0.3, 1.3, -1.1}, Seconds(0.5))
                                  .Wait(Seconds(2)));
  EXPECT_GT(AngleOf(pushed.End("door")), Radians(30));

  // The ball does not bounce, so they share its angular momentum about the hinge.
  const ItemRun thrown(
      Door("swing { friction: 0 }") + Thing("ball", "sphere: 0.05", {0.35, 1, -0.5},
                                            "velocity: [0, 0, -5]", "mass: 2 friction: 0"),
      Standing().Wait(Seconds(0.3)), kWeightless);
  EXPECT_NEAR((AngleOf(thrown.At(0.2, "door")) - AngleOf(thrown.At(0.1, "door"))) / 0.1,
              2 * 5 * 0.8 / (kDoorInertia + 2 * 0.8 * 0.8), 0.01);
}

TEST(Swing, ALatchHoldsUntilAHandTakesItAndCatchesAgain) {
  const std::string scene =
      Floor() + Door("spring_to: 0 swing { latch: true spring: 15 damping: 5 }");
  const ItemRun shut(scene, Standing().Submit(KnockOnDoor(100)).Stick(0, 1, Seconds(2)));
  EXPECT_EQ(AngleOf(shut.End("door")), 0);
  EXPECT_NEAR(shut.player.back().feet.z, -0.98 + kRadius, 1e-3);

  Script player =
      OnHandle().MoveHand(kRight, {0.25, 1, -1.3}, Seconds(1)).Wait(Seconds(0.3)).Grip(kRight, 0);
  player.MoveHand(kRight, {0.3, 1, -0.4}, Seconds(0.2))
      .Wait(Seconds(3))
      .Submit(KnockOnDoor(100))
      .Wait(Seconds(0.5));
  const ItemRun used(scene, player);
  EXPECT_NEAR(AngleOf(used.At(2.3, "door")), Atan2(0.3, 0.7) + Atan2(0.08, 0.8), 0.01);
  EXPECT_EQ(AngleOf(used.End("door")), 0);
  EXPECT_THAT(used.Events(EventType::kItemDetent),
              testing::ElementsAre(testing::Field(&Event::value, 0)));
  ExpectRewindsExactly(MakeScene(scene), player.inputs(), 47);
}

TEST(Swing, AHeavyCrateStopsItAndTheHandStaysOnTheHandle) {
  const ItemRun run(
      Floor() + Door("swing {}") + Boxes("crate", {1, 1, 1}, {{0.3, 0.5, -1.62}}, "mass: 2000"),
      OnHandle().MoveHand(kRight, {0.25, 1, -1.3}, Seconds(1)).Wait(Seconds(0.5)));
  EXPECT_NEAR(AngleOf(run.End("door")), Asin(0.1 / 0.9), 0.005);
  EXPECT_GT(run.player.back().hands[kRight].solid.position.z, -1.03);
}

TEST(Swing, ItStopsAtAPlayerAndDoesNotShoveThem) {
  const ItemRun run(Floor() + Door("swing {}") + "spawns { position: [0, 0, -1.7] }",
                    Standing().Wait(Seconds(0.5)).Submit(KnockOnDoor(40)).Wait(Seconds(2)));
  EXPECT_THAT(run.player.back().feet, Near({0, 0, -1.7}, 1e-4));
  EXPECT_LT(AngleOf(run.End("door")), Radians(45));
}

TEST(Swing, ADoorOnATrainStaysAsItIsAtASteadySpeed) {
  std::string door = Door("start: 0.5 swing {}");
  door.insert(door.rfind('}'), "actor: 'train' ");
  const ItemRun run(
      "actors { name: 'train' box: [6, 0.01, 6] path { keys {} keys { time: 10 position: [0, 0, "
      "-40] } repeat: ONCE } }" +
          door,
      Standing().Wait(Seconds(2)));
  EXPECT_NEAR(run.End("door").components[1].value, 0.5, 1e-6);
}

TEST(Swing, TheLidOfALooseChestFallsShutAndGoesWithIt) {
  const std::string chest =
      "item_kinds { name: 'chest' mass: 8 components { name: 'box' shapes { box: [0.6, 0.3, 0.4] } "
      "} components { name: 'lid' position: [0, 0.16, 0.2] "
      "shapes { box: [0.6, 0.02, 0.4] position: [0, 0, -0.2] } travel { hinge: [1, 0, 0] angle: "
      "110 start: 0.5 swing { friction: 0 } } } } "
      "items { name: 'it' kind: 'chest' position: [3, 0.15, 0] }";
  const ItemRun run(Floor() + chest, Standing().Wait(Seconds(2)));
  EXPECT_NEAR(run.End("it").components[1].value, 0, 1e-3);
  EXPECT_THAT(run.Position("it"), Near({3, 0.15, 0}, 2e-3));
  EXPECT_TRUE(run.End("it").asleep);
}

}  // namespace
}  // namespace playspace::test
