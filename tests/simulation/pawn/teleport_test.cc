#include "support/play.h"

namespace playspace::test {
namespace {

const Settings kOn = {"pawn.teleport=true"};

// The right hand is at (0.125, 1.02, 0). A level arc at 8 m/s falls that far in 0.456 s.
const double kRange = 8 * std::sqrt(2 * 1.02 / kGravity);

Script Aiming() { return Standing().HoldStick(kRight, 0, 1).Wait(Seconds(0.2)); }
Script LetGo(Script player) { return player.HoldStick(kRight, 0, 0).Wait(Seconds(0.1)); }

TEST(Teleport, ShowsAnArcAndLandsAtItsEnd) {
  const auto run = Play(Floor(), LetGo(Aiming()), kOn);
  const TeleportAim aim = run.At(0.2).teleport.value();
  EXPECT_TRUE(aim.valid);
  EXPECT_THAT(aim.arc.front(), Near({0.125, 1.02, 0}));
  EXPECT_THAT(aim.arc.back(), Near({0.125, 0, -kRange}, 0.005));
  EXPECT_THAT(run.At(0.2).feet, Near({0, 0, 0}));
  EXPECT_THAT(run.End().feet, Near(aim.landing, 1e-9));
  EXPECT_THAT(run.End().feet, Near({0.125, 0, -kRange}, 0.005));
  EXPECT_FALSE(run.End().teleport);
  for (const PlayerView& tick : run.ticks)
    ASSERT_THAT(tick.hands[kRight].velocity.linear, Near({}));
}

TEST(Teleport, RollingTheStickChoosesTheFacing) {
  const auto run = Play(Floor(), LetGo(Aiming().HoldStick(kRight, -1, 0).Wait(Seconds(0.1))), kOn);
  EXPECT_THAT(run.At(0.3).teleport.value().facing, Near({-1, 0, 0}));
  EXPECT_THAT(Forward(run.End().head), Near({-1, 0, 0}));
  EXPECT_EQ(run.Count(EventType::kTurned), 0);
}

TEST(Teleport, IsRefusedForASteepSlopeLowHeadroomOrNoGround) {
  const std::string low_roof = Box({-9, 1.5, -1}, {9, 2, -9});
  for (const std::string& scene :
       {Floor() + Slope(50), Floor() + low_roof, Box({-1, -1, -1}, {1, 0, 1})}) {
    const auto run = Play(scene, LetGo(Aiming()), kOn);
    EXPECT_FALSE(run.At(0.2).teleport.value().valid);
    EXPECT_EQ(run.Count(EventType::kTeleportRefused), 1);
    EXPECT_THAT(run, RigNeverMoved());
  }
  EXPECT_EQ(Play(Floor() + Slope(40), LetGo(Aiming()), kOn).Count(EventType::kTeleported), 1);
}

TEST(Teleport, DoesNothingWhenOffOrWhenTheControllerGoesAway) {
  EXPECT_THAT(Play(Floor(), LetGo(Aiming())), RigNeverMoved());
  EXPECT_THAT(
      Play(Floor(), LetGo(Aiming().Submit(AllowLocomotion{0, Locomotion::kTeleport, false})), kOn),
      RigNeverMoved());
  EXPECT_THAT(
      Play(Floor(),
           Aiming().Edit([](Frame& frame) { frame.hands[kRight] = {}; }).Wait(Seconds(0.1)), kOn),
      RigNeverMoved());
}

TEST(Teleport, ByCommandSetsThePlaceHeadingAndVelocity) {
  const auto run = Play(Floor(), Standing()
                                     .Step({1, 0, 0}, Seconds(1))
                                     .Submit(Teleport{0, {5, 9, 5}, 90.0, {1, 0, 0}})
                                     .Wait(Seconds(1)));
  EXPECT_THAT(run.End().feet, Near({6, 9 - kGravity / 2, 5}));
  EXPECT_THAT(Forward(run.End().head), Near({-1, 0, 0}));
}

}  // namespace
}  // namespace playspace::test
