#include "support/play.h"

namespace playspace::test {
namespace {

constexpr double kAirTime = 2 * kJumpSpeed / kGravity;

int Jumps(Script player, const Settings& settings = {}) {
  return Play(Floor(), player.Wait(Seconds(1)), settings).Count(EventType::kJumped);
}

double JumpLength(double look_degrees) {
  Script player = Standing().Look(look_degrees, 0, Seconds(0.5));
  player.HoldStick(kLeft, Sin(Radians(look_degrees)), Cos(Radians(look_degrees)))
      .Wait(Seconds(0.5));
  const auto run = Play(Floor(), player.Press(kRight, kPrimary).Wait(Seconds(1)));
  return run.Events(EventType::kJumped).at(0).position.z -
         run.Events(EventType::kLanded).at(0).position.z;
}

TEST(Jump, ByButtonRisesAndLandsAsAProjectile) {
  const auto run = Play(Floor(), Standing().Press(kRight, kPrimary).Wait(Seconds(1)));
  EXPECT_NEAR(run.Highest(), kJumpSpeed * kJumpSpeed / (2 * kGravity), 1e-3);
  EXPECT_NEAR(run.Events(EventType::kLanded).at(0).time, kTick + kAirTime, kTick);
}

TEST(Jump, AHeldButtonJumpsOnceAndNotInTheAir) {
  EXPECT_EQ(Jumps(Standing()
                      .Edit([](Frame& frame) { frame.hands[kRight].buttons = kPrimary; })
                      .Wait(Seconds(2))),
            1);
  EXPECT_EQ(Jumps(Standing().Press(kRight, kPrimary).Wait(Seconds(0.2)).Press(kRight, kPrimary)),
            1);
}

TEST(Jump, APressShorterThanATickStillJumps) {
  EXPECT_EQ(Jumps(Script(1000).Stand(1.7).Wait(Seconds(0.003)).Press(kRight, kPrimary)), 1);
}

TEST(Jump, ByReallyJumpingOrBouncingOnTheToes) {
  const Script leap =
      Standing().Duck(1.4, Seconds(0.4)).Duck(2, Seconds(0.3)).Duck(1.7, Seconds(0.25));
  const Script bounce =
      Standing().Wait(Seconds(0.5)).Duck(1.76, Seconds(0.15)).Duck(1.7, Seconds(0.15));
  EXPECT_EQ(Jumps(leap), 1);
  EXPECT_EQ(Jumps(bounce), 1);
  EXPECT_EQ(Jumps(leap, {"pawn.physical_jump=false"}), 0);
}

TEST(Jump, StandingUpTiptoeNoddingAndAGlitchAreNone) {
  EXPECT_EQ(Jumps(Standing().Duck(0.9, Seconds(1)).Duck(1.74, Seconds(0.3))), 0);
  EXPECT_EQ(Jumps(Standing().Duck(1.79, Seconds(0.8))), 0);
  for (const double spike : {0.05, 0.15, 0.6}) {
    EXPECT_EQ(Jumps(Standing()
                        .Wait(Seconds(0.2))
                        .MoveHead({0, spike, 0}, {})
                        .Wait(Seconds(0.1))
                        .Duck(1.7, {})),
              0)
        << spike;
  }
  // A sharp nod upward about the neck, which lifts the eyes by 3.5 cm, with a little stretch.
  Script nod = Standing().Look(0, -30, Seconds(0.3));
  for (int step = 1; step <= 8; ++step) {
    const double pitch = -30 + 10 * step;
    const double lift =
        (FromEulerDegrees({pitch, 0, 0}) * Vec3(0, 0.075, -0.08)).y() - 0.075 + 0.002 * step;
    nod.Edit([&](Frame& frame) { frame.head.position[1] = static_cast<float>(1.7 + lift); })
        .Look(0, pitch, {});
  }
  EXPECT_EQ(Jumps(nod), 0);
}

TEST(Jump, AnArmSwingAddsAQuarterOfItsSpeed) {
  Script player = Standing().Edit([](Frame& frame) { frame.hands[kRight].buttons = kPrimary; });
  const auto run = Play(Floor(), player.MoveHands({0, 0.2, 0}, Seconds(0.1)).Wait(Seconds(1)));
  EXPECT_NEAR(run.Events(EventType::kJumped).at(0).value, kJumpSpeed + 2 * 0.25, 1e-4);
}

TEST(Jump, LookingAlongTheRunLengthensItAndAcrossShortensIt) {
  EXPECT_NEAR(JumpLength(0), 2 * 1.2 * kAirTime, 0.002);
  EXPECT_NEAR(JumpLength(60), 2 * kAirTime, 0.002);
  EXPECT_NEAR(JumpLength(90), 2 * 0.8 * kAirTime, 0.002);
}

TEST(Jump, KeepsTheFloorsVelocity) {
  const std::string deck =
      Box({-2, -1, -2}, {2, 0, 2}, "path { keys {} keys { time: 10 position: [30, 9.5, 0] } }");
  const auto run = Play(deck, Standing().Wait(Seconds(1)).Press(kRight, kPrimary).Wait(Seconds(1)));
  EXPECT_THAT(run.At(1 + 3 * kTick).body_velocity.linear,
              Near({3, 1 + kJumpSpeed - kGravity * 1.5 * kTick, 0}));
  EXPECT_THAT(run.End().feet, Near({3 * (2 + kTick), 2 + kTick, 0}, 0.04));
  EXPECT_EQ(run.End().mode, Mode::kWalking);
}

TEST(Jump, ATurnInTheAirLeavesThePathAlone) {
  const Script launch =
      Standing().HoldStick(kLeft, 0, 1).Wait(Seconds(0.5)).Press(kRight, kPrimary);
  const auto straight = Play(Floor(), Script(launch).Wait(Seconds(0.6)));
  const auto turning =
      Play(Floor(), Script(launch).SnapTurn(kRight).SnapTurn(kRight).Wait(Seconds(0.6)));
  ASSERT_EQ(turning.Count(EventType::kTurned), 2);
  for (std::size_t i = 0; i < straight.ticks.size(); ++i)
    ASSERT_THAT(turning.ticks[i].feet, Near(straight.ticks[i].feet, 1e-9));
}

TEST(Jump, FromAStandGetsOntoACrateAndStopsAtACeiling) {
  Script player =
      Standing().HoldStick(kLeft, 0, 1).Wait(Seconds(0.5)).Press(kRight, kPrimary).Wait(Seconds(1));
  EXPECT_NEAR(Play(Floor() + Box({-2, 0, -0.3}, {2, 0.5, -9}), player).End().feet.y, 0.5, 1e-6);
  EXPECT_NEAR(Play(Floor() + Box({-9, 2, -9}, {9, 3, 9}), player).Highest(), 0.2, 1e-3);
}

TEST(Hooks, AnImpulseLaunchesOrShoves) {
  EXPECT_NEAR(Play(Floor(), Standing().Submit(Impulse{0, {0, 5, 0}}).Wait(Seconds(1.5))).Highest(),
              25 / (2 * kGravity), 1e-3);
  // It slides v^2 / 2a, with the default friction of 8 m/s^2.
  const auto shoved = Play(Floor(), Standing().Submit(Impulse{0, {4, 0, 0}}).Wait(Seconds(1)));
  EXPECT_THAT(shoved.End().feet, Near({1, 0, 0}, 0.03));
  EXPECT_THAT(shoved, AtRestFrom(0.6));
}

TEST(Hooks, EachKindOfLocomotionSwitchesOffAndOn) {
  const auto attempt = [](Script player) {
    return player.Stick(0, 1, Seconds(0.5))
        .SnapTurn(kLeft)
        .Press(kRight, kPrimary)
        .Wait(Seconds(1));
  };
  for (const Locomotion kind : {Locomotion::kWalk, Locomotion::kTurn, Locomotion::kJump}) {
    const auto run = Play(Floor(), attempt(Standing().Submit(AllowLocomotion{0, kind, false})));
    EXPECT_NEAR(run.End().feet.z, kind == Locomotion::kWalk ? 0 : -1, 1e-6);
    EXPECT_EQ(run.Count(EventType::kTurned), kind == Locomotion::kTurn ? 0 : 1);
    EXPECT_EQ(run.Count(EventType::kJumped), kind == Locomotion::kJump ? 0 : 1);
  }
  Script player =
      Standing().Submit(AllowLocomotion{0, Locomotion::kWalk, false}).Step({1, 0, 0}, Seconds(1));
  EXPECT_THAT(
      Play(Floor(),
           player.Submit(AllowLocomotion{0, Locomotion::kWalk, true}).Stick(0, 1, Seconds(1)))
          .End()
          .feet,
      Near({1, 0, -2}));
}

}  // namespace
}  // namespace playspace::test
