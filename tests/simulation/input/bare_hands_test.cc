#include "simulation/input/sample.h"
#include "support/files.h"
#include "support/hands.h"
#include "support/items.h"

namespace playspace::test {
namespace {

constexpr Vector3 kWithinReach{0.3, 1.2, -0.4};
// A centimetre clear of a hand that is there.
constexpr Vector3 kBall{0.4, 1.2, -0.4};

// A floating ball with a trigger.
std::string Clicker() {
  return Floor() + Thing("ball", "sphere: 0.04", kBall, "", "",
                         Rule("HELD USER TRIGGER ACTION", "action: 'click'"));
}

// The player, with the right hand bare and open at the ball.
class BareHands : public testing::Test {
 protected:
  BareHands() { Shape(kOpenHand).MoveHand(kRight, kWithinReach, Seconds(0.5)).Wait(Seconds(0.2)); }

  Script& Shape(const HandShape& shape, double seconds = 0.2) {
    return Bare(player_, shape).Wait(Seconds(seconds));
  }

  Script& Controller(const Vector3& at) {
    return player_.Edit([&](Frame& frame) {
      frame.hands[kRight] = {ToDevicePose({ToVec3(at)})};
      frame.joints[kRight].clear();
    });
  }

  ItemRun Run() const { return {Clicker(), player_, kWeightless}; }
  static int Clicks(const ItemRun& run) { return run.Count(EventType::kItemAction); }
  static double Speed(const ItemRun& run) { return ToVec3(run.End("ball").velocity.linear).norm(); }

  Script player_ = Standing();
};

// The index finger pinches, and the other three hold on.
constexpr HandShape kClicking{{100, 220, 220, 220}, 0.01};

TEST_F(BareHands, ThePalmGivesTheGripPose) {
  for (const Side side : {kLeft, kRight}) {
    Script player = Standing();
    player.Edit([&](Frame& frame) {
      frame.joints[side] = JointsOf(kOpenHand, {{0, 1, -0.3}}, side);
    });
    const Pose grip = ToPose(Play(Floor(), player.Wait(Seconds(0.3))).End().hands[side].ghost);
    EXPECT_THAT(ToPublic(grip.position), Near({0, 1 - 0.031, -0.3}));
    // The palm is down. -Z runs to the thumb, and +X out of the left palm and into the right.
    EXPECT_THAT(ToPublic(grip.Forward()), Near({side == kLeft ? 1.0 : -1.0, 0, 0}));
    EXPECT_THAT(ToPublic(grip.Right()), Near({0, side == kLeft ? -1.0 : 1.0, 0}));
  }
}

TEST_F(BareHands, EachFingerHasItsOwnCurl) {
  Shape({{20, 120, 165, 215}}, 0);
  const HandView hand = Play(Floor(), player_).End().hands[kRight];
  // A finger is straight up to 30 degrees, and curled from 210.
  EXPECT_THAT(hand.curls,
              testing::Pointwise(testing::DoubleNear(1e-4), {0.0, 0.0, 0.5, 0.75, 1.0}));
  EXPECT_EQ(hand.pose, HandPose::kPoint);
}

TEST_F(BareHands, AFistTakesAnItemAndAPinchPullsItsTrigger) {
  Shape(kFist).MoveHands({0, 0.3, 0}, Seconds(0.5));
  for (int i = 0; i < 2; ++i) {
    Shape(kClicking);
    Shape(kPointing);
  }
  Shape(kOpenHand).MoveHands({0, 0, 0.3}, Seconds(0.5));
  const ItemRun run = Run();
  EXPECT_EQ(Clicks(run), 2);
  EXPECT_EQ(run.Count(EventType::kItemDropped), 1);
  EXPECT_THAT(run.Position("ball"), Near({0.4, 1.5, -0.4}, 0.005));
  ExpectRewindsExactly(run.scene, player_.inputs(), 7);
}

TEST_F(BareHands, PointingAndPinchingTakeNothing) {
  for (const HandShape& shape : {kPointing, kPinching, kClicking}) Shape(shape);
  EXPECT_EQ(Run().Count(EventType::kItemPickedUp), 0);
}

TEST_F(BareHands, TremblingAtAThresholdIsOnePinchAndOneGrab) {
  for (int i = 0; i < 20; ++i) {
    const double bend = i % 2 == 0 ? 155 : 110;  // Curls of 0.69 and 0.44.
    Shape({{bend, bend, bend, bend}}, 0.03);
  }
  for (int i = 0; i < 20; ++i) Shape({kClicking.bends, i % 2 == 0 ? 0.017 : 0.028}, 0.03);
  const ItemRun run = Run();
  EXPECT_EQ(run.Count(EventType::kItemPickedUp), 1);
  EXPECT_EQ(run.Count(EventType::kItemDropped), 0);
  EXPECT_EQ(Clicks(run), 1);
}

TEST_F(BareHands, AThumbOverAFistIsNoPinch) {
  Shape(kFist);
  Shape({kFist.bends, 0.01});
  EXPECT_EQ(Clicks(Run()), 0);
}

TEST_F(BareHands, AThrowLeavesAtTheHandsSpeed) {
  Shape(kFist).MoveHands({0, 0, -0.4}, Seconds(0.2));
  Shape(kOpenHand);
  EXPECT_NEAR(Speed(Run()), 2, 0.1);
}

TEST_F(BareHands, FistsClimb) {
  Shape(kFist).MoveHands({0, -0.5, 0}, Seconds(1)).Wait(Seconds(0.1));
  const Playthrough run = Play(Floor() + WallAt(-0.46, "climbable: true"), player_);
  EXPECT_EQ(run.End().mode, Mode::kClimbing);
  EXPECT_NEAR(run.End().feet.y, 0.5, 0.001);
}

TEST_F(BareHands, TheTrueFingertipPressesAButton) {
  // The button fires 10.5 mm in, and the fingertip is 8 mm thick.
  const auto presses = [](const HandShape& shape, double depth) {
    const Vector3 fist{-kIndexTip.x, 1.2 - 0.031, -0.5 + 0.008 - kIndexTip.z - depth};
    Script player = Standing().MoveHand(kRight, {fist.x, fist.y, -0.2}, Seconds(0.2));
    Bare(player, shape).Wait(Seconds(0.2)).MoveHand(kRight, fist, Seconds(0.5));
    return ItemRun(Floor() +
                       "targets { name: 'lamp' functions { name: 'light' } } buttons { name: 'b' "
                       "position: [0, 1.2, -0.5] radius: 0.005 target: 'lamp' function: 'light' }",
                   player)
        .Count(EventType::kButtonPressed);
  };
  EXPECT_EQ(presses(kPointing, 0.011), 1);
  EXPECT_EQ(presses(kPointing, 0.010), 0);
  EXPECT_EQ(presses(kFist, 0.03), 0);
}

TEST_F(BareHands, AHandThatIsLostAndFoundWithAWrongShapeKeepsItsItemAndPressesNothing) {
  Shape(kFist).MoveHands({0, 0.2, 0}, Seconds(0.1));
  LoseHand(player_).MoveHands({-0.2, 0, 0}, Seconds(0.5));
  Shape(kPinching, 0.05);
  Shape(kFist, 0.5);
  const ItemRun run = Run();
  EXPECT_EQ(run.Count(EventType::kItemDropped), 0);
  EXPECT_EQ(Clicks(run), 0);
  EXPECT_THAT(run.Position("ball"), Near({0.2, 1.4, -0.4}, 0.005));
}

TEST_F(BareHands, AHandThatIsFoundOpenDropsItsItemWithoutAThrow) {
  Shape(kFist).MoveHands({0, 0.2, 0}, Seconds(0.1));
  LoseHand(player_).MoveHands({-0.2, 0, 0}, Seconds(0.2));
  // The tracker slides to the hand's true place, at 2 m/s.
  Shape(kOpenHand, 0).MoveHands({0, 0, -0.1}, Seconds(0.05)).Wait(Seconds(0.5));
  const ItemRun run = Run();
  EXPECT_EQ(run.Count(EventType::kItemDropped), 1);
  EXPECT_LT(Speed(run), 0.05);
}

TEST_F(BareHands, AGestureThatWasMadeOutOfSightCountsOnlyWhenItIsMadeAgain) {
  LoseHand(player_).Wait(Seconds(0.1));
  Shape(kFist, 1);
  EXPECT_EQ(Run().Count(EventType::kItemPickedUp), 0);
  Shape(kOpenHand);
  Shape(kFist);
  EXPECT_EQ(Run().Count(EventType::kItemPickedUp), 1);
}

TEST_F(BareHands, PickingUpAControllerByItsButtonsPressesNothing) {
  Shape(kFist);
  Controller({0.3, 1.1, -0.4}).Grip(kRight, 1).Trigger(kRight, 1);
  player_.Edit([](Frame& frame) { frame.hands[kRight].buttons = kPrimary; }).Wait(Seconds(1));
  const ItemRun held = Run();
  EXPECT_EQ(Clicks(held), 0);
  EXPECT_EQ(held.Count(EventType::kItemDropped), 0);
  EXPECT_THAT(held.Refusals(), testing::IsEmpty());
  player_.Trigger(kRight, 0).Wait({}).Trigger(kRight, 1).Wait({});
  EXPECT_EQ(Clicks(Run()), 1);
}

TEST_F(BareHands, AChangeOfDeviceInEitherDirectionThrowsNothing) {
  for (const double mass : {0.2, 8.0}) {
    for (const bool to_controller : {true, false}) {
      player_ = Standing().MoveHand(kRight, kWithinReach, Seconds(0.5));
      if (to_controller) {
        Shape(kOpenHand);
        Shape(kFist, 1);
        Controller({0.3, 1.2, -0.55}).Wait(Seconds(0.5));
      } else {
        player_.Grip(kRight, 1).Wait(Seconds(1));
        Controller({0.3, 1.2, -0.55});
        Shape(kOpenHand, 0.5);
      }
      const ItemRun run(
          Floor() + Thing("ball", "sphere: 0.04", kBall, "", "mass: " + std::to_string(mass)),
          player_, kWeightless);
      EXPECT_EQ(run.Count(EventType::kItemDropped), 1);
      EXPECT_LT(Speed(run), 0.05) << mass << " kg, to a controller: " << to_controller;
    }
  }
}

TEST_F(BareHands, JointsOnAHeldControllerGiveCurlsAndNoGesture) {
  Controller(kWithinReach).Wait(Seconds(0.2)).Edit([](Frame& frame) {
    frame.hands[kRight].buttons = kControllerHeld;
    frame.joints[kRight] = JointsOf(kFist, {{0.3, 1.25, -0.4}});
  });
  player_.Wait(Seconds(0.3));
  const ItemRun run = Run();
  EXPECT_EQ(run.Count(EventType::kItemPickedUp), 0);
  EXPECT_EQ(run.player.back().hands[kRight].curls[4], 1);
  EXPECT_THAT(run.player.back().hands[kRight].ghost.position, Near(kWithinReach));
}

TEST_F(BareHands, JointsThatAreNoHandAreALostOne) {
  const float nan = std::numeric_limits<float>::quiet_NaN();
  const std::vector<std::function<void(std::vector<HandJoint>&)>> faults = {
      [&](auto& joints) { joints[10].position[0] = nan; },
      [](auto& joints) { joints[10].position[0] = 1e30F; },
      [](auto& joints) { joints[0].orientation = {}; },
      [](auto& joints) { joints.assign(kHandJoints, {}); }};
  for (const auto& fault : faults) {
    Script player = player_;
    player.Edit([&](Frame& frame) { fault(frame.joints[kRight]); }).Wait(Seconds(0.1));
    EXPECT_FALSE(Play(Floor(), player).End().hands[kRight].tracked);
  }
}

TEST_F(BareHands, AFrameWithWebXrs25JointsIsDroppedLiveAndInAReplay) {
  player_.Edit([](Frame& frame) { frame.joints[kRight].pop_back(); }).Wait({});
  const Scratch scratch;
  ASSERT_TRUE(player_.Save(scratch / "a.psrec"));
  for (const std::vector<Input>& inputs : {player_.inputs(), InputsOf(scratch / "a.psrec")}) {
    EXPECT_THAT(Play(MakeScene(Floor()), inputs).Events(EventType::kInputDropped),
                testing::ElementsAre(testing::Field(&Event::detail, Mentions("26 joints"))));
  }
}

TEST_F(BareHands, TheJointsAreDrawnWhereTheyAre) {
  player_.SnapTurn(kRight).Wait(Seconds(0.1));
  ItemRun run = Run();
  const Vec3 tip = ToPose(run.player.back().rig) *
                   (ToVec3(kWithinReach) + Vec3(0, 0.031, 0) + ToVec3(kIndexTip));
  int drawn = 0;
  for (const DebugShape& shape : run.world.DebugShapes(Drawn::kMoving)) {
    if (shape.label != "player0/right index_tip") continue;
    EXPECT_THAT(shape.pose.position, Near(ToPublic(tip)));
    ++drawn;
  }
  EXPECT_EQ(drawn, 1);
}

}  // namespace
}  // namespace playspace::test
