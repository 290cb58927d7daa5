#include "support/play.h"

namespace playspace::test {
namespace {

const std::string kTable = Box({-1, 0, -0.2}, {1, 0.9, -1.4});
const std::string kTableTop = Box({-1, 0.85, -0.2}, {1, 0.9, -1.4});

std::string Ceiling(double height, double depth = 2) {
  return Box({-5, height, -2}, {5, height + 2, -2 - depth});
}

TEST(Lean, OverATableDoesNotMoveTheRig) {
  for (const std::string& table : {kTable, kTableTop}) {
    const auto run =
        Play(Floor() + table, Standing().MoveHead({0, -0.4, -0.4}, Seconds(1)).Wait(Seconds(1)));
    EXPECT_THAT(run, RigNeverMoved());
    EXPECT_THAT(run.End().feet, Near({0, 0, 0}));
    EXPECT_THAT(run.End().head.position, Near({0, 1.3, -0.4}));
  }
}

TEST(Lean, PastTheLimitPushesBackSmoothlyAndGetsNobodyOntoTheTable) {
  const auto run = Play(Floor() + kTable, Standing().Step({0, 0, -2}, Seconds(2)).Wait(Seconds(1)));
  EXPECT_THAT(run.At(0.6).rig.position, Near({0, 0, 0}));
  // It starts gently, and never outruns the player's own 1 m/s.
  EXPECT_LT(run.At(0.6 + kTick).rig.position.z, 0.5 * kTick);
  EXPECT_LT(run.LargestMove(RigPosition), 1.001 * kTick);
  EXPECT_THAT(run.End().head.position, Near({0, 1.7, -0.6}));
  EXPECT_LT(run.LargestMove(Feet), 1e-6);
}

TEST(Lean, OverARailingAndPushingTheStickKeepsTheFeetOnThisSide) {
  const std::string rail = Box({-5, 1.0, -0.2}, {5, 1.05, -0.25});
  const auto run =
      Play(Floor() + rail, Standing().LeanForward(0.5, Seconds(1)).Stick(0, 1, Seconds(3)));
  EXPECT_THAT(run.End().feet, Near({0, 0, 0}));
  EXPECT_THAT(run, RigNeverMoved());
}

TEST(Lean, ASnapTurnLeavesTheFeetOutOfTheTable) {
  Script player = Standing().LeanForward(0.5, Seconds(1));
  for (int i = 0; i < 4; ++i) player.SnapTurn(kLeft);
  const auto run = Play(Floor() + kTable, player);
  EXPECT_LT(run.LargestMove(Feet), 1e-6);
  EXPECT_THAT(run.End().head.position, Near({0, 1.7, -0.5}));
}

TEST(Lean, TheHeadRestsOnATableAndUnderACupboard) {
  const std::string hatch = Floor() + kTable + Box({-1, 1.5, -0.2}, {1, 2.5, -1.4});
  Script player = Standing().Duck(1.2, Seconds(1)).LeanForward(0.5, Seconds(1));
  const auto run =
      Play(hatch, player.Duck(0.7, Seconds(1)).Duck(1.7, Seconds(2)).Wait(Seconds(0.5)));
  EXPECT_THAT(run.At(3).head.position, Near({0, 0.9 + kHeadRadius, -0.5}));
  EXPECT_THAT(run.End().head.position, Near({0, 1.5 - kHeadRadius, -0.5}));
}

TEST(Lean, DuckingBehindARailingHoldsTheViewAndNeverSnapsIt) {
  for (const double underside : {0.0, 1.05}) {
    Script player =
        Standing().LeanForward(0.55, Seconds(1)).Duck(0.7, Seconds(1)).Duck(1.7, Seconds(1));
    const auto run =
        Play(Floor() + Box({-5, underside, -0.2}, {5, 1.1, -0.25}), player.Wait(Seconds(1)));
    EXPECT_THAT(run.At(2).head.position, Near({0, 1.1, -0.55}, 0.05));
    EXPECT_LT(run.LargestMove(Head), 0.05);
    EXPECT_THAT(run.End().head.position, Near({0, 1.7, -0.55}));
  }
}

TEST(Fade, ReportsTheWallAndLeavesTheRigAlone) {
  const auto run = Play(Floor() + WallAt(-1),
                        Standing().Step({0, 0, -2}, Seconds(2)).Step({0, 0, 2}, Seconds(2)),
                        {"pawn.head_fade=true"});
  EXPECT_THAT(run, RigNeverMoved());
  EXPECT_EQ(run.At(0.8).fade, 0);
  EXPECT_NEAR(run.At(85 * kTick).fade, (85 * kTick - 0.9) / kHeadRadius, 1e-4);
  EXPECT_EQ(run.At(2).fade, 1);
  EXPECT_THAT(run.At(2).feet, Near({0, 0, -0.8}));
  EXPECT_EQ(run.End().fade, 0);
}

TEST(Crouch, LowersTheViewJustEnoughSmoothlyAndRisesAgain) {
  for (const double height : {1.6, 1.2, 0.85}) {
    const auto run = Play(Floor() + Ceiling(height), Standing()
                                                         .Stick(0, 1, Seconds(1.5))
                                                         .Wait(Seconds(1))
                                                         .Stick(0, 1, Seconds(2))
                                                         .Wait(Seconds(1)));
    EXPECT_THAT(run.At(2.5).head.position, Near({0, height - kHeadRadius - 0.02, -3}, 0.05))
        << height;
    EXPECT_NEAR(run.At(2.5).head.position.y, height - kHeadRadius - 0.02, 1e-4);
    EXPECT_NEAR(run.End().head.position.y, 1.7, 1e-6);
    EXPECT_LT(run.LargestMove(Head), std::hypot(2.5, 2) * kTick + 1e-6);
    EXPECT_EQ(run.Count(EventType::kCrouched), 1);
    EXPECT_EQ(run.Count(EventType::kUncrouched), 1);
  }
}

TEST(Crouch, PassesUnderAThinLintelAndAThinSlab) {
  for (const std::string& obstacle : {Ceiling(1.4, 0.01), Box({-5, 1.3, -2}, {5, 1.32, -3})}) {
    EXPECT_THAT(Play(Floor() + obstacle, Standing().Stick(0, 1, Seconds(2))).End().feet,
                Near({0, 0, -4}, 0.05));
  }
}

TEST(Crouch, PassesUnderAThinLowRoofButNotUnderATable) {
  const Script player = Standing().Stick(0, 1, Seconds(4));
  EXPECT_LT(Play(Floor() + Box({-5, 1, -2}, {5, 1.01, -4}), player).End().feet.z, -7);
  EXPECT_THAT(Play(Floor() + kTableTop, player), RigNeverMoved());
}

TEST(Crouch, WorksAlongAWallAndForRealSteps) {
  const std::string wall = Box({0.2, 0, 5}, {0.4, 3, -9});
  EXPECT_LT(
      Play(Floor() + Ceiling(1.3) + wall, Standing().Stick(0.6, 0.8, Seconds(3))).End().feet.z,
      -4.5);
  const auto run =
      Play(Floor() + Ceiling(1.4), Standing().Step({0, 0, -3}, Seconds(3)).Wait(Seconds(1)));
  EXPECT_THAT(run.End().head.position, Near({0, 1.28, -3}, 0.01));
}

TEST(Crouch, AGapUnderTheLeastHeightBlocksWithoutLoweringTheView) {
  const auto run = Play(Floor() + Ceiling(0.79), Standing().Stick(0, 1, Seconds(3)));
  EXPECT_THAT(run.End().feet, Near({0, 0, -2 + kRadius}));
  EXPECT_EQ(run.Count(EventType::kCrouched), 0);
  EXPECT_GT(Play(Floor() + Ceiling(0.79), Standing().Duck(0.4, Seconds(1)).Stick(0, 1, Seconds(3)))
                .End()
                .feet.z,
            -2);
}

TEST(Crouch, ReallyDuckingMakesTheBodyShorter) {
  const Settings off = {"pawn.forced_crouch=false"};
  EXPECT_NEAR(Play(Floor() + Ceiling(1.2), Standing().Stick(0, 1, Seconds(3)), off).End().feet.z,
              -2 + kRadius, 1e-6);
  const auto run =
      Play(Floor() + Ceiling(1.2), Standing().Duck(1, Seconds(1)).Stick(0, 1, Seconds(3)));
  EXPECT_THAT(run.End().head.position, Near({0, 1, -6}));
  EXPECT_EQ(run.Count(EventType::kCrouched), 0);
}

// The floor ends at z = -1, and goes on that much lower.
std::string Ledge(double drop) {
  return Box({-9, -9, -1}, {9, 0, 9}) + Box({-9, -9, -30}, {9, -drop, -1});
}

TEST(EdgeGuard, StopsTheFeetAtADropAtAnySpeedAndSlidesAlongIt) {
  const auto run = Play(Ledge(0.61), Standing().Stick(0.6, 0.8, Seconds(3)));
  EXPECT_THAT(run.End().feet, Near({3.6, 0, -1}, 0.002));
  EXPECT_THAT(run, Always(Mode::kWalking));
  EXPECT_EQ(run.Count(EventType::kEdgeGuarded), 1);
  for (const char* speed : {"pawn.walk_speed=0.5", "pawn.walk_speed=50"}) {
    const auto straight = Play(Ledge(5), Standing().Stick(0, 1, Seconds(4)), {speed});
    EXPECT_THAT(straight.End().feet, Near({0, 0, -1}, 0.002));
    EXPECT_THAT(straight, AtRestFrom(2.5));
  }
}

TEST(EdgeGuard, HoldsInACornerAndOnARampsSide) {
  EXPECT_THAT(Play(Box({-1, -1, -1}, {1, 0, 1}), Standing().Stick(0.6, 0.8, Seconds(3))).End().feet,
              Near({1, 0, -1}, 0.002));
  const auto run =
      Play(Floor() + Slope(30), Standing().Stick(0, 1, Seconds(2)).Stick(1, 0, Seconds(4)));
  EXPECT_NEAR(run.End().feet.x, 5, 0.003);
  EXPECT_THAT(run, Always(Mode::kWalking));
}

TEST(EdgeGuard, RealStepsLeanOverTheEdgeAndDoNotGoOver) {
  const auto run = Play(
      Ledge(5),
      Standing().Step({0, 0, -1.5}, Seconds(1.5)).Step({0, 0, -1}, Seconds(1)).Wait(Seconds(1)));
  EXPECT_THAT(run.At(1.5).head.position, Near({0, 1.7, -1.5}));
  EXPECT_THAT(run.End().feet, Near({0, 0, -1}, 0.002));
  EXPECT_THAT(run.End().head.position, Near({0, 1.7, -1.6}, 0.002));
}

TEST(EdgeGuard, LetsOneOffALowLedgeAcrossACrackAndOffByJumping) {
  EXPECT_NEAR(Play(Ledge(0.59), Standing().Stick(0, 1, Seconds(2))).End().feet.y, -0.59, 1e-6);
  const std::string crack = Box({-9, -1, -1}, {9, 0, 9}) + Box({-9, -1, -9}, {9, 0, -1.15});
  EXPECT_THAT(Play(crack, Standing().Stick(0, 1, Seconds(2))).End().feet, Near({0, 0, -4}));
  const auto run = Play(
      Ledge(3),
      Standing().HoldStick(kLeft, 0, 1).Wait(Seconds(1)).Press(kRight, kPrimary).Wait(Seconds(2)));
  EXPECT_NEAR(run.End().feet.y, -3, 1e-6);
}

TEST(EdgeGuard, ASteepSlopeIsADropAndTheSettingTurnsItOff) {
  const std::string cliff =
      Box({-9, -9, -1}, {9, 0, 9}) +
      "actors { ramp: [18, 6, 3] position: [0, -3, -2.5] rotation: [0, 180, 0] }";
  EXPECT_THAT(Play(cliff, Standing().Stick(0, 1, Seconds(2))).End().feet, Near({0, 0, -1}, 0.002));
  const auto run = Play(Ledge(3), Standing().Stick(0, 1, Seconds(2)), {"pawn.edge_guard=false"});
  EXPECT_NEAR(run.End().feet.y, -3, 1e-6);
  EXPECT_EQ(run.Count(EventType::kLanded), 1);
}

}  // namespace
}  // namespace playspace::test
