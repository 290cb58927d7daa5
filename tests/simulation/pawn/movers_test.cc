#include "support/items.h"
#include "support/play.h"

namespace playspace::test {
namespace {

TEST(Movers, ALiftAtThreeMetresASecondKeepsThePawnGrounded) {
  const std::string lift =
      Box({-1, -0.2, -1}, {1, 0, 1},
          "path { keys {} keys { time: 2 position: [0, 5.9, 0] } repeat: PING_PONG }");
  const auto run = Play(lift, Standing().Wait(Seconds(8)));
  for (const PlayerView& tick : run.ticks) {
    ASSERT_TRUE(tick.grounded);
    ASSERT_NEAR(tick.head.position.y - tick.feet.y, 1.7, 1e-6);
  }
  EXPECT_THAT(run.At(1).feet, Near({0, 3, 0}));
  EXPECT_THAT(run.At(3.5).feet, Near({0, 1.5, 0}));
  EXPECT_THAT(run.At(3.5).body_velocity.linear, Near({0, -3, 0}));
}

TEST(Movers, TenMinutesOnATurntableSlipUnderAMillimetre) {
  const std::string table =
      Box({-5, -1, -5}, {5, 0, 5}, "path { keys {} keys { time: 7 rotation: [0, 360, 0] } }");
  const auto run =
      Play(table + "spawns { position: [3, 0, 0] }", Script(30).Stand(1.7).Wait(Seconds(600)));
  const Quat turned = Yaw(2 * kPi * 600 / 7);
  EXPECT_THAT(run.End().feet, Near(ToPublic(turned * Vec3(3, 0, 0)), 1e-6));
  EXPECT_THAT(Forward(run.End().head), Near(ToPublic(turned * Vec3(0, 0, -1)), 1e-6));
  EXPECT_THAT(run.End().body_velocity.angular, Near({0, 2 * kPi / 7, 0}));
}

TEST(Movers, PosesFromTheHostCarryThePawnAsItWalks) {
  Script player = Standing().HoldStick(kLeft, 0, 1);
  for (int tick = 1; tick <= 90; ++tick)
    player.Submit(MoveActor{"floor", {{tick * kTick, -0.5 - tick * kTick, 0}}}).Wait({});
  const auto run = Play(Floor(), player);
  EXPECT_THAT(run.End().feet, Near({1, -1, -2}));
  EXPECT_THAT(run, Always(Mode::kWalking));
}

TEST(Movers, AFloorThatCarriesThePawnAtAWallSlipsFromUnderIt) {
  const auto run =
      Play(Floor("path { keys {} keys { time: 10 position: [0, -0.5, -10] } }") + WallAt(-1),
           Standing().Wait(Seconds(3)));
  EXPECT_THAT(run.End().feet, Near({0, 0, -1 + kRadius}));
}

TEST(Movers, AMovingWallPushesThePawnAlong) {
  const std::string wall =
      Box({-2, 0, 1}, {2, 3, 1.2},
          "path { keys {} keys { time: 4 position: [0, 1.5, -2.9] } repeat: ONCE }");
  const auto run = Play(Floor() + wall, Standing().Wait(Seconds(5)));
  EXPECT_THAT(run.End().feet, Near({0, 0, -3 - kRadius}, 1e-3));
  EXPECT_EQ(run.Count(EventType::kSqueezed), 0);
}

TEST(Movers, AThinWallSweepsThePawnAlongAtAnySpeed) {
  for (const double speed : {20.0, 60.0, 200.0}) {
    const std::string wall = Box({-2, 0, 1}, {2, 3, 1.01},
                                 "path { keys {} keys { position: [0, 1.5, -19.995] time: " +
                                     std::to_string(21 / speed) + " } repeat: ONCE }");
    const auto run = Play(Floor() + wall, Standing().Wait(Seconds(1.5)));
    EXPECT_THAT(run.End().feet, Near({0, 0, -20 - kRadius}, 1e-3)) << speed;
  }
}

TEST(Movers, AnEasedPathComesToRestAtEachKeyAndKeepsItsCargo) {
  const auto slide_of = [](const std::string& ease) {
    const ItemRun run(Box({-5, -1, -5}, {5, 0, 5},
                          "path { keys {} keys { time: 3 position: [6, -0.5, 0] } "
                          "repeat: ONCE " +
                              ease + " }") +
                          Boxes("crate", {0.4, 0.4, 0.4}, {{0, 0.2, -3}}),
                      Standing().Wait(Seconds(4)));
    EXPECT_NEAR(run.PlayerAt(1.5).feet.x, 3, 1e-6);
    EXPECT_NEAR(run.PlayerAt(1.5).body_velocity.linear.x, ease.empty() ? 2 : 3, 0.01);
    return std::fabs(run.Position("crate0").x - 6);
  };
  EXPECT_GT(slide_of(""), 0.3);
  EXPECT_LT(slide_of("ease: true"), 0.005);  // 6 d / t² is 4 m/s², and friction holds 5.9.
}

TEST(Movers, ASqueezeRaisesAnEventAndNeverPushesThroughAWall) {
  for (const char* speed : {"time: 4", "time: 0.5"}) {
    const std::string press =
        Box({-1, 0, 1}, {1, 3, 3},
            std::string("name: 'press' path { keys {} keys { position: [0, 1.5, 0] ") + speed +
                " } repeat: ONCE }");
    const auto run =
        Play(Floor() + Box({-20, 0, -1}, {20, 9, -1.001}) + press, Standing().Wait(Seconds(5)));
    ASSERT_GE(run.Count(EventType::kSqueezed), 1);
    EXPECT_EQ(run.Events(EventType::kSqueezed)[0].actor, "press");
    EXPECT_GE(run.Count(EventType::kFreed), 1);
    for (const PlayerView& tick : run.ticks) ASSERT_GE(tick.feet.z, -1 + kRadius - 1e-4);
  }
}

TEST(Movers, APlateThatGetsPastThePawnInOneTickStillSqueezesIt) {
  for (const double speed : {30.0, 200.0}) {
    const std::string plate =
        Box({-9, 0, 1}, {9, 3, 1.01},
            "name: 'plate' path { keys {} keys { position: [0, 1.5, -0.9] time: " +
                std::to_string(1.905 / speed) + " } repeat: ONCE }");
    const auto run = Play(Floor() + WallAt(-1) + plate, Standing().Wait(Seconds(1)));
    ASSERT_EQ(run.Count(EventType::kSqueezed), 1) << speed;
    EXPECT_EQ(run.Events(EventType::kSqueezed)[0].actor, "plate");
    EXPECT_GE(run.End().feet.z, -1 + kRadius - 1e-4);
  }
}

TEST(Movers, ACeilingThatComesDownCrouchesThePawnFirst) {
  const std::string ceiling =
      Box({-1, 2, -1}, {1, 3, 1},
          "path { keys {} keys { time: 2 position: [0, 0.5, 0] } repeat: ONCE }");
  const auto run = Play(Floor() + ceiling, Standing().Wait(Seconds(3)));
  EXPECT_THAT(run.At(1).head.position, Near({0, 1 - kHeadRadius, 0}, 0.021));
  EXPECT_NEAR(run.Events(EventType::kSqueezed).at(0).time, 1.2, 2 * kTick);
  for (const PlayerView& tick : run.ticks) ASSERT_GE(tick.feet.y, -1e-4);
}

TEST(Geometry, AddedMovedAndRemovedWhileRunningIsFelt) {
  Script player = Standing()
                      .Submit(AddActor{"gate", {.size = {4, 4, 0.2}}, {{0, 2, -1.1}}})
                      .Stick(0, 1, Seconds(1));
  player.Submit(MoveActor{"gate", {{0, 2, -2.1}}})
      .Stick(0, 1, Seconds(1))
      .Submit(RemoveActor{"gate"})
      .Stick(0, 1, Seconds(1));
  const auto run = Play(Floor(), player.Submit(RemoveActor{"floor"}).Wait(Seconds(0.5)));
  EXPECT_THAT(run.At(1).feet, Near({0, 0, -0.8}));
  EXPECT_THAT(run.At(2).feet, Near({0, 0, -1.8}));
  EXPECT_THAT(run.At(3).feet, Near({0, 0, -3.8}));
  EXPECT_EQ(run.End().mode, Mode::kFalling);
}

TEST(Geometry, AddedOnTopOfThePawnIsReportedAndLeft) {
  for (const double offset : {0.0, 1.6}) {
    const auto run =
        Play(Floor(), Standing()
                          .Submit(AddActor{"block", {.size = {3, 6, 3}}, {{offset, 2, 0}}})
                          .Wait(Seconds(0.6)));
    EXPECT_EQ(run.Events(EventType::kOverlapped).at(0).actor, "block");
    EXPECT_GE(std::max(std::fabs(run.End().feet.x - offset), std::fabs(run.End().feet.z)),
              1.5 + kRadius - 1e-4);
    EXPECT_NEAR(run.End().feet.y, 0, 1e-6);
  }
}

}  // namespace
}  // namespace playspace::test
