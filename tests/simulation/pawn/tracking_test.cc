#include <limits>

#include "simulation/input/sample.h"
#include "support/play.h"

namespace playspace::test {
namespace {

constexpr float kNan = std::numeric_limits<float>::quiet_NaN();

void Lose(DevicePose& device) { device.tracking = Tracking::kLost; }

// Re-expresses a frame in a tracking space whose origin is at `origin` in the old one.
void MoveSpace(Frame& frame, const Pose& origin) {
  for (DevicePose* device : {&frame.head, &frame.hands[kLeft].pose, &frame.hands[kRight].pose}) {
    *device = ToDevicePose(origin.Inverse() * *UsablePose(*device));
  }
}

void ExpectNothingMoved(const Playthrough& run) {
  EXPECT_LT(run.LargestMove(Feet), 1e-5);
  EXPECT_LT(run.LargestMove(Head), 1e-5);
  EXPECT_THAT(Forward(run.End().head), Near({0, 0, -1}));
  for (const PlayerView& tick : run.ticks) {
    ASSERT_THAT(tick.hands[kRight].solid.position, Near({0.125, 1.02, 0}));
    ASSERT_THAT(tick.hands[kRight].velocity.linear, Near({}, 1e-3));
  }
  EXPECT_THAT(run, Always(Mode::kWalking));
}

TEST(Tracking, HandsArePlacedInTheWorld) {
  const auto run = Play(Floor() + "spawns { position: [5, 0, 5] heading: 90 }",
                        Standing().MoveHand(kRight, {0.3, 1.2, -0.5}, Seconds(0.5)));
  EXPECT_THAT(run.End().hands[kRight].ghost.position, Near({4.5, 1.2, 4.7}));
  EXPECT_THAT(run.End().hands[kRight].solid.position, Near({4.5, 1.2, 4.7}));
  EXPECT_THAT(Forward(run.End().hands[kRight].solid), Near({-1, 0, 0}));
}

TEST(Tracking, ABadPoseCountsAsLostAndTheLastGoodOneIsKept) {
  const std::vector<std::function<void(DevicePose&)>> faults = {
      [](DevicePose& device) {
        device.position = {0, 0, 0};
      },
      [](DevicePose& device) {
        device.orientation = {0, 0, 0, 0};
      },
      [](DevicePose& device) { device.position[1] = kNan; },
      [](DevicePose& device) { device.position[0] = 1e30F; },
      [](DevicePose& device) {
        device = {Tracking::kLost, {kNan, kNan, kNan}, {kNan, kNan, kNan, kNan}};
      },
  };
  for (const auto& fault : faults) {
    Script player = Standing().Wait(Seconds(0.1)).Edit([&](Frame& frame) {
      fault(frame.hands[kRight].pose);
      fault(frame.head);
    });
    const auto run =
        Play(MakeScene(Floor(), {"tick_rate=200"}), player.Wait(Seconds(0.5)).inputs());
    ExpectNothingMoved(run);
    EXPECT_FALSE(run.End().hands[kRight].tracked);
    EXPECT_EQ(run.Count(EventType::kTrackingLost), 2);
  }
}

TEST(Tracking, InputsThatAreNotNumbersAreNeutral) {
  const auto run = Play(Floor(), Standing()
                                     .HoldStick(kLeft, kNan, kNan)
                                     .HoldStick(kRight, kNan, 0)
                                     .Grip(kLeft, kNan)
                                     .Wait(Seconds(0.2)));
  EXPECT_THAT(run, RigNeverMoved());
}

TEST(Tracking, ThePawnStopsWhenTheControllerGoesAwayWithItsStickPushed) {
  Script player = Standing().HoldStick(kLeft, 0, 1).Wait(Seconds(1));
  player.Edit([](Frame& frame) { Lose(frame.hands[kLeft].pose); }).Wait(Seconds(1));
  EXPECT_THAT(Play(Floor(), player).End().feet, Near({0, 0, -2}));
}

TEST(Tracking, AStickWithAnInferredPoseOrWithNoneAtAllStillWorks) {
  Script behind_back =
      Standing().Edit([](Frame& frame) { frame.hands[kLeft].pose.tracking = Tracking::kInferred; });
  EXPECT_THAT(Play(Floor(), behind_back.Stick(0, 1, Seconds(1))).End().feet, Near({0, 0, -2}));
  Script gamepad;
  gamepad.Submit(Join{0, Profile{}}).Edit([](Frame& frame) { frame.hands = {}; }).Wait({});
  EXPECT_THAT(Play(Floor(), gamepad.Stick(0, 1, Seconds(1))).End().feet, Near({0, 0, -2}));
}

TEST(Tracking, ThePawnStopsWhenFramesStopAndTheHostGoesOn) {
  std::vector<Input> inputs = Standing().HoldStick(kLeft, 0, 1).Wait(Seconds(1)).inputs();
  for (int i = 1; i <= 100; ++i) inputs.emplace_back(Advance{Seconds(1 + i * 0.02).ns});
  const auto run = Play(MakeScene(Floor()), inputs);
  EXPECT_THAT(run.End().feet, Near({0, 0, -2.5}, 0.03));
  EXPECT_EQ(run.Count(EventType::kInputGap), 0);
}

TEST(Tracking, TenMinutesOfSleepIsNoBurstAndNoStall) {
  Script player = Standing().HoldStick(kLeft, 0, 1).Wait(Seconds(1)).Sleep(Seconds(600));
  const auto run = Play(Floor(), player.Step({3, 0, 0}, {}).Wait(Seconds(1)));
  ASSERT_EQ(run.Count(EventType::kInputGap), 1);
  EXPECT_NEAR(run.Events(EventType::kInputGap)[0].value, 600 + kTick, 1e-6);
  EXPECT_NEAR(static_cast<double>(run.ticks.size()), 182, 1);
  EXPECT_LE(run.LargestMove(Feet), 2 * kTick + 1e-9);
  EXPECT_THAT(run.End().feet, Near({0, 0, -4}, 0.03));
}

TEST(Tracking, AHeadThatComesBackSomewhereElseMovesNothing) {
  Script player =
      Standing().Wait(Seconds(0.1)).Edit([](Frame& frame) { Lose(frame.head); }).Wait(Seconds(0.5));
  player.Edit([](Frame& frame) {
    frame.head.tracking = Tracking::kTracked;
    MoveSpace(frame, {{2, 0, -1}});
  });
  const auto run = Play(Floor(), player.Wait(Seconds(0.5)));
  ExpectNothingMoved(run);
  EXPECT_EQ(run.Count(EventType::kRecentered), 1);
}

TEST(Tracking, ABlinkOfTheTrackingCostsNoRealWalking) {
  Script player =
      Standing().Edit([](Frame& frame) { Lose(frame.head); }).Step({0.14, 0, 0}, Seconds(0.1));
  player.Edit([](Frame& frame) { frame.head.tracking = Tracking::kTracked; })
      .Step({0.14, 0, 0}, Seconds(0.1));
  const auto run = Play(Floor(), player);
  EXPECT_THAT(run.End().feet, Near({0.28, 0, 0}));
  EXPECT_THAT(run, RigNeverMoved());
}

TEST(Tracking, AOneFrameGlitchOfTheHeadMovesNothing) {
  Script player =
      Standing().Wait(Seconds(0.1)).Step({0.8, 0, 0}, {}).Step({-0.8, 0, 0}, {}).Wait(Seconds(0.1));
  ExpectNothingMoved(Play(Floor(), player, {"tick_rate=130"}));
}

TEST(Recenter, ByTheRuntimeIsAppliedOnceAtItsTime) {
  const Pose new_origin{{0.7, 0.3, -0.4}, Yaw(1)};
  const DevicePose origin = ToDevicePose(new_origin);
  for (const bool has_pose : {true, false}) {
    // Half a second early, on every frame, and on after it has happened.
    const SpaceChange notice{true, Seconds(0.505).ns, has_pose, origin.position,
                             origin.orientation};
    Script player;
    player.Submit(Join{0, Profile{.space = TrackingSpace::kEyeLevel, .floor_height = -0.05}});
    player.Edit([&](Frame& frame) {
      frame.hands[kRight].pose.position[1] = 0.97F;
      frame.space_change = notice;
    });
    player.Wait({}).Wait(Seconds(0.5)).Edit([&](Frame& frame) { MoveSpace(frame, new_origin); });
    const auto run = Play(Floor(), player.Wait(Seconds(0.5)), {"tick_rate=120"});
    ExpectNothingMoved(run);
    ASSERT_EQ(run.Count(EventType::kRecentered), 1) << has_pose;
    EXPECT_NEAR(run.Events(EventType::kRecentered)[0].time, 0.51, 0.01);
    EXPECT_NEAR(run.End().profile->floor_height, -0.35, 1e-6);
  }
}

TEST(Recenter, ByTheRuntimeAndAnnouncedLateIsNotAppliedTwice) {
  const Pose new_origin{{0.7, 0, -0.4}};
  Script player = Standing()
                      .Wait(Seconds(0.5))
                      .Edit([&](Frame& frame) { MoveSpace(frame, new_origin); })
                      .Wait(Seconds(0.1));
  player.Edit([&](Frame& frame) {
    frame.space_change = {true, Seconds(0.505).ns, true, ToDevicePose(new_origin).position};
  });
  ExpectNothingMoved(Play(Floor(), player.Wait(Seconds(0.1))));
}

TEST(Recenter, ByThePlayerPutsTheHeadOverTheFeetFacingForward) {
  Script player = Standing()
                      .Look(70, 0, Seconds(0.5))
                      .Step({1, 0, 0}, Seconds(1))
                      .MoveHead({0, 0, -0.4}, Seconds(0.5));
  player.Submit(MenuChoice{0, MenuKey::kRecenter}).Wait(Seconds(0.1));
  const auto run = Play(Floor() + Box({-3, 0, -0.2}, {3, 0.9, -2}), player);
  EXPECT_THAT(run.At(2).head.position, Near({1, 1.7, -0.4}));
  EXPECT_THAT(run.End().head.position, Near({1, 1.7, 0}));
  EXPECT_THAT(Forward(run.End().head), Near({0, 0, -1}));
  EXPECT_LT(run.LargestMove(Feet, 2), 1e-9);
  EXPECT_THAT(run.At(2 + kTick).head_velocity.linear, Near({}));
}

}  // namespace
}  // namespace playspace::test
