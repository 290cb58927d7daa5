#include "support/files.h"
#include "support/items.h"

namespace playspace::test {
namespace {

const std::string kBall = "sphere: 0.04";
constexpr Vector3 kHand{0.3, 1.3, -0.4};

// With a ball in the right hand, there, by 1 s.
Script Holding(double frame_rate = 90) {
  Script player(frame_rate);
  player.Stand(1.7).MoveHand(kRight, kHand, Seconds(0.5)).Grip(kRight, 1).Wait(Seconds(0.25));
  return player.Submit(PutItem{"it", "", {kHand}})
      .Submit(GiveItem{0, kRight, "it"})
      .Wait(Seconds(0.25));
}
std::string Range(const std::string& shape = kBall, const std::string& logic = "") {
  return Floor() + Thing("it", shape, {5, 1, 5}, "", "", logic);
}

// A tick after the hand opens, with the gravity of that tick taken out.
Vector3 Thrown(const std::string& scene, Script player, const Settings& settings = {}) {
  const ItemRun run(scene, player.Grip(kRight, 0).Wait(Seconds(0.1)), settings);
  Vector3 velocity = run.At(run.Events(EventType::kItemDropped).at(0).time, "it").velocity.linear;
  velocity.y += kGravity / run.scene.tick_rate();
  return velocity;
}

TEST(Throwing, IsTheSameAtAnyFrameRateAndTickRate) {
  for (const double frames : {72, 90, 120}) {
    for (const char* ticks : {"tick_rate=72", "tick_rate=90", "tick_rate=120", "tick_rate=500"}) {
      EXPECT_THAT(
          Thrown(Range(), Holding(frames).MoveHand(kRight, {0.3, 1.8, -1.4}, Seconds(1.0 / 6)),
                 {ticks}),
          Near({0, 3, -6}, 0.05 * 6.7))
          << frames << ticks;
    }
  }
}

TEST(Throwing, IgnoresAGlitchAndTheSlowingBeforeRelease) {
  Script glitch = Holding().MoveHand(kRight, {0.3, 1.3, -0.9}, Seconds(0.1));
  glitch.MoveHand(kRight, {0.45, 1.3, -0.9 - 5 * kTick}, {})
      .MoveHand(kRight, {0.3, 1.3, -0.9 - 10 * kTick}, {});
  EXPECT_THAT(Thrown(Range(), glitch), Near({0, 0, -5}, 0.05));
  Script slowing = Holding().MoveHand(kRight, {0.3, 1.3, -0.9}, Seconds(0.1));
  EXPECT_THAT(Thrown(Range(), slowing.MoveHand(kRight, {0.3, 1.3, -0.97}, Seconds(3 * kTick))),
              Near({0, 0, -5}, 0.05));
}

TEST(Throwing, AfterATurnItFliesWhereTheHandWent) {
  Script player = Holding();
  for (int i = 0; i < 4; ++i) player.SnapTurn(kRight);
  EXPECT_THAT(Thrown(Range(), player.MoveHand(kRight, {0.3, 1.3, -0.9}, Seconds(0.1))),
              Near({0, 0, 5}, 0.01));
  Script really = Holding()
                      .Look(180, 0, Seconds(0.5))
                      .PointHand(kRight, 180, 0)
                      .MoveHand(kRight, {-0.3, 1.3, 0.4}, Seconds(0.5));
  EXPECT_THAT(Thrown(Range(), really.MoveHand(kRight, {-0.3, 1.3, 0.9}, Seconds(0.1))),
              Near({0, 0, 5}, 0.01));
}

TEST(Throwing, AFlickOfALongStickLeavesFasterThanTheHand) {
  Script player = Holding();
  for (int tick = 1; tick <= 9; ++tick)
    player.PointHand(kRight, 0, Degrees(5 * kTick * tick)).Wait({});
  // Its centre is half a metre from a hand that only turns, at 5 radians a second.
  const Vector3 velocity = Thrown(Range("box: [0.04, 0.04, 1] position: [0, 0, -0.5]"), player);
  EXPECT_THAT(velocity, Near({0, 2.5 * Cos(0.5), 2.5 * Sin(0.5)}, 0.02));
}

TEST(Holding, ItComesAlongThroughATeleportOrASnapTurnAndGetsNoSpeedFromIt) {
  const ItemRun far(Range(), Holding().Submit(Teleport{0, {10, 0, 0}}).Grip(kRight, 0).Wait({}));
  EXPECT_THAT(far.Position("it"), Near({10.3, 1.3, -0.4}, 2e-3));
  EXPECT_THAT(far.End("it").velocity.linear, Near({0, -kGravity * kTick, 0}));
  const ItemRun turned(Range(), Holding().HoldStick(kRight, 1, 0).Grip(kRight, 0).Wait({}));
  EXPECT_THAT(turned.Position("it"), Near(ToPublic(Yaw(Radians(-45)) * ToVec3(kHand)), 2e-3));
  EXPECT_THAT(turned.End("it").velocity.linear, Near({0, -kGravity * kTick, 0}));
}

TEST(Holding, ItCollidesWithTheWorldAndNeverWithItsHolder) {
  const std::string rod = "box: [0.04, 0.04, 0.6] position: [0, 0, -0.3]";
  const ItemRun blocked(Range(rod) + WallAt(-1.2),
                        Holding().MoveHand(kRight, {0.3, 1.3, -0.8}, Seconds(0.5)));
  EXPECT_NEAR(blocked.Position("it").z, -0.6, 2e-3);
  // Held under the feet, and lifted.
  const ItemRun run(Range("box: [1, 0.05, 1]"), Holding()
                                                    .MoveHand(kRight, {0, 0.1, 0}, Seconds(0.5))
                                                    .MoveHand(kRight, {0, 1.5, 0}, Seconds(0.5)));
  EXPECT_THAT(run.Position("it"), Near({0, 1.5, 0}));
  EXPECT_THAT(run.world.Player(0).value().feet, Near({0, 0, 0}, 1e-9));
}

TEST(Holding, APlacementIsMirroredForTheOtherHand) {
  for (const Side side : {kLeft, kRight}) {
    const ItemRun run(Range(kBall, "right { position: [0.1, 0, 0.2] }"),
                      Standing()
                          .MoveHand(side, kHand, {})
                          .Wait({})
                          .Submit(GiveItem{0, side, "it"})
                          .Wait(Seconds(1)));
    EXPECT_THAT(run.Position("it"), Near({side == kLeft ? 0.4 : 0.2, 1.3, -0.6}));
  }
}

TEST(Holding, TheGripAndTheTriggerHaveHysteresis) {
  Script player = Holding();
  for (int i = 0; i < 20; ++i)
    player.Grip(kRight, i % 2 == 0 ? 0.4 : 0.7).Trigger(kRight, i % 2 == 0 ? 0.72 : 0.4).Wait({});
  const ItemRun run(Range(kBall, Rule("HELD USER TRIGGER TRIGGER_ACTION")), player);
  EXPECT_EQ(run.Count(EventType::kItemTriggered), 1);
  EXPECT_EQ(run.End("it").components[0].state, ComponentState::kHeld);
  EXPECT_EQ(run.world.Player(0).value().hands[kRight].pose, HandPose::kHolding);
}

TEST(Holding, AButtonThatAnItemUsesDoesNotAlsoJump) {
  const Script player = Holding().Press(kRight, kPrimary).Wait({});
  EXPECT_EQ(ItemRun(Range(kBall, Rule("HELD USER PRIMARY ACTION", "action: 'x'")), player)
                .Count(EventType::kJumped),
            0);
  EXPECT_EQ(ItemRun(Range(), player).Count(EventType::kJumped), 1);
}

Script Reaching(int player, const Vector3& to) {
  return Script(90, player).Stand(1.7).MoveHand(kRight, to, Seconds(0.5)).Wait(Seconds(0.1));
}

TEST(Holding, OfTwoWhoGrabAtOnceTheLowerWinsAndDropsItOnLeaving) {
  Script script = Reaching(5, {0.3, 1.3, -0.3}).Grip(kRight, 1).Wait(Seconds(1));
  script.With(
      Reaching(2, {0.3, 1.3, -0.28}).Grip(kRight, 1).Wait(Seconds(0.5)).Submit(Leave{2}).Wait({}));
  const ItemRun run(Thing("it", kBall, kHand), script,
                    {"gravity=0,0,0", "pawn.shared_grips=false"});
  EXPECT_EQ(run.At(1, "it").components[0].player, 2);
  EXPECT_THAT(run.Refusals(), testing::ElementsAre("no rule for held, public, grip_close"));
  EXPECT_EQ(run.End("it").components[0].state, ComponentState::kResting);
}

TEST(Holding, OfALadderAndAnItemTheNearerIsTakenAndNeverBoth) {
  for (const double item_gap : {0.06, 0.12}) {
    // The wall is 0.09 m from the middle of the hand.
    const std::string scene =
        WallAt(-0.49, "climbable: true") + Thing("it", kBall, {0.3 + 0.04 + item_gap, 1.3, -0.4});
    const bool item_is_nearer = item_gap < 0.09;
    EXPECT_EQ(
        ItemRun(scene, Reaching(0, kHand), kWeightless).world.WouldGrab(0, kRight).has_value(),
        item_is_nearer);
    const ItemRun run(scene, Reaching(0, kHand).Grip(kRight, 1).Wait(Seconds(0.5)), kWeightless);
    EXPECT_EQ(run.Count(EventType::kItemPickedUp), item_is_nearer ? 1 : 0);
    EXPECT_EQ(run.Count(EventType::kHandGripped), item_is_nearer ? 0 : 1);
  }
}

TEST(Holding, NothingIsTakenThroughAWall) {
  const std::string scene =
      Box({-1, 0, -0.46}, {1, 2, -0.455}) + Thing("it", kBall, {0.3, 1.3, -0.51});
  EXPECT_EQ(ItemRun(scene, Reaching(0, kHand).Grip(kRight, 1).Wait(Seconds(0.5)), kWeightless)
                .Count(EventType::kItemPickedUp),
            0);
}

// The rifle of the case, in the right hand at kHand by 1 s, pointing along -Z.
std::string Armoury() { return Contents(SourcePath("replays/rifle/scene.txtpb")); }
Script Armed() {
  Script player =
      Standing().MoveHand(kRight, kHand, Seconds(0.25)).Grip(kRight, 1).Wait(Seconds(0.25));
  return player.Submit(GiveItem{0, kRight, "rifle"}).Wait(Seconds(0.5));
}
// With the left hand on the foregrip by 2 s, a little off its middle.
Script TwoHanded() {
  return Armed()
      .MoveHand(kLeft, {0.26, 1.3, -0.75}, Seconds(0.5))
      .Grip(kLeft, 1)
      .Wait(Seconds(0.5));
}
constexpr Vector3 kMuzzle{0, 0, -0.5};

TEST(TwoHands, TheAimDoesNotJumpAndTheWristStillRollsIt) {
  const ItemRun taken(Armoury(), TwoHanded());
  EXPECT_EQ(taken.End("rifle").components[1].state, ComponentState::kManipulated);
  EXPECT_LT(taken.LargestMove("rifle", kMuzzle, 1.4), 1e-4);

  Script player =
      Armed().MoveHand(kLeft, {0.3, 1.3, -0.75}, Seconds(0.5)).Grip(kLeft, 1).Wait(Seconds(0.5));
  player.MoveHand(kLeft, {0.3, 1.6, -0.7}, Seconds(0.5));
  EXPECT_THAT(Forward(ItemRun(Armoury(), player).End("rifle").pose),
              Near({0, std::sqrt(0.5), -std::sqrt(0.5)}, 1e-3));
  player.MoveHand(kLeft, {0.3, 1.3, -0.75}, Seconds(0.5));
  player.Edit([](Frame& frame) {
    frame.hands[kRight].pose.orientation = {0, 0, std::sqrt(0.5F), std::sqrt(0.5F)};
  });
  EXPECT_THAT(
      ToPublic(ToPose(ItemRun(Armoury(), player.Wait(Seconds(0.5))).End("rifle").pose).Up()),
      Near({-1, 0, 0}, 1e-3));
}

TEST(TwoHands, ThereIsNoFlipWhenTheyCrossAndNoPopWhenEitherLetsGo) {
  const ItemRun crossed(Armoury(), TwoHanded().MoveHand(kLeft, {0.301, 1.3, -0.1}, Seconds(1)));
  for (const ItemView& tick : crossed.items.at("rifle")) ASSERT_LT(Forward(tick.pose).z, -0.9);
  const Script aiming =
      TwoHanded().MoveHand(kLeft, {0.2, 1.4, -0.7}, Seconds(0.5)).Wait(Seconds(0.5));
  const ItemRun rear(Armoury(), Script(aiming).Grip(kRight, 0).Wait(Seconds(1)));
  EXPECT_LT(rear.LargestMove("rifle", kMuzzle, 2.9), 1e-4);
  // The muzzle has 0.17 m to go back, and eases there.
  const ItemRun front(Armoury(), Script(aiming).Grip(kLeft, 0).Wait(Seconds(1)));
  EXPECT_LT(front.LargestMove("rifle", kMuzzle, 2.9), 0.035);
  EXPECT_THAT(Forward(front.End("rifle").pose), Near({0, 0, -1}));
}

TEST(TwoHands, PullingTheSlideMovesItAndNotTheGun) {
  Script player = Armed().MoveHand(kLeft, {0.3, 1.4, -0.55}, Seconds(0.5)).Grip(kLeft, 1).Wait({});
  const ItemRun run(Armoury(), player.MoveHand(kLeft, {0.25, 1.45, -0.49}, Seconds(0.5)));
  EXPECT_NEAR(run.End("rifle").components[2].value, 0.06 / 0.08, 1e-5);
  EXPECT_LT(run.LargestMove("rifle", kMuzzle, 1.4), 1e-4);
}

TEST(TwoHands, AMagazinePushedTooFarDoesNotSnatchTheGunAndOnlyTheHoldingHandFires) {
  Script player =
      Armed().MoveHand(kLeft, {0.3, 1.05, -0.55}, Seconds(0.3)).Grip(kLeft, 1).Wait(Seconds(0.3));
  player.Submit(GiveItem{0, kLeft, "magazine"})
      .Wait({})
      .MoveHand(kLeft, {0.3, 1.3, -0.55}, Seconds(0.3));
  player.MoveHand(kLeft, kHand, Seconds(0.3)).Trigger(kLeft, 1).Wait(Seconds(0.3));
  const ItemRun run(Armoury(), player);
  EXPECT_EQ(run.End("magazine").parent, "rifle");
  EXPECT_EQ(run.End("rifle").components[0].hand, kRight);
  EXPECT_EQ(run.Count(EventType::kItemTriggered), 0);

  player.Trigger(kLeft, 0)
      .Grip(kLeft, 0)
      .Wait({})
      .Grip(kLeft, 1)
      .Wait({})
      .Trigger(kLeft, 1)
      .Trigger(kRight, 1)
      .Wait({});
  EXPECT_THAT(ItemRun(Armoury(), player).Events(EventType::kItemTriggered),
              testing::ElementsAre(testing::Field(&Event::hand, kLeft)));
}

TEST(Sticky, ASqueezeThatTakesALeverKeepsItAndADryOneDropsIt) {
  const std::string scene =
      Contents(SourcePath("replays/lever/scene.txtpb")) + Thing("it", kBall, {5, 1, 5});
  Script player = Standing()
                      .Wait({})
                      .Submit(GiveItem{0, kRight, "it", "", true})
                      .MoveHand(kRight, {0, 1.3, -0.52}, Seconds(1));
  player.Grip(kRight, 1)
      .Wait(Seconds(0.5))
      .Grip(kRight, 0)
      .MoveHand(kRight, {0.5, 1.3, 0}, Seconds(0.5));
  const ItemRun run(scene, player.Grip(kRight, 1).Wait(Seconds(0.1)));
  EXPECT_EQ(run.At(1.4, "lever").components[1].state, ComponentState::kManipulated);
  EXPECT_EQ(run.At(2, "it").components[0].state, ComponentState::kHeld);
  EXPECT_EQ(run.End("it").components[0].state, ComponentState::kResting);
}

}  // namespace
}  // namespace playspace::test
