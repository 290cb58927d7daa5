#include <fmt/format.h>

#include "support/play.h"

namespace playspace::test {
namespace {

// Steps of that rise and tread, from z = -1 toward -Z, and a long landing after the last.
std::string Stairs(int steps, double rise, double tread) {
  std::string text;
  for (int i = 0; i < steps; ++i) text += Box({-5, 0, -1 - i * tread}, {5, (i + 1) * rise, -30});
  return text;
}

// A square of 2 * cells^2 triangles, 20 m wide, in the plane of two axes.
Shape Grid(int cells, const Vec3& across, const Vec3& along) {
  Shape grid{.kind = Shape::Kind::kMesh};
  for (int i = 0; i <= cells; ++i) {
    for (int j = 0; j <= cells; ++j) {
      grid.vertices.push_back(
          ToPublic(across * (20.0 * i / cells - 10) + along * (20.0 * j / cells - 10)));
      const auto corner = static_cast<std::uint32_t>(i * (cells + 1) + j);
      const std::uint32_t next = corner + cells + 1;
      if (i < cells && j < cells)
        grid.indices.insert(grid.indices.end(),
                            {corner, corner + 1, next, corner + 1, next, next + 1});
    }
  }
  return grid;
}

TEST(Walking, RealStepsMoveTheBodyOneToOne) {
  const auto run = Play(Floor(), Standing().Step({1, 0, -0.5}, Seconds(1)).Duck(1.1, Seconds(0.5)));
  EXPECT_THAT(run.End().feet, Near({1, 0, -0.5}));
  EXPECT_THAT(run.End().head.position, Near({1, 1.1, -0.5}));
  EXPECT_NEAR(run.At(1).height, 1.7 + kHeadRadius, 1e-6);
  EXPECT_NEAR(run.End().height, 1.1 + kHeadRadius, 1e-6);
  EXPECT_THAT(run, RigNeverMoved());
}

TEST(Walking, ASpeedScaleChangesTheStickAndNotRealSteps) {
  const auto run = Play(
      Floor(),
      Standing().Submit(SetSpeedScale{0, 3}).Step({1, 0, 0}, Seconds(1)).Stick(0, 1, Seconds(1)));
  EXPECT_THAT(run.At(1).head.position, Near({1, 1.7, 0}));
  EXPECT_THAT(run.End().feet, Near({1, 0, -6}));
}

TEST(Walking, TheSpawnIsUnderTheFirstHeadPoseWithTheWorldsAxes) {
  Script player;
  player.Submit(Join{0, Profile{}}).Edit([](Frame& frame) {
    frame.head.position = {1.5F, 1.6F, -2};
  });
  const auto run = Play(Floor() + "spawns { position: [7, 0, 3] }",
                        player.Look(90, 0, {}).MoveHead({1, 0, 0}, Seconds(1)));
  EXPECT_THAT(run.At(0).head.position, Near({7, 1.6, 3}));
  EXPECT_THAT(run.End().feet, Near({8, 0, 3}));
}

TEST(Walking, TheStickGoesWhereTheHeadLooksAtWalkSpeed) {
  EXPECT_THAT(Play(Floor(), Standing().Stick(0, 1, Seconds(2))).End().feet, Near({0, 0, -4}));
  EXPECT_THAT(Play(Floor(), Standing().Stick(1, 0, Seconds(1)), {"pawn.walk_speed=3"}).End().feet,
              Near({3, 0, 0}));
  for (const double pitch : {0, -60, -90, 89}) {
    EXPECT_THAT(
        Play(Floor(), Standing().Look(90, pitch, Seconds(1)).Stick(0, 1, Seconds(1))).End().feet,
        Near({-2, 0, 0}))
        << pitch;
  }
  // A square gate's corner is no faster.
  EXPECT_NEAR(Distance(Play(Floor(), Standing().Stick(1, 1, Seconds(1))).End().feet, {}), 2, 1e-6);
}

TEST(Walking, SpeedStartsFromZeroAtTheDeadZone) {
  EXPECT_THAT(Play(Floor(), Standing().Stick(0.1, 0.1, Seconds(1))), RigNeverMoved());
  EXPECT_THAT(Play(Floor(), Standing().Stick(0, 0.575, Seconds(1))).End().feet, Near({0, 0, -1}));
}

TEST(Walking, IsTheSameAtAnyFrameAndTickRate) {
  for (const double frames : {30, 72, 144}) {
    for (const int ticks : {60, 90, 120}) {
      const auto run =
          Play(Floor(), Script(frames).Stand(1.7).HoldStick(kLeft, 0, 1).Wait(Seconds(2)),
               {fmt::format("tick_rate={}", ticks)});
      EXPECT_NEAR(run.End().feet.z - run.At(1).feet.z, -2, 1e-6) << frames << " " << ticks;
    }
  }
}

TEST(Turning, EightSnapTurnsAwayFromTheCentreNeverMoveTheHead) {
  Script player = Standing().Step({1.5, 0, 0}, Seconds(1));
  for (int i = 0; i < 8; ++i) player.SnapTurn(kRight);
  const auto run = Play(Floor(), player);
  EXPECT_EQ(run.Count(EventType::kTurned), 8);
  EXPECT_LT(run.LargestMove(Head, 1), 1e-12);
  EXPECT_LT(run.LargestMove(Feet, 1), 1e-12);
  EXPECT_THAT(Forward(run.At(1 + 4 * kTick).head), Near({1, 0, 0}));
  EXPECT_THAT(Forward(run.End().head), Near({0, 0, -1}));
}

TEST(Turning, AHeldOrTremblingStickSnapsOnce) {
  Script player = Standing();
  for (int i = 0; i < 20; ++i)
    player.HoldStick(kRight, i % 2 == 0 ? -0.75 : -0.6, 0).Wait(Seconds(0.05));
  const auto run = Play(Floor(), player);
  ASSERT_EQ(run.Count(EventType::kTurned), 1);
  EXPECT_NEAR(run.Events(EventType::kTurned)[0].value, 45, 1e-9);
}

TEST(Turning, ASmoothTurnGoesRoundTheHead) {
  const auto run =
      Play(Floor(), Standing().Step({1, 0, 1}, Seconds(1)).HoldStick(kRight, 1, 0).Wait(Seconds(1)),
           {"pawn.smooth_turn=true", "pawn.turn_speed=90"});
  EXPECT_THAT(Forward(run.End().head), Near({1, 0, 0}));
  EXPECT_LT(run.LargestMove(Head, 1), 1e-12);
}

TEST(Walls, ThePawnSlidesAlongAtTheSticksSpeedAlongTheWall) {
  const auto run =
      Play(Floor() + WallAt(-1, "tag: 'brick'"), Standing().Stick(0.6, 0.8, Seconds(3)));
  EXPECT_THAT(run.End().feet, Near({3.6, 0, -1 + kRadius}));
  ASSERT_EQ(run.Count(EventType::kContact), 1);
  EXPECT_EQ(run.Events(EventType::kContact)[0].tag, "brick");
}

TEST(Walls, AHeadThatMeetsAWallPushesTheRigBack) {
  const auto run = Play(Floor() + WallAt(-1),
                        Standing().Step({0, 0, -2}, Seconds(2)).Step({0, 0, 0.5}, Seconds(1)));
  EXPECT_THAT(run.At(2).head.position, Near({0, 1.7, -1 + kHeadRadius}));
  EXPECT_THAT(run.At(2).rig.position, Near({0, 0, 1.1}));
  EXPECT_THAT(run.End().head.position, Near({0, 1.7, -0.4}));
  EXPECT_EQ(run.Count(EventType::kPushedBack), 1);
}

TEST(Walls, AHeadThatMeetsACeilingPushesTheRigDown) {
  const auto run =
      Play(Floor() + Box({-2, 1.5, -2}, {2, 1.6, 2}),
           Script().Stand(1.2).Duck(1.9, Seconds(2)).Duck(1.2, Seconds(1)).Wait(Seconds(1)),
           {"pawn.forced_crouch=false"});
  EXPECT_THAT(run.At(2).head.position, Near({0, 1.5 - kHeadRadius, 0}));
  EXPECT_THAT(run.End().rig.position, Near({0, 0, 0}));
}

TEST(Walls, PushingIntoASharpCornerComesToRest) {
  std::string walls;
  for (const int side : {-1, 1}) {
    // Thin walls that meet at (0, -3), 15 degrees to each side of the Z axis.
    walls += fmt::format(
        "actors {{ box: [0.000002, 3, 8] position: [0, 1.5, -3] rotation: [0, {}, 0] }}",
        15 * side);
  }
  const auto run = Play(Floor() + walls, Standing().Stick(0.1, 1, Seconds(10)));
  EXPECT_THAT(run.End().feet, Near({0, 0, -3 + kRadius / Sin(Radians(15))}));
  EXPECT_THAT(run, AtRestFrom(2));
}

TEST(Walls, TheSeamsOfManyTrianglesNeverCatch) {
  Script player;
  player.Submit(AddActor{"floor", Grid(130, Vec3::UnitX(), Vec3::UnitZ())});
  player.Submit(AddActor{"wall", Grid(130, Vec3::UnitX(), Vec3::UnitY()), {{0, 0, -0.2}}});
  const auto run = Play("", player.Stand(1.7).Stick(0.6, 0.8, Seconds(5)));
  for (std::size_t tick = 0; tick < run.ticks.size(); ++tick) {
    ASSERT_THAT(run.ticks[tick].feet, Near({1.2 * kTick * static_cast<double>(tick), 0, 0}, 1e-6));
  }
}

TEST(Walls, NothingTunnelsAtFiftyMetresASecond) {
  const std::string sheet = Box({-20, 0, -10}, {20, 10, -10.000002});
  EXPECT_THAT(
      Play(Floor() + sheet, Standing().Stick(0, 1, Seconds(1)), {"pawn.walk_speed=50"}).End().feet,
      Near({0, 0, -10 + kRadius}));
  const auto fall = Play(Box({-5, -0.000002, -5}, {5, 0, 5}) + "spawns { position: [0, 140, 0] }",
                         Standing().Wait(Seconds(6)));
  ASSERT_EQ(fall.Count(EventType::kLanded), 1);
  EXPECT_NEAR(fall.Events(EventType::kLanded)[0].value, std::sqrt(2 * kGravity * 140), 0.2);
  EXPECT_THAT(fall.End().feet, Near({0, 0, 0}));
}

TEST(Steps, AreTakenUpToTheStepHeightAtAnySpeed) {
  for (const double limit : {0.1, 0.3, 0.5}) {
    for (const double speed : {0.3, 2.0, 20.0}) {
      const Settings settings = {fmt::format("pawn.step_height={}", limit),
                                 fmt::format("pawn.walk_speed={}", speed)};
      const Script player = Standing().Stick(0, 1, Seconds(2 / speed));
      EXPECT_THAT(Play(Floor() + Stairs(1, limit, 0), player, settings).End().feet,
                  Near({0, limit, -2}))
          << limit << " " << speed;
      EXPECT_NEAR(Play(Floor() + Stairs(1, limit + 0.01, 0), player, settings).End().feet.y, 0,
                  1e-6)
          << limit << " " << speed;
    }
  }
}

TEST(Steps, GoUpAndDownOnTheGroundWithTheViewEased) {
  const auto run =
      Play(Floor() + Stairs(5, 0.28, 0.3),
           Standing().Stick(0, 1, Seconds(2)).Stick(0, -1, Seconds(2)).Wait(Seconds(1)));
  EXPECT_THAT(run.At(2).feet, Near({0, 1.4, -4}));
  EXPECT_THAT(run.End().head.position, Near({0, 1.7, 0}));
  EXPECT_THAT(run, Always(Mode::kWalking));
  EXPECT_GT(run.LargestMove(Feet), 0.1);
  EXPECT_LT(run.LargestMove(Head), 0.06);
}

TEST(Steps, PressingOnTheWallBesideThemCostsNoSpeed) {
  const auto run = Play(Floor() + Stairs(8, 0.2, 0.3) + Box({0.2, 0, 5}, {0.4, 9, -30}),
                        Standing().Stick(0.6, 0.8, Seconds(3)));
  EXPECT_THAT(run.End().feet, Near({0, 1.6, -4.8}));
}

TEST(Steps, RealStepsTakeThemToo) {
  const auto run = Play(Floor() + Stairs(1, 0.25, 0),
                        Standing().Step({0, 0, -1.5}, Seconds(2)).Wait(Seconds(1)));
  EXPECT_THAT(run.End().head.position, Near({0, 1.95, -1.5}));
}

TEST(Steps, AKerbWithASteepFaceAndAThinRailAreSteps) {
  const std::string kerb =
      "actors { ramp: [10, 0.25, 0.15] position: [0, 0.125, -0.925] }" + Stairs(1, 0.25, 0);
  const auto run =
      Play(Floor() + kerb, Standing().Stick(0, 1, Seconds(1)).Stick(0, -1, Seconds(1)));
  EXPECT_THAT(run.At(1).feet, Near({0, 0.25, -2}));
  EXPECT_THAT(run, Always(Mode::kWalking));
  EXPECT_THAT(
      Play(Floor() + Box({-5, 0, -1}, {5, 0.25, -1.000002}), Standing().Stick(0, 1, Seconds(1)))
          .End()
          .feet,
      Near({0, 0, -2}, 1e-3));
}

TEST(Steps, ASkirtingBoardIsNone) {
  const auto run = Play(Floor() + WallAt(-1) + Box({-5, 0, -1}, {5, 0.25, -0.97}),
                        Standing().Stick(0, 1, Seconds(1)));
  EXPECT_NEAR(run.Highest(), 0, 1e-6);
}

TEST(Slopes, UpTo45DegreesAreWalkedUpAndDownOnTheGround) {
  for (const double degrees : {10, 30, 45}) {
    const auto run =
        Play(Floor() + Slope(degrees), Standing().Stick(0, 1, Seconds(2)).Stick(0, -1, Seconds(2)));
    // A round end rests above the point of the slope that is under it.
    const double hover = kRadius / Cos(Radians(degrees)) - kRadius;
    EXPECT_THAT(run.At(2).feet, Near({0, 3 * Tan(Radians(degrees)) + hover, -4})) << degrees;
    EXPECT_THAT(run.End().feet, Near({0, 0, 0}));
    EXPECT_THAT(run, Always(Mode::kWalking));
  }
}

TEST(Slopes, SteeperOnesAreWalls) {
  for (const double degrees : {46, 60, 80}) {
    const auto run = Play(Floor() + Slope(degrees), Standing().Stick(0.2, 0.98, Seconds(3)));
    EXPECT_NEAR(run.Highest(), 0, 1e-6) << degrees;
    EXPECT_NEAR(run.End().feet.z, -1 + kRadius * Tan(Radians(degrees / 2)), 1e-4);
    EXPECT_GT(run.End().feet.x, 1.19);
  }
}

TEST(Slopes, StandingOnOneForAMinuteDoesNotSlide) {
  EXPECT_THAT(Play(Floor() + Slope(30), Standing().Stick(0, 1, Seconds(1.5)).Wait(Seconds(60))),
              AtRestFrom(1.6));
}

TEST(Slopes, AVBetweenSteepOnesCarriesThePawn) {
  const std::string v =
      "actors { ramp: [8, 3.4641016, 2] position: [0, 1.7320508, -1] }"
      "actors { ramp: [8, 3.4641016, 2] position: [0, 1.7320508, 1] rotation: [0, 180, 0] } spawns "
      "{ position: [0, 3, 0.5] }";
  const auto run = Play(v, Standing().Wait(Seconds(3)).Stick(1, 0, Seconds(1)));
  EXPECT_THAT(run.At(3).feet, Near({0, kRadius / Cos(Radians(60)) - kRadius, 0}));
  EXPECT_EQ(run.Count(EventType::kLanded), 1);
  EXPECT_TRUE(run.End().grounded);
  EXPECT_NEAR(run.End().feet.x, 2, 1e-4);
}

TEST(Spawning, InTheFloorOrJustAboveAStairIsGroundedAndFreeToWalk) {
  for (const double y : {-0.5, -0.05, -1e-5, 1e-5}) {
    const auto run = Play(Floor() + Box({-1, 0, -1}, {1, 0.2, 1}) +
                              fmt::format("spawns {{ position: [0, {}, 0] }}", 0.2 + y),
                          Standing().Stick(1, 0, Seconds(1)));
    EXPECT_THAT(run.At(0).feet, Near({0, 0.2, 0})) << y;
    EXPECT_THAT(run, Always(Mode::kWalking));
    EXPECT_THAT(run.End().feet, Near({2, 0, 0}));
  }
}

TEST(Spawning, InsideASolidIsReportedAndEndsBesideIt) {
  const auto run = Play(Floor() + Box({-1, 0, -1}, {1, 5, 1}), Standing().Wait(Seconds(0.1)));
  EXPECT_GE(run.Count(EventType::kOverlapped), 1);
  EXPECT_NEAR(run.End().feet.y, 0, 1e-6);
  EXPECT_GE(std::max(std::fabs(run.End().feet.x), std::fabs(run.End().feet.z)), 1 + kRadius - 1e-4);
}

TEST(Falling, FollowsAParabolaAndLands) {
  const auto run =
      Play(Floor("tag: 'grass'") + "spawns { position: [0, 5, 0] }", Standing().Wait(Seconds(2)));
  EXPECT_EQ(run.At(0.5).mode, Mode::kFalling);
  EXPECT_THAT(run.At(0.5).feet, Near({0, 5 - kGravity / 2 * 0.25, 0}, 1e-9));
  ASSERT_EQ(run.Count(EventType::kLanded), 1);
  EXPECT_NEAR(run.Events(EventType::kLanded)[0].time, std::sqrt(10 / kGravity), kTick);
  EXPECT_EQ(run.Events(EventType::kLanded)[0].tag, "grass");
  EXPECT_THAT(run.End().head.position, Near({0, 1.7, 0}));
}

TEST(Falling, OutOfTheWorldRespawns) {
  const auto run =
      Play(Box({-1, -1, -1}, {1, 0, 1}), Standing().Stick(0, 1, Seconds(1)).Wait(Seconds(4)),
           {"pawn.edge_guard=false"});
  ASSERT_EQ(run.Count(EventType::kRespawned), 1);
  EXPECT_NEAR(run.Events(EventType::kRespawned)[0].time, 0.6 + std::sqrt(2 * 51 / kGravity), 0.05);
  EXPECT_THAT(run.End().feet, Near({0, 0, 0}));
  EXPECT_EQ(run.End().mode, Mode::kWalking);
}

TEST(Surfaces, FootstepsComeEachStrideWithTheTagUnderfoot) {
  const auto run = Play(
      Box({-1, -1, 1}, {1, 0, -2}, "tag: 'wood'") + Box({-1, -1, -2}, {1, 0, -9}, "tag: 'mud'"),
      Standing().Stick(0, 1, Seconds(2)));
  std::vector<std::string> tags;
  for (const Event& step : run.Events(EventType::kFootstep)) tags.push_back(step.tag);
  EXPECT_THAT(tags, testing::ElementsAre("wood", "wood", "mud", "mud", "mud"));
}

TEST(Surfaces, OnlyThePawnsLayersStopIt) {
  const std::string scene = Floor() + WallAt(-1, "layers: 2") + WallAt(-3, "layers: 6");
  EXPECT_NEAR(Play(scene, Standing().Stick(0, 1, Seconds(2))).End().feet.z, -0.8, 1e-6);
  EXPECT_NEAR(Play(scene, Standing().Stick(0, 1, Seconds(2)), {"pawn.layers=5"}).End().feet.z, -2.8,
              1e-6);
}

TEST(Walking, IsAsExactSevenKilometresFromTheOrigin) {
  const auto run =
      Play(Box({4990, -1, 4990}, {5010, 0, 5010}) + "spawns { position: [5000, 0, 5000] }",
           Standing().Stick(0, 1, Seconds(1)).Step({0.0001, 0, 0}, Seconds(0.1)));
  EXPECT_THAT(run.End().feet, Near({5000.0001, 0, 4998}, 1e-8));
}

}  // namespace
}  // namespace playspace::test
