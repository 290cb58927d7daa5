#include "support/play.h"

namespace playspace::test {
namespace {

constexpr double kReach = -0.33;

std::string Cliff(double height, const std::string& more = "") {
  return Floor() + Box({-5, 0, -0.4}, {5, height, -5}, "name: 'cliff' climbable: true " + more);
}

Script& Grab(Script& player, Side side, double height) {
  return player.MoveHand(side, {side == kLeft ? -0.2 : 0.2, height, kReach}, Seconds(0.5))
      .Grip(side, 1)
      .Wait(Seconds(0.1));
}

Script& PullTo(Script& player, Side side, double height, double seconds = 0.5) {
  return player.MoveHand(side, {side == kLeft ? -0.2 : 0.2, height, kReach}, Seconds(seconds));
}

// One metre up, by the right hand, which is at 0.8 m in tracking space. It is 1.2 s in.
Script Hanging() {
  Script player = Standing();
  PullTo(Grab(player, kRight, 1.8), kRight, 0.8).Wait(Seconds(0.1));
  return player;
}

void LoseRight(Frame& frame) { frame.hands[kRight] = {}; }

TEST(Climbing, TheHeldPointStaysUnderTheHand) {
  Script player = Standing();
  Grab(player, kRight, 1.8).MoveHand(kRight, {0.5, 1.1, -0.4}, Seconds(1));
  const auto run = Play(Cliff(9), player);
  for (std::size_t tick = 46; tick < run.ticks.size(); ++tick) {
    ASSERT_THAT(run.ticks[tick].hands[kRight].ghost.position, Near({0.2, 1.8, kReach}, 1e-6));
  }
  EXPECT_THAT(run.End().feet, Near({-0.3, 0.7, 0.07}));
  EXPECT_EQ(run.End().hands[kRight].pose, HandPose::kHolding);
}

TEST(Climbing, OnlyWhatIsClimbableAndInReachCanBeGripped) {
  EXPECT_THAT(Play(Floor() + WallAt(-0.4), Hanging()), Never(Mode::kClimbing));
  EXPECT_THAT(Play(Floor() + WallAt(-0.47, "climbable: true"), Hanging()), Never(Mode::kClimbing));
  Script fist = Standing().Grip(kRight, 1).Wait(Seconds(0.5));
  EXPECT_THAT(Play(Cliff(9), Grab(fist, kRight, 1.8)), Never(Mode::kClimbing));
  EXPECT_EQ(Play(Cliff(9),
                 Hanging().Submit(AllowLocomotion{0, Locomotion::kClimb, false}).Wait(Seconds(1)))
                .End()
                .mode,
            Mode::kWalking);
}

TEST(Climbing, NoChangeOfHandsJerks) {
  Script player = Standing();
  PullTo(Grab(Grab(player, kLeft, 1.8), kRight, 1.7), kRight, 1.4, 1)
      .Wait(Seconds(0.2))
      .Grip(kRight, 0)
      .Wait(Seconds(0.3));
  const auto run = Play(Cliff(9), PullTo(player, kLeft, 1.5, 1));
  EXPECT_LE(run.LargestMove(Head), 0.3 * kTick + 1e-6);
  EXPECT_THAT(run.At(2.7).feet, Near({0, 0.3, 0}));
  EXPECT_THAT(run.End().feet, Near({0, 0.6, 0}));
}

TEST(Climbing, ATremblingGripHoldsOn) {
  Script player = Hanging();
  for (int i = 0; i < 20; ++i) player.Grip(kRight, i % 2 == 0 ? 0.45 : 0.65).Wait({});
  EXPECT_EQ(Play(Cliff(9), player).Count(EventType::kHandReleased), 0);
}

TEST(Climbing, TheBodyStillCollides) {
  const auto run = Play(Cliff(9) + Box({-5, 2.3, -1}, {5, 3, 5}), Hanging());
  EXPECT_NEAR(run.End().feet.y, 2.3 - 1.8, 1e-4);
  const auto pulled_in = Play(Cliff(9), Hanging().MoveHand(kRight, {0.2, 0.8, 0.1}, Seconds(0.5)));
  EXPECT_THAT(pulled_in.End().feet, Near({0, 1, -0.4 + kRadius}));
  EXPECT_NEAR(pulled_in.End().head.position.z, -0.4 + kHeadRadius, 1e-4);
}

TEST(Climbing, AMovingSurfaceCarriesTheClimber) {
  const std::string path =
      "path { keys { time: 2 } keys { time: 4 position: [3, 6.5, -2.7] } repeat: ONCE }";
  const auto run = Play(Cliff(9, path), Hanging().Wait(Seconds(3)));
  EXPECT_THAT(run.End().feet, Near({3, 3, 0}));
  EXPECT_THAT(run.End().hands[kRight].solid.position, Near({3.2, 3.8, kReach}));
  EXPECT_EQ(Play(Cliff(9), Hanging().Submit(RemoveActor{"cliff"}).Wait(Seconds(1))).End().mode,
            Mode::kWalking);
}

TEST(Climbing, LettingGoFlingsWithTheRecentVelocityUpToACap) {
  for (const auto& [seconds, fling] : {std::pair{0.5, 2.0}, {0.1, 4.0}}) {
    Script player = Standing();
    PullTo(Grab(player, kRight, 1.8), kRight, 0.8, seconds).Grip(kRight, 0).Wait(Seconds(1));
    EXPECT_NEAR(Play(Cliff(9), player).Highest(), 1 + fling * fling / (2 * kGravity), 0.002);
  }
}

TEST(Climbing, AHandThatLosesTrackingHoldsOnForTheGraceTime) {
  const auto run = Play(Cliff(9), Hanging().Edit(LoseRight).Wait(Seconds(1)));
  EXPECT_THAT(run.At(1.9).feet, Near({0, 1, 0}));
  EXPECT_NEAR(run.Events(EventType::kHandReleased).at(0).time, 1.2 + 0.75, kTick);
}

TEST(Climbing, AHandThatComesBackSomewhereElseNeitherJumpsNorFlings) {
  for (const double lost_for : {0.3, 0.0}) {
    Script player = Hanging().Wait(Seconds(0.5));
    if (lost_for > 0) player.Edit(LoseRight).Wait(Seconds(lost_for));
    player.Edit([](Frame& frame) {
      frame.hands[kRight] = {.pose = {Tracking::kTracked, {0.2F, 1.5F, -0.33F}}, .grip = 1};
    });
    const auto run = Play(Cliff(9), player.Wait(Seconds(0.05)).Grip(kRight, 0).Wait(Seconds(0.02)));
    EXPECT_LT(run.LargestMove(Feet, 1.2), 0.001) << lost_for;
    EXPECT_EQ(run.End().mode, Mode::kFalling);
  }
}

TEST(Climbing, ATurnOrARecenterDoesNotMoveTheClimber) {
  const auto run =
      Play(Cliff(9),
           Hanging().SnapTurn(kLeft).Submit(MenuChoice{0, MenuKey::kRecenter}).Wait(Seconds(0.2)));
  EXPECT_LT(run.LargestMove(Feet, 1.2), 1e-6);
  EXPECT_EQ(run.End().mode, Mode::kClimbing);
}

TEST(Vault, PullingTheHeadOverTheTopEndsStandingOnIt) {
  const std::string lip = Box({-5, 2.3, -0.4}, {5, 2.4, -0.25});
  for (const std::string& scene : {Cliff(2.4), Cliff(2.4) + lip}) {
    const auto run = Play(scene, Hanging().Wait(Seconds(1.5)));
    EXPECT_EQ(run.Count(EventType::kVaulted), 1);
    EXPECT_THAT(run.End().feet, Near({0, 2.4, -0.63}));
    EXPECT_THAT(run.End().head.position, Near({0, 2.4 + 1.7, -0.63}, 0.002));
    EXPECT_LE(run.LargestMove(Head), 2.5 * kTick + 1e-6);
    EXPECT_THAT(run, Never(Mode::kFalling));
  }
}

TEST(Vault, AlsoStartsFromAHandOnTopOrFromLettingGoWithTheHeadJustOver) {
  Script on_top = Standing()
                      .MoveHand(kRight, {0.4, 2.1, -0.2}, Seconds(0.5))
                      .MoveHand(kRight, {0.4, 2.06, -0.5}, Seconds(0.3));
  on_top.Grip(kRight, 1)
      .Wait(Seconds(0.1))
      .MoveHand(kRight, {0.4, 1.5, -0.5}, Seconds(0.5))
      .Wait(Seconds(1.5));
  EXPECT_THAT(Play(Cliff(2), on_top).End().feet, Near({0, 2, -0.8}));
  EXPECT_NEAR(Play(Cliff(2.68), Hanging().Grip(kRight, 0).Wait(Seconds(1.5))).End().feet.y, 2.68,
              1e-6);
}

TEST(Vault, NeedsRoomOnTopAndTheSetting) {
  EXPECT_THAT(Play(Cliff(2.4) + Box({-5, 3, -0.4}, {5, 9, -5}), Hanging().Wait(Seconds(1))),
              Never(Mode::kVaulting));
  EXPECT_THAT(Play(Cliff(2.4), Hanging().Wait(Seconds(1)), {"pawn.vault=false"}),
              Never(Mode::kVaulting));
  Script leaning_on_a_crate = Standing();
  PullTo(Grab(leaning_on_a_crate, kRight, 0.9), kRight, 0.85).Grip(kRight, 0).Wait(Seconds(1));
  EXPECT_THAT(Play(Cliff(1), leaning_on_a_crate), Never(Mode::kVaulting));
}

}  // namespace
}  // namespace playspace::test
