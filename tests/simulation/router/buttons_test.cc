#include "simulation/input/sample.h"
#include "support/items.h"

namespace playspace::test {
namespace {

// In the open, at 0, 1.2, -0.5, looking at the player.
std::string LampButton(const std::string& more = "") {
  return Floor() +
         "targets { name: 'lamp' functions { name: 'light' } } buttons { name: 'b' position: [0, "
         "1.2, -0.5] target: 'lamp' function: 'light' " +
         more + " }";
}

// The fingertip is 0.09 m ahead of the hand, and 8 mm thick, so it touches at z = -0.402.
Script HandAt(const Vector3& at) {
  return Standing()
      .MoveHand(kRight, {0.4, 1.2, at.z}, Seconds(0.2))
      .MoveHand(kRight, at, Seconds(0.2));
}
int Presses(const Script& player) {
  return ItemRun(LampButton(), player).Count(EventType::kButtonPressed);
}

TEST(Buttons, OnePressOnTheWayInAtAnySpeedOrAngle) {
  const ItemRun slow(LampButton(),
                     HandAt({0, 1.2, -0.4}).MoveHand(kRight, {0, 1.2, -0.42}, Seconds(20)));
  ASSERT_EQ(slow.Count(EventType::kButtonPressed), 1);
  EXPECT_NEAR(slow.Events(EventType::kButtonPressed)[0].time, 0.4 + 2 + 0.7 * 15, 0.02);
  EXPECT_EQ(slow.world.Remote("b").value().depth, 1);
  EXPECT_EQ(Presses(HandAt({0, 1.2, -0.1}).MoveHand(kRight, {0, 1.2, -1.1}, Seconds(0.1))), 1);
  EXPECT_EQ(Presses(HandAt({-0.2, 1.2, -0.2}).MoveHand(kRight, {0.2, 1.2, -0.6}, Seconds(0.5))), 1);
  EXPECT_EQ(Presses(HandAt({-0.3, 1.2, -0.1}).MoveHand(kRight, {0.3, 1.2, -0.7}, Seconds(0.08))),
            1);
  EXPECT_EQ(Presses(HandAt({0.1, 1.2, -0.1}).MoveHand(kRight, {0.1, 1.2, -1.1}, Seconds(1))), 0);
}

// A Touch Plus: its aim ray starts ahead of the grip, and points 45 degrees below the grip's -Z.
TEST(Buttons, TheFingertipFollowsTheAimPose) {
  const Vec3 ray = Vec3(-0.122, -0.702, -0.702).normalized();
  const Pose aim{{-0.010, -0.023, -0.046}, RotationBetween(-Vec3::UnitZ(), ray)};
  const Quat pointing_ahead = aim.rotation.conjugate();
  const Vec3 ray_start = pointing_ahead * aim.position;
  // The ray passes through the button's centre, and the hand stops this far from it.
  const auto presses = [&](double distance, bool with_aim) {
    Script player = Standing();
    for (int i = 0; i <= 40; ++i) {
      const Pose grip{{-ray_start.x(), 1.2 - ray_start.y(), -0.5 + distance + 0.005 * (40 - i)},
                      pointing_ahead};
      player
          .Edit([&](Frame& frame) {
            frame.hands[kRight].pose = ToDevicePose(grip);
            frame.hands[kRight].aim = with_aim ? ToDevicePose(grip * aim) : DevicePose{};
          })
          .Wait({});
    }
    return ItemRun(LampButton("radius: 0.01"), player).Count(EventType::kButtonPressed);
  };
  // It fires 10.5 mm in, and the fingertip reaches 98 mm from the grip.
  EXPECT_EQ(presses(0.085, true), 1);
  EXPECT_EQ(presses(0.09, true), 0);
  EXPECT_EQ(presses(0.06, false), 0);
}

TEST(Buttons, PushingRightThroughAndPullingBackIsOnePress) {
  EXPECT_EQ(Presses(HandAt({0, 1.2, -0.2})
                        .MoveHand(kRight, {0, 1.2, -0.9}, Seconds(1))
                        .MoveHand(kRight, {0, 1.2, -0.2}, Seconds(1))),
            1);
}

TEST(Buttons, TremblingAtTheThresholdIsOnePress) {
  Script player = HandAt({0, 1.2, -0.39});
  for (int i = 0; i < 30; ++i) player.MoveHand(kRight, {0, 1.2, i % 2 == 0 ? -0.415 : -0.409}, {});
  EXPECT_EQ(Presses(player), 1);
}

TEST(Buttons, CannotBePressedFromBehindOrByATeleport) {
  EXPECT_EQ(Presses(HandAt({0, 1.2, -0.9}).MoveHand(kRight, {0, 1.2, -0.2}, Seconds(1))), 0);
  EXPECT_EQ(Presses(HandAt({0, 1.2, -0.2}).Submit(Teleport{0, {0, 0, -0.3}}).Wait(Seconds(0.2))),
            0);
}

TEST(Buttons, AToggleFlipsAndAMomentaryOneRepeatsItsWish) {
  Script player = HandAt({0, 1.2, -0.3});
  for (int i = 0; i < 2; ++i)
    player.MoveHand(kRight, {0, 1.2, -0.43}, Seconds(0.2))
        .MoveHand(kRight, {0, 1.2, -0.3}, Seconds(0.2));
  const auto on = [](double value) { return testing::Field(&Event::value, value); };
  EXPECT_THAT(ItemRun(LampButton("kind: TOGGLE"), player).Events(EventType::kRouterDelivered),
              testing::ElementsAre(on(1), on(0)));
  const ItemRun momentary(LampButton(), player);
  EXPECT_THAT(momentary.Events(EventType::kRouterDelivered), testing::ElementsAre(on(1), on(1)));
  EXPECT_EQ(momentary.world.Remote("b").value().status, (FunctionStatus{true, true}));
}

TEST(Buttons, AnItemHoldsOneDownEvenAsleep) {
  const std::string scene =
      Floor() +
      "targets { name: 'lamp' functions { name: 'light' } } buttons { name: 'b' position: [2, "
      "0.015, 0] rotation: [-90, 0, 0] target: 'lamp' function: 'light' }" +
      Thing("crate", "box: [0.5, 0.5, 0.5]", {2.1, 1, 0});
  const ItemRun run(scene,
                    Standing().Wait(Seconds(2)).Submit(RemoveItem{"crate"}).Wait(Seconds(0.1)));
  EXPECT_TRUE(run.At(2, "crate").asleep);
  EXPECT_EQ(run.Count(EventType::kButtonPressed), 1);
  EXPECT_NEAR(run.Events(EventType::kButtonReleased).at(0).time, 2 + kTick, 1e-9);
}

TEST(Buttons, OneInALiftIsPressedOnlyByAHandThatMovesAgainstIt) {
  const std::string scene =
      "actors { name: 'lift' box: [3, 1, 3] path { keys { position: [0, -0.5, 0] } keys { time: 10 "
      "position: [0, 9.5, 30] } } }"
      "targets { name: 'lift' functions { name: 'go' } } buttons { name: 'b' actor: 'lift' "
      "position: [0, 1.7, -0.5] by: OWN_ACTOR function: 'go' }";
  const ItemRun run(
      scene,
      HandAt({0, 1.2, -0.4}).Wait(Seconds(1)).MoveHand(kRight, {0, 1.2, -0.42}, Seconds(0.1)));
  EXPECT_THAT(run.Events(EventType::kRouterDelivered),
              testing::ElementsAre(testing::Field(&Event::time, testing::Gt(1.4))));
}

}  // namespace
}  // namespace playspace::test
