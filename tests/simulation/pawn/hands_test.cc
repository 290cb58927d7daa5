#include "support/play.h"

namespace playspace::test {
namespace {

const std::string kSheet = Box({-5, 0, -0.4}, {5, 3, -0.401}, "tag: 'glass'");

Vector3 Solid(const PlayerView& player) { return player.hands[kRight].solid.position; }

TEST(Hands, TheGhostGoesThroughAndTheSolidHandSlides) {
  Script player = Standing()
                      .MoveHand(kRight, {0.1, 1.2, -0.6}, Seconds(0.5))
                      .MoveHand(kRight, {0.5, 1.5, -0.6}, Seconds(0.5));
  const auto run = Play(Floor() + kSheet, player);
  EXPECT_THAT(run.End().hands[kRight].ghost.position, Near({0.5, 1.5, -0.6}));
  EXPECT_THAT(Solid(run.End()), Near({0.5, 1.5, -0.4 + kHandRadius}));
  EXPECT_THAT(run, RigNeverMoved());
}

TEST(Hands, NeverTunnelAtTwentyMetresASecondOrWhenTrackingJumps) {
  for (const double seconds : {0.05, 0.0}) {
    const auto run =
        Play(Floor() + kSheet,
             Standing().MoveHand(kRight, {0.125, 1.02, -1}, Seconds(seconds)).Wait(Seconds(1)));
    for (const PlayerView& tick : run.ticks) ASSERT_GE(Solid(tick).z, -0.4 + kHandRadius - 1e-6);
    EXPECT_EQ(run.Count(EventType::kHandReturned), 0);
  }
}

TEST(Hands, OneThatIsStuckComesBackFromTheBodysSide) {
  // Over a low screen, down behind it, and back toward the body.
  const std::string screen = Box({-5, 0, -0.4}, {5, 1.2, -0.42});
  Script player = Standing()
                      .MoveHand(kRight, {0.1, 1.5, 0}, Seconds(0.5))
                      .MoveHand(kRight, {0.1, 1.5, -0.6}, Seconds(0.5));
  player.MoveHand(kRight, {0.1, 0.9, -0.6}, Seconds(0.5))
      .MoveHand(kRight, {0.1, 0.9, -0.2}, Seconds(0.5));
  const auto run = Play(Floor() + screen, player.MoveHand(kRight, {0.1, 0.9, 0}, Seconds(0.5)));
  EXPECT_THAT(Solid(run.At(2)), Near({0.1, 0.9, -0.42 - kHandRadius}));
  EXPECT_THAT(Solid(run.End()), Near({0.1, 0.9, 0}));
  EXPECT_EQ(run.Count(EventType::kHandReturned), 1);
}

TEST(Hands, ASnapTurnDoesNotPutOneThroughAWall) {
  const auto run = Play(
      Floor() + kSheet,
      Standing().MoveHand(kRight, {0.7, 1.2, 0}, Seconds(0.5)).SnapTurn(kLeft).SnapTurn(kLeft));
  EXPECT_THAT(Solid(run.End()), Near({0, 1.2, -0.4 + kHandRadius}));
}

TEST(Hands, AContactGivesOnePulseThatGrowsWithSpeed) {
  for (const double speed : {0.5, 1.5}) {
    const auto run = Play(
        Floor() + kSheet,
        Standing().MoveHand(kRight, {0.125, 1.02, -0.5}, Seconds(0.5 / speed)).Wait(Seconds(1)));
    ASSERT_EQ(run.Count(EventType::kHaptic), 1);
    EXPECT_EQ(run.Events(EventType::kHaptic)[0].hand, kRight);
    EXPECT_NEAR(run.Events(EventType::kHaptic)[0].value, speed / 2, 1e-3);
    EXPECT_EQ(run.Events(EventType::kHandContact).at(0).tag, "glass");
  }
}

TEST(Hands, PushAWalkingPawnOnlyWithTheSetting) {
  const Script player = Standing().MoveHand(kRight, {0.125, 1.02, -0.65}, Seconds(1));
  EXPECT_THAT(Play(Floor() + kSheet, player, {"pawn.hand_push=true"}).End().feet,
              Near({0, 0, 0.3}, 0.01));
  EXPECT_THAT(Play(Floor() + kSheet, player), RigNeverMoved());
}

TEST(Fingers, NameThePoseThatTheInputsMake) {
  const auto pose = [](float grip, float trigger, std::uint32_t buttons) {
    Script player = Standing().Edit([&](Frame& frame) {
      frame.hands[kLeft] = {
          .pose = frame.hands[kLeft].pose, .grip = grip, .trigger = trigger, .buttons = buttons};
    });
    return Play(Floor(), player.Wait(Seconds(0.1))).End().hands[kLeft].pose;
  };
  EXPECT_EQ(pose(0, 0, 0), HandPose::kOpen);
  EXPECT_EQ(pose(1, 1, kThumbrestTouch), HandPose::kFist);
  EXPECT_EQ(pose(1, 0, kPrimaryTouch), HandPose::kPoint);
  EXPECT_EQ(pose(1, 0, kTriggerTouch), HandPose::kThumbsUp);
}

TEST(Fingers, EaseWithTheirTimeConstant) {
  const auto run =
      Play(Floor(), Standing().Grip(kLeft, 1).Wait(Seconds(2)), {"pawn.finger_smoothing=0.1"});
  EXPECT_NEAR(run.At(0.1).hands[kLeft].curls[4], 1 - std::exp(-1), 1e-9);
  EXPECT_THAT(run.End().hands[kLeft].curls, testing::ElementsAre(0, 0, 1, 1, 1));
}

TEST(Posture, TheTorsoLagsTheHeadByItsSlackUntilThePawnMoves) {
  Script player = Standing().Edit([](Frame& frame) { frame.hands = {}; });
  player.Look(25, 0, Seconds(1)).Look(90, 0, Seconds(1)).Wait(Seconds(1));
  player.Edit([](Frame& frame) {
          frame.hands[kLeft].pose = {Tracking::kTracked, {0, 1, 0}};
        })
      .Stick(0, 1, Seconds(2));
  const auto run = Play(Floor(), player);
  const auto heading = [&](double time) {
    return Degrees(Heading(ToPose(run.At(time).skeleton.hips).rotation));
  };
  EXPECT_NEAR(heading(1), 0, 1e-9);
  EXPECT_NEAR(heading(3), 60, 2.5);
  EXPECT_NEAR(heading(5), 90, 0.01);
}

TEST(Posture, TheHandsDrawTheTorsoRound) {
  const auto run =
      Play(Floor(), Standing().MoveHands({-0.7, 0, -0.1}, Seconds(1)).Wait(Seconds(1)));
  // Toward (-0.7 * 2 * 0.8, -1 - 0.1 * 2 * 0.8), less the slack.
  EXPECT_NEAR(Degrees(Heading(ToPose(run.End().skeleton.hips).rotation)),
              Degrees(std::atan2(1.12, 1.16)) - 30, 2.5);
}

TEST(Posture, TheJointsRunFromTheFeetToTheNeck) {
  const Skeleton body =
      Play(Floor() + Box({-1, 0, -0.2}, {1, 0.9, -2}), Standing().LeanForward(0.4, Seconds(1)))
          .End()
          .skeleton;
  EXPECT_THAT(body.neck.position, Near({0, 1.55, -0.32}));
  EXPECT_THAT(body.hips.position, Near({0, 1.55 * 0.62, 0}));
  EXPECT_NEAR(body.torso.position.y, 1.55 * 0.82, 1e-4);
  EXPECT_THAT(body.feet[kLeft].position, Near({-0.1, 0, 0}));
  EXPECT_THAT(body.feet[kRight].position, Near({0.1, 0, 0}));
}

TEST(Velocities, AddRealMotionToLocomotionInTheWorldsAxes) {
  Script player = Standing()
                      .SnapTurn(kLeft)
                      .SnapTurn(kLeft)
                      .HoldStick(kLeft, 0, 1)
                      .MoveHand(kRight, {0.125, 1.52, 0}, Seconds(0.5));
  const auto run = Play(Floor(), player.HoldStick(kLeft, 0, 0).Look(45, 0, Seconds(0.5)));
  EXPECT_THAT(run.At(kTick).hands[kRight].velocity.linear, Near({}));
  EXPECT_THAT(run.At(0.4).body_velocity.linear, Near({-2, 0, 0}));
  EXPECT_THAT(run.At(0.4).head_velocity.linear, Near({-2, 0, 0}));
  EXPECT_THAT(run.At(0.4).hands[kRight].velocity.linear, Near({-2, 1, 0}));
  EXPECT_THAT(run.End().head_velocity.angular, Near({0, kPi / 2, 0}));
}

}  // namespace
}  // namespace playspace::test
