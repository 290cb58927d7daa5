#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

class Audit : public testing::Test {
 protected:
  RunSummary Run(const std::string& level, const Script& player, const std::string& expect = "") {
    scratch_.Write("level.txtpb", level + "spawns {}");
    EXPECT_TRUE(player.Save(scratch_ / "in.psrec"));
    scratch_.Write("case.txtpb", "scene: 'level.txtpb' input: 'in.psrec'\n" + expect);
    return Must(RunCase(scratch_.path()));
  }
  static Comfort Of(const RunSummary& run, const std::string& cause) {
    for (const Comfort& comfort : run.comfort) {
      if (comfort.cause == cause) return comfort;
    }
    return {};
  }

  Scratch scratch_;
};

// The head stops 0.1 m before the wall, after 0.4 m, and the player walks on for 0.6 m at 0.5 m/s.
Script IntoTheWall() { return Standing().Step({0, 0, -1}, Seconds(2)).Wait(Seconds(1)); }

TEST_F(Audit, WhatThePlayerMadeOrAskedForIsNotCounted) {
  const Script player = Standing()
                            .Stick(0, 1, Seconds(1))
                            .SnapTurn(kRight)
                            .Press(kRight, kPrimary)
                            .Wait(Seconds(1))
                            .Duck(1, Seconds(1))
                            .Submit(Teleport{0, {3, 0, 3}})
                            .Wait(Seconds(1));
  EXPECT_THAT(Run(Floor(), player).comfort, testing::IsEmpty());
}

TEST_F(Audit, PushBackIsTheWayWalkedIntoAWall) {
  const Comfort pushed = Of(Run(Floor() + WallAt(-0.5), IntoTheWall()), "push_back");
  EXPECT_NEAR(pushed.translation.total, 0.6, 1e-4);
  EXPECT_NEAR(pushed.translation.peak, 0.5, 1e-3);
  // It starts once and stops once, within a tick.
  EXPECT_NEAR(pushed.acceleration.total, 1, 0.01);
  EXPECT_NEAR(pushed.acceleration.peak, 0.5 / kTick, 0.1);
  EXPECT_EQ(pushed.rotation.total, 0);
  ASSERT_EQ(pushed.worst.size(), 1U);
  EXPECT_THAT(pushed.worst[0].tick, testing::AllOf(testing::Ge(72), testing::Le(180)));
}

TEST_F(Audit, AForcedCrouchGoesDownAndUpAgain) {
  // The eyes stay the head's radius and 2 cm under the roof.
  const RunSummary run = Run(Floor() + Box({-2, 1.5, -4}, {2, 2, -2}),
                             Standing().Stick(0, 1, Seconds(4)).Wait(Seconds(2)));
  EXPECT_NEAR(Of(run, "forced_crouch").translation.total, 2 * (1.7 - 1.38), 0.01);
  EXPECT_EQ(Of(run, "all").translation.total, Of(run, "forced_crouch").translation.total);
}

TEST_F(Audit, AForcedCrouchStartsAndStopsNoHarderThanItsSetting) {
  const auto peak = [&](const std::string& settings, double roof) {
    const RunSummary run = Run(settings + Floor() + Box({-2, roof, -4}, {2, 2, -2}),
                               Standing().Stick(0, 1, Seconds(4)).Wait(Seconds(2)));
    return Of(run, "forced_crouch").acceleration.peak;
  };
  for (const double roof : {1.05, 1.3, 1.7}) {
    EXPECT_NEAR(peak("", roof), 15, 0.1) << roof;
    EXPECT_NEAR(peak("pawn { crouch_acceleration: 6 }", roof), 6, 0.1) << roof;
  }
  EXPECT_NEAR(peak("revision: 1 ", 1.05), 2.5 / kTick, 0.1);
}

TEST_F(Audit, StepSmoothingIsAtMostTheStep) {
  const RunSummary run =
      Run(Floor() + Box({-2, 0, -9}, {2, 0.3, -1}), Standing().Stick(0, 1, Seconds(2)));
  // Rolling over the edge, the last 0.2 * sin 45 m of the way follows the slope, and is asked for.
  EXPECT_THAT(Of(run, "step_smoothing").translation.total,
              testing::AllOf(testing::Gt(0.3 - kRadius), testing::Le(0.3)));
}

TEST_F(Audit, ATiltIsItsAngleAtTheRateThatIsSet) {
  const Script player =
      Standing().Submit(SetGravity{{0, -9.81 * Cos(Radians(30)), 9.81 / 2}}).Wait(Seconds(1));
  const Comfort tilt = Of(Run(Floor(), player), "tilt");
  EXPECT_NEAR(tilt.rotation.total, 30, 1e-6);
  EXPECT_NEAR(tilt.rotation.peak, 90, 1e-6);
}

TEST_F(Audit, ABudgetHoldsForItsCauseAndItsRange) {
  const auto unmet = [&](const std::string& expectation) {
    return Run(Floor() + WallAt(-0.5), IntoTheWall(), "expect {" + expectation + "}")
        .unmet_expectations;
  };
  EXPECT_THAT(unmet("comfort { total_translation: 0.61 peak_translation: 0.51 }"),
              testing::IsEmpty());
  EXPECT_THAT(unmet("comfort { cause: TILT total_translation: 0 }"), testing::IsEmpty());
  EXPECT_THAT(unmet("to: 0.7 comfort { total_translation: 0 }"), testing::IsEmpty());
  EXPECT_THAT(unmet("comfort { cause: PUSH_BACK total_translation: 0.5 }").at(0).text,
              Mentions("total_translation (push_back) is 0.6, over the budget of 0.5"));
  scratch_.Write("case.txtpb", "scene: 'level.txtpb' input: 'in.psrec' expect { comfort {} }");
  EXPECT_THAT(ErrorOf(RunCase(scratch_.path())), Mentions("sets no limit"));
}

}  // namespace
}  // namespace playspace::test
