// What an item's mass does in the hand.
#include <fmt/format.h>

#include "simulation/math/random.h"
#include "support/items.h"

namespace playspace::test {
namespace {

constexpr double kHandForce = 250;
constexpr double kHandTorque = 20;
const Settings kWeightRates = {"tick_rate=30", "tick_rate=90", "tick_rate=240"};

// A case 0.5 m wide on a table, with its centre at 0, 0.9, -0.6.
std::string Case(double mass, const std::string& kind = "") {
  return Floor() + Box({-2, 0, -3}, {2, 0.8, -0.35}) +
         Thing("it", "box: [0.5, 0.2, 0.2]", {0, 0.9, -0.6}, "",
               fmt::format("mass: {} {}", mass, kind));
}
// The hands come down on its top, and have it by 1 s.
Script Gripping(std::initializer_list<std::pair<Side, double>> hands, int player = 0) {
  Script script(90, player);
  script.Stand(1.7);
  for (const auto& [side, x] : hands)
    script.MoveHand(side, {x, 1.3, -0.2}, {}).Wait({}).MoveHand(side, {x, 1.052, -0.6}, {});
  script.Wait(Seconds(0.5 - 3 * kTick * static_cast<double>(hands.size())));
  for (const auto& [side, x] : hands) script.Grip(side, 1);
  return script.Wait(Seconds(0.5));
}
Script OneHand() { return Gripping({{kRight, 0}}); }
Script TwoHands() { return Gripping({{kLeft, -0.2}, {kRight, 0.2}}); }
double Lifted(double mass, Script player, const Settings& settings = {}) {
  return ItemRun(Case(mass), player.MoveHands({0, 0.4, 0}, Seconds(0.5)).Wait(Seconds(4)), settings)
             .Position("it")
             .y -
         0.9;
}

TEST(Weight, UpToThreeKilogramsFollowTheHandExactly) {
  for (const std::string& rate : kWeightRates) {
    Script player = Standing()
                        .MoveHand(kRight, {0.3, 1.5, -0.4}, {})
                        .Wait({})
                        .Submit(GiveItem{0, kRight, "it"})
                        .Wait(Seconds(1));
    Random random(4);
    for (int tick = 0; tick < 90; ++tick) {
      player.PointHand(kRight, 80 * Sin(tick / 8.0), 40 * Sin(tick / 5.0))
          .HoldStick(kLeft, 0, tick % 30 < 15 ? 1 : 0);
      player.MoveHand(kRight, {0.3 + 0.3 * Sin(tick / 6.0), 1.5 + random.Between(0, 0.01), -0.4},
                      {});
    }
    const ItemRun run(Floor() + Thing("it", "box: [0.05, 0.05, 1] position: [0, 0, -0.5]",
                                      {5, 1, 5}, "", "mass: 3", "right {}"),
                      player, {rate});
    for (std::size_t tick = run.player.size() * 6 / 10; tick < run.player.size(); ++tick) {
      const Pose hand = ToPose(run.player[tick].hands[kRight].ghost);
      ASSERT_THAT(ToPublic(ToPose(run.items.at("it")[tick].pose) * Vec3(0, 0, -1)),
                  Near(ToPublic(hand * Vec3(0, 0, -1)), 1e-6))
          << rate << " " << tick;
    }
    EXPECT_EQ(run.Count(EventType::kHaptic), 1);
  }
}

TEST(Weight, OneHandLiftsTwentyFiveKilogramsSlowlyAndTwoLiftFifty) {
  for (const std::string& rate : kWeightRates) {
    EXPECT_NEAR(Lifted(25, OneHand(), {rate}), 0.4, 2e-3) << rate;
    EXPECT_NEAR(Lifted(26, OneHand(), {rate}), 0, 2e-3) << rate;
    EXPECT_NEAR(Lifted(50, TwoHands(), {rate}), 0.4, 2e-3) << rate;
    EXPECT_NEAR(Lifted(52, TwoHands(), {rate}), 0, 2e-3) << rate;
    const ItemRun run(Case(25), OneHand().MoveHands({0, 0.4, 0}, Seconds(0.1)).Wait(Seconds(1)),
                      {rate});
    EXPECT_NEAR(run.At(2, "it").velocity.linear.y - run.At(1.5, "it").velocity.linear.y,
                (kHandForce / 25 - kGravity) / 2, 0.01);
  }
  EXPECT_NEAR(Lifted(500, OneHand(), {"revision=1"}), 0.4, 1e-6);
  EXPECT_NEAR(Lifted(500, OneHand(), {"pawn.hand_force=6000"}), 0.4, 2e-3);
}

TEST(Weight, TheSolidHandStaysOnALaggingItemAndTheViewDoesNot) {
  const ItemRun run(Case(20), OneHand().MoveHands({0, 0.5, 0}, Seconds(0.2)));
  const PlayerView& player = run.player.back();
  EXPECT_NEAR(run.Position("it").y - 0.9, (kHandForce / 20 - kGravity) * 0.2 * 0.2 / 2, 0.01);
  EXPECT_NEAR(player.hands[kRight].solid.position.y - run.Position("it").y, 0.152, 1e-4);
  EXPECT_NEAR(player.hands[kRight].ghost.position.y, 1.552, 1e-6);
  EXPECT_THAT(Head(player), Near({0, 1.7, 0}, 1e-6));
  EXPECT_THAT(run.world.PlayerAt(0, Seconds(1.21).ns).value().hands[kRight].solid.position,
              Near(player.hands[kRight].solid.position, 0.05));
}

TEST(Weight, ALongThingSagsAboutTheGripUntilTheWristHoldsIt) {
  const ItemRun run(Floor() + Thing("it", "box: [0.05, 0.05, 1] position: [0, 0, -0.5]", {5, 1, 5},
                                    "", "mass: 8", "right {}"),
                    Standing()
                        .MoveHand(kRight, {0.3, 1.5, -0.3}, {})
                        .Wait({})
                        .Submit(GiveItem{0, kRight, "it"})
                        .Wait(Seconds(5)));
  EXPECT_NEAR(-Forward(run.End("it").pose).z, kHandTorque / (8 * kGravity * 0.5), 0.02);
  EXPECT_THAT(run.Position("it"), Near({0.3, 1.5, -0.3}, 2e-3));
}

TEST(Weight, HapticsReportTheStrain) {
  const ItemRun run(Case(15), OneHand().MoveHands({0, 0.3, 0}, Seconds(0.5)).Wait(Seconds(2)));
  std::vector<Event> pulses = run.Events(EventType::kHaptic);
  std::erase_if(pulses, [](const Event& pulse) { return pulse.time <= 2.5; });
  EXPECT_THAT(pulses, testing::SizeIs(10));
  EXPECT_THAT(pulses, testing::Each(testing::Field(
                          &Event::value, testing::DoubleNear(15 * kGravity / kHandForce, 1e-3))));
}

TEST(Weight, AHeavierThingIsThrownNoFasterThanTheHandsWorkAllows) {
  double faster = 9;
  for (const double mass : {3.0, 8.0, 15.0, 22.0}) {
    Script player = OneHand().MoveHands({0, 0.4, 0}, Seconds(1)).Wait(Seconds(1));
    const ItemRun run(Case(mass),
                      player.MoveHands({0.6, 0, 0}, Seconds(0.1)).Grip(kRight, 0).Wait({}));
    const double speed = run.End("it").velocity.linear.x;
    EXPECT_LE(speed, (mass == 3 ? 6 : kHandForce / mass * 0.1) + 0.01);
    EXPECT_THAT(speed, testing::AllOf(testing::Gt(0.3), testing::Lt(faster))) << mass;
    faster = speed;
  }
}

TEST(Weight, WhatCannotBeLiftedIsDraggedOrElseLeftBehind) {
  const auto pulled = [](double mass) {
    return ItemRun(Case(mass, "friction: 0.3"),
                   TwoHands().Stick(0.2, 0, Seconds(4)).Wait(Seconds(1)));
  };
  const ItemRun dragged = pulled(80);
  EXPECT_THAT(dragged.Position("it"), Near({dragged.player.back().feet.x, 0.9, -0.6}, 0.02));
  const ItemRun left(Case(500), TwoHands().Stick(0, -1, Seconds(2)).SnapTurn(kLeft));
  EXPECT_THAT(left.Position("it"), Near({0, 0.9, -0.6}, 1e-3));
  EXPECT_EQ(left.End("it").components[0].state, ComponentState::kResting);
  EXPECT_THAT(ItemRun(Case(500), OneHand().Submit(Teleport{0, {9, 0, 9}}).Wait(Seconds(0.1)))
                  .Position("it"),
              Near({0, 0.9, -0.6}, 1e-3));
}

TEST(Weight, ALoadCanSlowTheWalk) {
  const Script player = OneHand().MoveHands({0, 0.2, 0}, Seconds(1)).Stick(0, -1, Seconds(1));
  EXPECT_NEAR(ItemRun(Case(20), player).player.back().feet.z, 2, 1e-3);
  const ItemRun slowed(Case(20), player, {"pawn.load_slowing=0.5"});
  EXPECT_NEAR(slowed.player.back().feet.z, 2 * (1 - 0.5 * 20 * kGravity / (2 * kHandForce)), 1e-3);
  EXPECT_NEAR(slowed.Position("it").z - slowed.player.back().feet.z, -0.6, 0.01);
}

TEST(SharedGrips, TwoHandsSteerItAndEitherKeepsItWhenTheOtherLetsGo) {
  Script player = TwoHands()
                      .MoveHands({0, 0.3, 0}, Seconds(0.5))
                      .MoveHand(kRight, {0.2, 1.552, -0.6}, Seconds(0.5))
                      .Wait(Seconds(0.5));
  const ItemRun run(Case(2), player);
  EXPECT_EQ(run.Count(EventType::kItemGripAdded), 1);
  EXPECT_THAT(ToPublic(ToPose(run.End("it").pose).Right()),
              Near(ToPublic(Vec3(2, 1, 0).normalized()), 1e-3));
  for (const Side side : {kLeft, kRight}) {
    const ItemRun one(Case(2), Script(player).Grip(side, 0).Wait(Seconds(0.5)));
    EXPECT_EQ(one.End("it").components[0].hand, 1 - side);
    EXPECT_LT(one.LargestMove("it", {0.25, 0, 0}, 2.4), 0.03);
  }
  const ItemRun both(Case(2), player.Grip(kLeft, 0).Grip(kRight, 0).Wait(Seconds(0.1)));
  EXPECT_EQ(both.Count(EventType::kItemPickedUp), 1);
  EXPECT_EQ(both.Count(EventType::kItemDropped), 1);
}

TEST(SharedGrips, TwoPlayersLiftWhatOneCannotUntilOneLeaves) {
  const std::string scene = Case(90) + "spawns {} spawns {}";
  const auto lifting = [](int player, double x) {
    return Gripping({{kLeft, x - 0.05}, {kRight, x + 0.05}}, player)
        .MoveHands({0, 0.3, 0}, Seconds(1))
        .Wait(Seconds(2));
  };
  const Script both =
      lifting(0, -0.15).Wait(Seconds(1)).With(lifting(1, 0.15).Submit(Leave{1}).Wait({}));
  const ItemRun run(scene, both);
  EXPECT_NEAR(run.At(3.9, "it").pose.position.y, 1.2, 5e-3);
  EXPECT_LT(run.Position("it").y, 1.05);
  ExpectRewindsExactly(MakeScene(scene), both.inputs(), 53);
}

TEST(SharedGrips, APlayerWhoWalksOrTeleportsAwayLetsGo) {
  const std::string scene = Case(1) + "spawns {} spawns {}";
  const auto holding = [](int player, double x) {
    return Gripping({{kLeft, x - 0.05}, {kRight, x + 0.05}}, player)
        .MoveHands({0, 0.3, 0}, Seconds(1));
  };
  for (const int leaver : {0, 1}) {
    Script leaving = holding(leaver, 0.3 * leaver - 0.15);
    const Script staying = holding(1 - leaver, 0.15 - 0.3 * leaver).Wait(Seconds(3));
    for (const Script& left :
         {Script(leaving).Submit(Teleport{leaver, {12, 0, 0}}).Wait(Seconds(3)),
          Script(leaving).Stick(0, -1, Seconds(1.2)).Wait(Seconds(1.8))}) {
      const ItemRun run(scene, Script(left).With(staying));
      const ComponentView& held = run.End("it").components[0];
      const PlayerView holder = run.world.Player(held.player).value();
      EXPECT_LT(Distance(run.Position("it"), holder.hands[held.hand].ghost.position), 0.35)
          << leaver;
      EXPECT_GE(run.Count(EventType::kItemGripRemoved), 2) << leaver;
    }
  }
}

TEST(Riders, ACupStaysOnATrayThroughWalkingTurningAndATeleport) {
  for (const char* turning : {"pawn.smooth_turn=false", "pawn.smooth_turn=true"}) {
    for (const double mass : {0.5, 12.0}) {
      const std::string scene =
          Case(mass) +
          Thing("cup", "cylinder: 0.04 height: 0.08", {0.15, 1.04, -0.6}, "", "mass: 0.3") +
          Thing("lid", "box: [0.07, 0.01, 0.07]", {0.15, 1.085, -0.6}, "", "mass: 0.05");
      Script player = OneHand();
      for (int tick = 0; tick < 90; ++tick)
        player.MoveHands({0, 0.003 * Sin(kPi * tick / 90), 0}, {});
      player.Stick(0, -1, Seconds(1))
          .SnapTurn(kLeft)
          .Stick(1, 0, Seconds(0.3))
          .HoldStick(kRight, 1, 0)
          .Stick(-1, -1, Seconds(0.5));
      player.HoldStick(kRight, 0, 0).Submit(Teleport{0, {9, 0, 9}, 70}).Wait(Seconds(0.5));
      const ItemRun run(scene, player, {turning});
      EXPECT_GT(run.Position("it").x, 8);
      EXPECT_THAT(ToPublic(ToPose(run.End("it").pose).ToLocal(ToVec3(run.Position("lid")))),
                  Near({0.15, 0.185, 0}, 0.01))
          << turning << mass;
    }
  }
}

std::string Staff() {
  return Thing("it", "box: [0.04, 0.04, 1.4] position: [0, 0, -0.6]", {5, 1, 5}, "", "",
               "right {}");
}

TEST(Walls, AStaffNeverEndsUpThroughAThinWallHoweverItIsSwungOrTurned) {
  const std::string room =
      Floor() + Box({-3, 0, -0.71}, {3, 3, -0.7}) + Box({0.9, 0, -3}, {0.91, 3, 3}) + Staff();
  for (const std::uint64_t seed : {1, 2, 3, 4}) {
    Random random(seed);
    Script player = Standing()
                        .PointHand(kRight, 180, 0)
                        .Wait({})
                        .Submit(GiveItem{0, kRight, "it"})
                        .Wait(Seconds(0.2));
    double yaw = 180;
    for (int move = 0; move < 30; ++move) {
      const double turn = random.Between(-12, 12);
      for (int tick = 0; tick < 15; ++tick, yaw += turn)
        player.PointHand(kRight, yaw, 20 * Sin(yaw / 70)).Wait({});
      player
          .MoveHand(kRight, {random.Between(-0.6, 0.6), 1.3, random.Between(-0.6, 0.6)},
                    Seconds(0.1))
          .SnapTurn(kLeft);
      if (move % 5 == 0)
        player.Submit(Teleport{
            0, {random.Between(-1, 0.6), 0, random.Between(-0.4, 1)}, random.Between(0, 360)});
    }
    const ItemRun run(room, player, {seed % 2 == 0 ? "tick_rate=90" : "tick_rate=45"});
    EXPECT_EQ(run.Count(EventType::kItemDropped), 0);
    for (const ItemView& tick : std::span(run.items.at("it")).subspan(5)) {
      for (const double along : {0.1, -1.3}) {
        const Vec3 end = ToPose(tick.pose) * Vec3(0, 0, along);
        ASSERT_TRUE(end.z() > -0.71 && end.x() < 0.91) << seed << ": " << end.transpose();
      }
    }
  }
}

TEST(Walls, ABlockedBladeStaysInTheSolidHand) {
  Script player = Standing()
                      .MoveHand(kRight, {0.3, 1.3, -0.3}, {})
                      .Wait({})
                      .Submit(GiveItem{0, kRight, "it"})
                      .Wait(Seconds(0.5));
  for (int degrees = 1; degrees <= 100; ++degrees)
    player.PointHand(kRight, -degrees, 0).Wait(Seconds(0.02));
  const ItemRun run(Floor() + Box({0.7, 0, -3}, {0.8, 3, 3}) + Staff(), player.Wait(Seconds(1)));
  for (std::size_t tick = 40; tick < run.player.size(); ++tick)
    ASSERT_THAT(run.items.at("it")[tick].pose.position,
                Near(run.player[tick].hands[kRight].solid.position, 1e-3));
  EXPECT_THAT(run.Position("it"), Near({0.3, 1.3, -0.3}, 0.01));
}

}  // namespace
}  // namespace playspace::test
