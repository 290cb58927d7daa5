#include <fmt/format.h>

#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

const Settings kWeightless = {"gravity=0,0,0"};
const std::string kAloft = "spawns { position: [0, 3, 0] }";

Vector3 UpWith(const std::string& scene, const std::string& mode) {
  return Play(scene + kAloft, Standing().Wait(Seconds(0.1)),
              {"pawn.up_mode=" + mode, "pawn.up_step=30"})
      .End()
      .up;
}

// Gravity 35 degrees off straight down, toward +X.
const std::string kSlanted =
    fmt::format("gravity: [{}, {}, 0]", 10 * Sin(Radians(35)), -10 * Cos(Radians(35)));

TEST(Up, FollowsItsMode) {
  EXPECT_THAT(UpWith(kSlanted, "AGAINST_GRAVITY"), Near({-Sin(Radians(35)), Cos(Radians(35)), 0}));
  EXPECT_THAT(UpWith(kSlanted, "NEAREST_AXIS"), Near({0, 1, 0}));
  EXPECT_THAT(UpWith("gravity: [8, -6, 0]", "NEAREST_AXIS"), Near({-1, 0, 0}));
  EXPECT_THAT(UpWith(kSlanted, "ANGLE_STEPS"), Near({-0.5, Cos(Radians(30)), 0}));
  EXPECT_THAT(UpWith(kSlanted, "ZONE"), Near({0, 1, 0}));
  EXPECT_THAT(UpWith("gravity_zones { kind: NONE radius: 9 rotation: [0, 0, 90] }", "ZONE"),
              Near({-1, 0, 0}));
  EXPECT_THAT(UpWith("gravity_zones { kind: SPHERICAL radius: 9 position: [0, 3, 4] }", "ZONE"),
              Near({0, 0, -1}));
}

TEST(Up, TurnsAtALimitedRateAndThePawnWalksOnTheWall) {
  Script player =
      Standing().Submit(SetGravity{{kGravity, 0, 0}}).Wait(Seconds(3)).Stick(0, 1, Seconds(1));
  const auto run = Play(Floor() + Box({3, -50, -50}, {4, 50, 50}), player);
  EXPECT_THAT(run.At(0.5).up, Near({-Sin(kPi / 4), Cos(kPi / 4), 0}));
  EXPECT_LE(run.LargestMove([](const PlayerView& tick) { return tick.up; }), Radians(90) * kTick);
  EXPECT_THAT(run.End().up, Near({-1, 0, 0}));
  EXPECT_NEAR(run.End().feet.x, 3, 1e-6);
  EXPECT_NEAR(run.End().head.position.x, 3 - 1.7, 1e-5);
  EXPECT_NEAR(run.End().feet.z, -2, 1e-5);
}

TEST(Up, FollowingTheGroundWalksRoundTheInsideOfARing) {
  constexpr int kPlanks = 72;
  std::string ring;
  for (int i = 0; i < kPlanks; ++i) {
    const double angle = 360.0 * i / kPlanks;
    ring +=
        fmt::format("actors {{ box: [4, 0.2, 0.6] rotation: [{}, 0, 0] position: [0, {}, {}] }}",
                    angle, 5 - 5.1 * Cos(Radians(angle)), -5.1 * Sin(Radians(angle)));
  }
  // The centre of the body's round end goes round at 2 m/s.
  const double lap = 2 * kPi * (5 - kRadius) / 2;
  const auto run = Play(ring, Standing().Stick(0, 1, Seconds(lap)), {"pawn.up_mode=GROUND"});
  EXPECT_THAT(run, Always(Mode::kWalking));
  EXPECT_THAT(run.At(lap / 2).feet, Near({0, 10, 0}, 0.1));
  EXPECT_THAT(run.At(lap / 2).up, Near({0, -1, 0}, 0.1));
  EXPECT_THAT(run.End().feet, Near({0, 0, 0}, 0.2));
}

TEST(Up, ASpawnOnAThinFloorStaysOnItsSideInAnyGravity) {
  const std::string room =
      Box({-3, -1e-5, -3}, {3, 0, 3}) + Box({-3, 3, -3}, {3, 4, 3}) + Box({3, 0, -3}, {4, 3, 3});
  for (const auto& [gravity, up] : {std::pair{"gravity=9.81,0,0", Vector3{-1, 0, 0}},
                                    {"gravity=0,9.81,0", Vector3{0, -1, 0}}}) {
    const auto run = Play(Must(Scene::Parse(room, {.settings = {gravity}})),
                          Standing().Wait(Seconds(4)).inputs());
    for (const PlayerView& tick : run.ticks) ASSERT_GE(tick.feet.y, -1e-6);
    EXPECT_EQ(run.End().mode, Mode::kWalking);
    EXPECT_THAT(run.End().up, Near(up));
  }
}

TEST(Gravity, AZoneHasItsOwnAndTheLastOneWins) {
  const std::string zones =
      "gravity_zones { size: [9, 9, 9] kind: NONE } gravity_zones { size: [2, 9, 2] strength: 2 }";
  EXPECT_NEAR(Play(zones + kAloft, Standing().Wait(Seconds(1))).End().feet.y, 2, 1e-9);
  const auto run =
      Play(zones + kAloft, Standing().Submit(Impulse{0, {4, 0, 0}}).Wait(Seconds(1.5)));
  EXPECT_EQ(run.At(0.5).mode, Mode::kFloating);
  EXPECT_EQ(run.End().mode, Mode::kFalling);
}

TEST(Floating, KeepsItsMomentum) {
  const auto run = Play(Floor() + kAloft,
                        Standing().Submit(Impulse{0, {1, 0.5, -2}}).Wait(Seconds(5)), kWeightless);
  EXPECT_THAT(run, Always(Mode::kFloating));
  EXPECT_THAT(run.End().feet, Near({5, 5.5, -10}, 1e-9));
}

TEST(Floating, ThrustersPushWhereThePlayerLooksUpToASpeed) {
  const auto run =
      Play(kAloft, Standing().Look(0, 30, Seconds(1)).Stick(0, 1, Seconds(3)), kWeightless);
  EXPECT_THAT(run.At(2).body_velocity.linear, Near({0, 1, -std::sqrt(3)}));
  EXPECT_NEAR(Distance(run.End().body_velocity.linear, {}), 3, 1e-9);
  EXPECT_THAT(
      Play(
          kAloft,
          Standing().Submit(AllowLocomotion{0, Locomotion::kThrust, false}).Stick(0, 1, Seconds(1)),
          kWeightless),
      RigNeverMoved());
}

TEST(Floating, BouncesWithItsRestitutionAndNeverGainsEnergy) {
  for (const double restitution : {0.0, 0.5, 1.0}) {
    const auto run =
        Play(WallAt(-1) + kAloft, Standing().Submit(Impulse{0, {1, 0, -2}}).Wait(Seconds(1)),
             {"gravity=0,0,0", fmt::format("pawn.restitution={}", restitution)});
    EXPECT_THAT(run.End().body_velocity.linear, Near({1, 0, 2 * restitution}, 1e-9));
    EXPECT_THAT(run, Always(Mode::kFloating));
  }
  const std::string cell = WallAt(-1) + WallAt(1) + Box({1, 0, -2}, {2, 9, 2}) +
                           "actors { box: [1, 20, 9] position: [-1.5, 0, 0] rotation: [0, 20, 0] }";
  const auto run = Play(cell + kAloft, Standing().Submit(Impulse{0, {3, 0, -4}}).Wait(Seconds(10)),
                        {"gravity=0,0,0", "pawn.restitution=1"});
  EXPECT_GT(run.Count(EventType::kBounced), 20);
  EXPECT_LE(run.LargestMove(Feet), 5 * kTick + 1e-9);
}

TEST(Floating, ThrustingIntoAWallComesToRest) {
  EXPECT_THAT(Play(WallAt(-1) + kAloft, Standing().Stick(0, 1, Seconds(5)), kWeightless),
              AtRestFrom(3));
}

TEST(Floating, OnlyAFloorNearItsOwnUpMakesItWalk) {
  const auto touch = [](double tilt_degrees, double speed) {
    const std::string slab =
        fmt::format("actors {{ box: [9, 0.1, 9] rotation: [{}, 0, 0] position: [0, {}, 0] }}",
                    tilt_degrees, speed < 0 ? 2 : 6);
    return Play(slab + kAloft, Standing().Submit(Impulse{0, {0, speed, 0}}).Wait(Seconds(2)),
                kWeightless)
        .End()
        .mode;
  };
  EXPECT_EQ(touch(0, -1), Mode::kWalking);
  EXPECT_EQ(touch(29, -1), Mode::kWalking);
  EXPECT_EQ(touch(31, -1), Mode::kFloating);
  EXPECT_EQ(touch(0, 1), Mode::kFloating);
}

TEST(Floating, AJumpWithoutGravityFloatsAway) {
  const auto run = Play(
      Floor(), Standing().Stick(0, 1, Seconds(1)).Wait({}).Press(kRight, kPrimary).Wait(Seconds(1)),
      kWeightless);
  EXPECT_EQ(run.End().mode, Mode::kFloating);
  EXPECT_THAT(run.End().feet, Near({0, kJumpSpeed, -2}));
}

TEST(Floating, AHandPushesOffAWallAtItsOwnSpeed) {
  Script player = Standing()
                      .MoveHand(kRight, {0.1, 1.2, -0.4}, Seconds(1))
                      .MoveHand(kRight, {0.1, 1.2, -0.7}, Seconds(0.3));
  EXPECT_THAT(
      Play(WallAt(-0.5) + kAloft, player.Wait(Seconds(1)), kWeightless).End().body_velocity.linear,
      Near({0, 0, 1}));
}

TEST(Floating, AHandleStopsItAndLettingGoFlingsIt) {
  Script player = Standing()
                      .MoveHand(kRight, {0.1, 1.2, -0.42}, Seconds(0.5))
                      .Submit(Impulse{0, {1, 0, 0}})
                      .Wait(Seconds(0.5));
  player.Grip(kRight, 1)
      .Wait(Seconds(1))
      .MoveHand(kRight, {0.1, 0.7, -0.42}, Seconds(0.5))
      .Grip(kRight, 0)
      .Wait(Seconds(0.5));
  const auto run = Play(WallAt(-0.5, "climbable: true") + kAloft, player, kWeightless);
  EXPECT_THAT(run.At(2).feet, Near({0.5, 3, 0}));
  EXPECT_EQ(run.End().mode, Mode::kFloating);
  EXPECT_THAT(run.End().body_velocity.linear, Near({0, 1, 0}, 1e-3));
}

}  // namespace
}  // namespace playspace::test
