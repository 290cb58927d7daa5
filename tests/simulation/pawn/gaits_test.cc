// Sprinting, walking by the arms, gripping the air, the vignette, and a game's own locomotion.
#include "support/items.h"
#include "support/watch.h"

namespace playspace::test {
namespace {

using Moves = Watch<MovementView>;

Moves Move(const Script& script, const Settings& settings, const std::string& scene = Floor()) {
  return {MakeScene(scene, settings), script.inputs(),
          [](const World& world) { return *world.Movement(0); }};
}

double SpeedAt(const Moves& run, double seconds) {
  const std::size_t tick = std::lround(seconds * run.scene.tick_rate());
  return Distance(run.players.at(tick).feet, run.players.at(tick - 1).feet) * run.scene.tick_rate();
}

// Each hand goes back and forth at that speed. `right` is 1 for both together, and -1 for in turn.
Script Swinging(float speed, float right, Script player = Standing()) {
  for (int frame = 0; frame < 180; ++frame) {
    const float step = (frame / 30 % 2 == 0 ? speed : -speed) / 90;
    player.Edit([&](Frame& next) {
      next.hands[kLeft].pose.position[2] += step;
      next.hands[kRight].pose.position[2] += step * right;
    });
    player.Wait(Seconds(kTick));
  }
  return player.Wait(Seconds(2));
}

TEST(Sprint, LastsFromAClickUntilTheStickIsLetGo) {
  Script player = Standing().HoldStick(kLeft, 0, 1).Wait(Seconds(1)).Press(kLeft, kStickClick);
  player.Wait(Seconds(1)).HoldStick(kLeft, 0, 0).Wait(Seconds(0.5)).Stick(0, 1, Seconds(1));
  const Moves run = Move(player, {"pawn.sprint_scale=1.5"});
  EXPECT_NEAR(SpeedAt(run, 0.9), 2, 1e-6);
  EXPECT_NEAR(SpeedAt(run, 1.9), 3, 1e-6);
  EXPECT_NEAR(SpeedAt(run, 3.4), 2, 1e-6);
  EXPECT_TRUE(run.At(1.5).sprinting);
  EXPECT_EQ(run.Events(EventType::kSprint).size(), 2);
  EXPECT_NEAR(SpeedAt(Move(player, {}), 1.9), 2, 1e-6);
}

TEST(ArmWalk, GoesWhereTheHeadFacesAtTheArmsSpeedAndStopsWithThem) {
  const Moves run = Move(Swinging(1.2F, -1), {"pawn.arm_walk=1.5"});
  EXPECT_NEAR(SpeedAt(run, 1.9), 1.8, 0.1);
  EXPECT_THAT(run.players.back().feet, Near({0, 0, -3.6}, 0.4));
  EXPECT_EQ(SpeedAt(run, 3.9), 0);
  EXPECT_EQ(run.Events(EventType::kArmWalk).size(), 2);
}

TEST(ArmWalk, OneHandOrBothTogetherOrSlowHandsWalkNowhere) {
  for (const Script& player : {Swinging(1.2F, 0), Swinging(1.2F, 1), Swinging(0.4F, -1)})
    EXPECT_THAT(Move(player, {"pawn.arm_walk=1.5"}).players.back().feet, Near({}, 0.01));
}

TEST(ArmWalk, ADeadPlayerOrOneWhoMayNotWalkStaysPut) {
  for (const Command& command :
       {Command(Hurt{0, 1000}), Command(AllowLocomotion{0, Locomotion::kWalk, false})}) {
    const Moves run = Move(Swinging(1.2F, -1, Standing().Submit(command)), {"pawn.arm_walk=1.5"});
    EXPECT_THAT(run.players.at(170).feet, Near({}, 0.01));
  }
}

Script PullingTheAir(const Vector3& to) {
  Script player = Standing().MoveHand(kRight, {0.2, 1.3, -0.6}, Seconds(0.3)).Wait(Seconds(0.2));
  player.Grip(kRight, 1).Wait(Seconds(0.2)).MoveHand(kRight, to, Seconds(0.5));
  return player.Wait(Seconds(0.3)).Grip(kRight, 0).Wait(Seconds(0.5));
}

TEST(AirGrip, KeepsTheHandWhereItGrippedAtAnyTickRate) {
  for (const std::string rate : {"72", "120"}) {
    const Moves run =
        Move(PullingTheAir({0.2, 1.3, -0.1}), {"pawn.air_grip=true", "tick_rate=" + rate});
    EXPECT_THAT(run.players.back().feet, Near({0, 0, -0.5}, 0.01));
    EXPECT_EQ(run.At(1).air_hand, kRight);
    EXPECT_EQ(run.Events(EventType::kAirGrip).size(), 2);
  }
}

TEST(AirGrip, LiftsAFloatingPawnButNotAWalkingOneAndStopsAtAWall) {
  const Script down = PullingTheAir({0.2, 0.9, -0.6});
  EXPECT_NEAR(Move(down, {"pawn.air_grip=true"}).players.back().feet.y, 0, 0.01);
  const std::string aloft = Floor() + "spawns { position: [0, 5, 0] }";
  EXPECT_NEAR(Move(down, {"pawn.air_grip=true", "gravity=0,0,0"}, aloft).players.back().feet.y, 5.4,
              0.01);
  const Moves walled =
      Move(PullingTheAir({0.2, 1.3, 0.2}), {"pawn.air_grip=true"}, Floor() + WallAt(-0.8));
  EXPECT_NEAR(walled.players.back().feet.z, -0.8 + kRadius, 0.01);
}

TEST(AirGrip, AHandThatHoldsAnItemPullsNothing) {
  const ItemRun run(Floor() + Thing("ball", "sphere: 0.05", {}) +
                        "snap_zones { name: 'rack' item: 'ball' position: [0.2, 1.3, -0.6] }",
                    PullingTheAir({0.2, 1.3, -0.1}), {"pawn.air_grip=true"});
  EXPECT_EQ(run.Count(EventType::kItemPickedUp), 1);
  EXPECT_EQ(run.Count(EventType::kAirGrip), 0);
}

TEST(Vignette, IsTheSpeedOverTheSettingAndOpensAgain) {
  const Script player = Standing().Stick(0, 1, Seconds(1)).Wait(Seconds(1));
  const Moves run = Move(player, {"pawn.vignette=true"});
  EXPECT_NEAR(run.At(0.9).vignette, 2.0 / 4, 1e-6);
  EXPECT_EQ(run.At(1.9).vignette, 0);
  EXPECT_EQ(run.Events(EventType::kVignette).size(), 2);
  EXPECT_EQ(Move(player, {"pawn.vignette=true", "pawn.vignette_speed=1"}).At(0.9).vignette, 1);
  EXPECT_EQ(Move(player, {}).At(0.9).vignette, 0);
}

TEST(Vignette, StaysThroughTheTopOfAJump) {
  const Script player = Standing().Wait(Seconds(0.2)).Press(kRight, kPrimary).Wait(Seconds(2));
  EXPECT_EQ(Move(player, {"pawn.vignette=true"}).Events(EventType::kVignette).size(), 2);
}

TEST(Vignette, IgnoresRealMotionSnapTurnsAndTeleports) {
  Script player = Standing().Step({0, 0, -2}, Seconds(1)).Look(170, 0, Seconds(0.3));
  player.SnapTurn(kRight).Wait(Seconds(0.2)).Submit(Teleport{0, {9, 0, 0}}).Wait(Seconds(0.3));
  EXPECT_THAT(Move(player, {"pawn.vignette=true"}).Events(EventType::kVignette),
              testing::IsEmpty());
}

TEST(SetVelocity, ReplacesWhateverTheVelocityWas) {
  const std::string aloft = Floor() + "spawns { position: [0, 50, 0] }";
  Script player = Standing().Wait(Seconds(1)).Submit(SetVelocity{0, {3, 4, 0}}).Wait(Seconds(1));
  const Playthrough run = Play(aloft, player);
  const Vector3 from = run.At(1).feet;
  EXPECT_THAT(run.End().feet, Near({3, from.y + 4 - kGravity / 2, 0}, 0.01));
}

TEST(CustomLocomotion, HasNoGravityOrStickAndSlidesAlongAWall) {
  Script player = Standing().Wait(Seconds(0.1)).Submit(SetCustomLocomotion{0});
  player.Submit(SetVelocity{0, {1, 0.5, -1}}).Stick(-1, 0, Seconds(2));
  const Playthrough run = Play(Floor() + WallAt(-1), player);
  EXPECT_EQ(run.End().mode, Mode::kCustom);
  EXPECT_THAT(run.End().feet, Near({2, 1, -1 + kRadius}, 0.03));

  player.Submit(SetCustomLocomotion{0, false}).Wait(Seconds(2));
  const Playthrough back = Play(Floor() + WallAt(-1), player);
  EXPECT_EQ(back.End().mode, Mode::kWalking);
  EXPECT_NEAR(back.End().feet.y, 0, 0.01);
}

TEST(CustomLocomotion, NoSpeedTakesThePawnThroughAWall) {
  Script player = Standing().Submit(SetCustomLocomotion{0}).Wait(Seconds(0.1));
  player.Submit(SetVelocity{0, {0, 0, -1000}}).Wait(Seconds(0.5));
  EXPECT_NEAR(Play(Floor() + WallAt(-3), player).End().feet.z, -3 + kRadius, 0.01);
}

}  // namespace
}  // namespace playspace::test
