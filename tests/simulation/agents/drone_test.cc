#include <fmt/format.h>

#include "simulation/agents/drone.h"

#include "simulation/math/random.h"
#include "support/files.h"
#include "support/items.h"
#include "support/watch.h"

namespace playspace::test {
namespace {

using Flown = Watch<DroneView>;

const std::string kNoBob = " bob_height: 0 flutter_height: 0 ";

std::string Flyer(const Vector3& position, const std::string& more = "") {
  return fmt::format("drones {{ name: 'bee' position: {} {} }}\n", ListText(position), more);
}

DroneView Bee(const World& world) { return *world.Drone("bee"); }

Flown Followed(const std::string& text, const Script& script, const Settings& settings = {}) {
  return {MakeScene(Floor() + text, settings), script.inputs(), Bee};
}

Vec3 Plan(const Vector3& v) { return {v.x, 0, v.z}; }
double GapAt(const Flown& run, std::size_t tick) {
  return (Plan(run.ticks[tick].pose.position) - Plan(run.players[tick].feet)).norm();
}
double LastGap(const Flown& run) { return GapAt(run, run.ticks.size() - 1); }

// Near, and on the same side of every wall.
void ExpectArrived(const Flown& run) {
  EXPECT_LT(LastGap(run), 1.51);
  const Vector3 from = run.ticks.back().pose.position;
  const Vector3 sight = ToPublic(ToVec3(run.players.back().head.position) - ToVec3(from));
  EXPECT_FALSE(Must(run.world.Cast({.from = {from}, .move = sight})))
      << testing::PrintToString(from);
}

// Of the level acceleration at right angles to the way that it flies. Under a millimetre per second
// squared is rounding.
double SignChangesPerSecond(const Flown& run) {
  int changes = 0;
  int flying = 0;
  double last = 0;
  for (std::size_t i = 1; i < run.ticks.size(); ++i) {
    const Vec3 velocity = Plan(run.ticks[i - 1].velocity);
    if (velocity.norm() < 0.05) continue;
    ++flying;
    const double sideways =
        velocity.normalized().cross(Plan(run.ticks[i].velocity) - velocity).y() *
        run.scene.tick_rate();
    if (std::fabs(sideways) < 1e-3) continue;
    changes += sideways * last < 0 ? 1 : 0;
    last = sideways;
  }
  return changes * run.scene.tick_rate() / static_cast<double>(flying);
}

TEST(Drone, AtAnyTopSpeedItStopsHalfWayIntoItsStopDistance) {
  for (const double speed : {0.5, 4.0, 12.0, 50.0}) {
    const auto run = Followed(Flyer({0, 1.6, 6}, fmt::format("top_speed: {}", speed)),
                              Standing().Wait(Seconds(8 / speed + 0.1)));
    const double acceleration = speed * speed / (2 * 1.5);
    EXPECT_NEAR(-run.ticks[1].velocity.z, std::min(speed, 2 * kTick * acceleration), 1e-9);
    EXPECT_NEAR(LastGap(run), 0.75, 0.011) << speed;
    EXPECT_THAT(run.ticks.back().velocity, Near({0, 0, 0}, 0.02));
  }
}

TEST(Drone, WithFollowingOffItBrakesTwiceAsHardAsItAccelerates) {
  const auto run =
      Followed(Flyer({0, 1.6, 50}, "top_speed: 3"),
               Standing().Wait(Seconds(2)).Submit(FollowPlayer{"bee", 0, false}).Wait(Seconds(1)));
  EXPECT_NEAR(run.At(2).velocity.z, -3, 1e-9);
  EXPECT_NEAR(run.At(2.2).velocity.z, -3 + 2 * 3 * 0.2, 1e-9);
  EXPECT_EQ(run.At(2.6).velocity.z, 0);
}

TEST(Drone, ItAimsAndFacesAheadOfAPlayerWhoCrosses) {
  const Script player = Standing().Stick(1, 0, Seconds(4));
  for (const double fraction : {0.0, 0.5}) {
    const auto run =
        Followed(Flyer({0, 1.6, 90}, fmt::format("anticipation: {}", fraction)), player);
    const DroneView& bee = run.ticks.back();
    const Vec3 aim = ((Plan(run.players.back().feet) - Plan(bee.pose.position)).normalized() * 4 +
                      Vec3(2, 0, 0) * fraction)
                         .normalized();
    EXPECT_THAT(ToPublic(Plan(bee.velocity).normalized()), Near(ToPublic(aim), 0.001));
    EXPECT_THAT(ToPublic(Plan(Forward(bee.pose)).normalized()), Near(ToPublic(aim), 0.02));
  }
}

TEST(Drone, BehindASteadyWalkerItSettlesAndDoesNotSurge) {
  const auto run = Followed(Flyer({0, 1.6, 3}), Standing().Stick(0, 1, Seconds(12)));
  for (std::size_t tick = 8 * 90; tick < run.ticks.size(); ++tick)
    ASSERT_NEAR(run.ticks[tick].velocity.z, -2, 0.1);
}

TEST(Drone, ItKeepsItsHeightOverTerrainAndRisesBeforeAStep) {
  const auto run = Followed(
      Flyer({0, 1.6, 12}, kNoBob) + Box({-9, 0, -9}, {9, 1, 5}) + "spawns { position: [0, 1, 0] }",
      Standing().Wait(Seconds(6)));
  const auto at_edge = std::find_if(run.ticks.begin(), run.ticks.end(),
                                    [](const DroneView& bee) { return bee.pose.position.z < 5; });
  EXPECT_NEAR(run.At(1).pose.position.y, 1.6, 1e-9);
  EXPECT_GT(at_edge->pose.position.y, 2);
  EXPECT_NEAR(run.ticks.back().pose.position.y, 2.6, 1e-3);
}

TEST(Drone, IndoorsTheCeilingIsNotTerrain) {
  const auto under = [](double ceiling) {
    return Followed(Flyer({0, 1, 6}, kNoBob) + Box({-9, ceiling, -9}, {9, ceiling + 0.1, 9}),
                    Standing().Wait(Seconds(5)))
        .ticks.back()
        .pose.position.y;
  };
  EXPECT_NEAR(under(2.1), 1.6, 1e-3);
  EXPECT_NEAR(under(1.5), 1.5 - 0.15 - kDroneClearance, 1e-3);
}

TEST(Drone, ItsBobIsTheSumOfTwoSines) {
  const auto run = Followed(Flyer({0, 1.6, 1}), Standing().Wait(Seconds(5)));
  for (std::size_t tick = 0; tick < run.ticks.size(); ++tick) {
    const double angle = 2 * kPi * static_cast<double>(tick) * kTick;
    ASSERT_NEAR(run.ticks[tick].pose.position.y,
                1.6 + 0.04 * std::sin(angle / 2.3) + 0.015 * std::sin(angle / 0.9), 1e-9);
  }
}

TEST(Drone, ItBanksWithItsYawAndPitchesWithItsSpeed) {
  const auto run = Followed(Flyer({30, 1.6, 0}), Standing().Wait(Seconds(5)));
  const auto yaw = [&](std::size_t tick) { return Heading(ToVec3(Forward(run.ticks[tick].pose))); };
  for (std::size_t tick = 1; tick < run.ticks.size(); ++tick) {
    const Pose pose = ToPose(run.ticks[tick].pose);
    ASSERT_NEAR(std::atan2(pose.Right().y(), pose.Up().y()),
                0.15 * (yaw(tick) - yaw(tick - 1)) / kTick, 1e-6);
    ASSERT_NEAR(std::asin(-pose.Forward().y()),
                Radians(15) * Plan(run.ticks[tick].velocity).norm() / 4, 1e-6);
    ASSERT_LT(std::fabs(yaw(tick) - yaw(tick - 1)), Radians(2));
  }
  EXPECT_NEAR(yaw(run.ticks.size() - 1), kPi / 2, 1e-3);
}

TEST(Drone, VeryNearItStopsTurning) {
  EXPECT_THAT(
      Forward(Followed(Flyer({0.3, 1.6, 0}, "head_clearance: 0"), Standing().Wait(Seconds(3)))
                  .ticks.back()
                  .pose),
      Near({0, 0, -1}));
  EXPECT_THAT(
      Forward(Followed(Flyer({0.5, 1.6, 0}), Standing().Wait(Seconds(3))).ticks.back().pose),
      Near({-1, 0, 0}, 1e-3));
}

TEST(Drone, ItsPathIsTheSameAtEveryTickRate) {
  Script player =
      Script(360).Stand(1.7).Stick(0, 1, Seconds(4)).Stick(1, 0, Seconds(3)).Wait(Seconds(2));
  player.Stick(-0.6, -0.8, Seconds(4)).Step({1, 0, 0}, Seconds(1)).Wait(Seconds(2));
  std::vector<Flown> runs;
  for (const int rate : {72, 90, 120})
    runs.push_back(Followed(Flyer({5, 1, 5}), player, {fmt::format("tick_rate={}", rate)}));
  double farthest = 0;
  for (int sixth = 0; sixth <= 16 * 6; ++sixth) {
    for (std::size_t i = 0; i < runs.size(); ++i) {
      farthest = std::max(farthest, Distance(runs[i].At(sixth / 6.0).pose.position,
                                             runs[(i + 1) % 3].At(sixth / 6.0).pose.position));
    }
  }
  RecordProperty("metres", fmt::to_string(farthest));
  EXPECT_LT(farthest, 0.05);
}

std::string Pillars(std::uint64_t seed) {
  Random random(seed);
  std::string text = Box({-30, 4, -10}, {30, 4.1, 60});
  for (int row = 1; row < 16; ++row) {
    for (int column = -4; column <= 4; ++column) {
      const double x = 2.5 * column + random.Between(-0.6, 0.6);
      const double z = 2.5 * row + random.Between(-0.6, 0.6);
      text += Box({x - 0.35, 0, z - 0.35}, {x + 0.35, 4, z + 0.35});
    }
  }
  return text;
}

// The invariants say that it never enters one.
TEST(Drone, AmongPillarsItCommitsToAWayRound) {
  double most = 0;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    const auto run = Followed(Pillars(seed) + Flyer({static_cast<double>(seed) - 4, 1.6, 42}),
                              Standing().Wait(Seconds(25)));
    EXPECT_GE(run.Ticks(EventType::kDroneBlocked).size(), 1U) << seed;
    ExpectArrived(run);
    most = std::max(most, SignChangesPerSecond(run));
  }
  RecordProperty("sign_changes_per_second", fmt::to_string(most));
  EXPECT_LT(most, 2);
}

// Under a ceiling, with its closed end toward the player.
std::string Trap(double half_width, double depth) {
  return Box({-30, 3, -30}, {30, 3.1, 30}) + Box({-half_width, 0, 3.9}, {half_width, 3, 4}) +
         Box({-half_width - 0.1, 0, 3.9}, {-half_width, 3, 4 + depth}) +
         Box({half_width, 0, 3.9}, {half_width + 0.1, 3, 4 + depth});
}

TEST(Drone, ItGetsOutOfAUShapedTrap) {
  for (const auto& [half_width, depth] : {std::pair{0.6, 3.0}, {2.0, 4.0}, {4.0, 8.0}}) {
    SCOPED_TRACE(half_width);
    ExpectArrived(
        Followed(Trap(half_width, depth) + Flyer({0.1, 1.6, 5}), Standing().Wait(Seconds(20))));
  }
}

// Along x, at z = -2, with a door 0.8 m wide and 2 m high.
std::string WallWithDoor(double x) {
  return Box({-40, 0, -2.1}, {x - 0.4, 3, -2}) + Box({x + 0.4, 0, -2.1}, {40, 3, -2}) +
         Box({x - 0.4, 2, -2.1}, {x + 0.4, 3, -2}) + Box({-40, 3, -40}, {40, 3.1, 40});
}

TEST(Drone, ItGoesThroughADoorwayAfterThePlayer) {
  for (const double top_speed : {0.8, 4.0}) {
    for (const double door : {2.0, 10.0}) {
      SCOPED_TRACE(fmt::format("{} m/s, door at {}", top_speed, door));
      Script player = Standing()
                          .Stick(1, 0, Seconds(door / 2))
                          .Stick(0, 1, Seconds(1.5))
                          .Stick(-1, 0, Seconds(door / 2 + 1));
      ExpectArrived(Followed(
          WallWithDoor(door) + Flyer({-1, 1.6, 1}, fmt::format("top_speed: {}", top_speed)),
          player.Wait(Seconds(40 / top_speed + 5))));
    }
  }
}

TEST(Drone, ItFindsAWayThatIsOnlyUpward) {
  const std::string wall = Box({-100, 0, 2.9}, {100, 4, 3});
  ExpectArrived(Followed(wall + Flyer({0, 1.6, 8}), Standing().Wait(Seconds(12))));
}

const std::string kCell = Box({-1, 0, 2.9}, {1, 3, 3}, "name: 'door'") +
                          Box({-1, 0, 5}, {1, 3, 5.1}) + Box({-1.1, 0, 3}, {-1, 3, 5}) +
                          Box({1, 0, 3}, {1.1, 3, 5}) + Box({-1, 3, 3}, {1, 3.1, 5});

TEST(Drone, ShutInItSaysSoAndComesOnceTheDoorOpens) {
  const auto run =
      Followed(kCell + Flyer({0, 1.6, 4}),
               Standing().Wait(Seconds(3)).Submit(RemoveActor{"door"}).Wait(Seconds(4)));
  EXPECT_GE(run.Ticks(EventType::kDroneLost).size(), 1U);
  ExpectArrived(run);
}

TEST(Drone, AMoverPushesItAsideAndASolidThatSwallowsItSendsItBack) {
  const std::string ram =
      "actors { box: [4, 4, 1] path { repeat: ONCE keys { position: [0, 2, 8] } keys { time: 1 "
      "position: [0, 2, 4] } } }";
  EXPECT_NEAR(Followed(ram + Flyer({0, 1.6, 5}, "follows: false"), Standing().Wait(Seconds(2)))
                  .ticks.back()
                  .pose.position.z,
              3.35, 1e-3);
  const auto run = Followed(
      Flyer({0, 1.6, 30}),
      Standing().Submit(AddActor{"rock", {.size = {9, 9, 9}}, {{0, 0, 30}}}).Wait(Seconds(1)));
  EXPECT_THAT(run.Ticks(EventType::kDroneReturned), testing::ElementsAre(1));
  ExpectArrived(run);
}

TEST(Drone, EveryTransitionHappensAndIsInTheDocs) {
  std::set<std::string> changes;
  const FollowPlayer stop{"bee", 0, false};
  Script player = Standing()
                      .Wait(Seconds(0.5))
                      .Submit(stop)
                      .Wait({})
                      .Submit(FollowPlayer{"bee"})
                      .Wait(Seconds(0.5));
  player.Submit(RemoveActor{"door"})
      .Wait(Seconds(0.5))
      .Submit(stop)
      .Wait({})
      .Submit(FollowPlayer{"bee"})
      .Wait({});
  Followed(kCell + Flyer({0, 1.6, 4}), player).AddChanges(changes);
  const std::string trapped = Trap(0.6, 3) + Flyer({0, 1.6, 9});
  const auto whole = Followed(trapped, Standing().Wait(Seconds(10)));
  whole.AddChanges(changes);
  const auto detour =
      std::find_if(whole.ticks.begin(), whole.ticks.end(),
                   [](const DroneView& bee) { return bee.mode == DroneMode::kDetouring; });
  Followed(trapped, Standing()
                        .Wait(Seconds(static_cast<double>(detour - whole.ticks.begin()) * kTick))
                        .Submit(stop)
                        .Wait({}))
      .AddChanges(changes);
  changes.erase("idle blocked");  // Two changes in one tick.
  EXPECT_EQ(changes, ChangesIn(kDroneTransitions));
  ExpectDiagramIs("docs/agents.md", kDroneTransitions);
}

using DroneOnTheCorpus = CorpusTest;

TEST_F(DroneOnTheCorpus, ItFollowsRealWalking) {
  const std::vector<Input> walk = InputsOf(Recording("aframe-hand-pass.json"));
  const Flown run(MakeScene(Floor() + Flyer({0, 1.6, 0.6}, "stop_distance: 0.5")), walk, Bee);
  double walked = 0;
  double flown = 0;
  for (std::size_t tick = 90; tick < run.ticks.size(); ++tick) {
    ASSERT_LT(GapAt(run, tick), 1) << tick;
    walked = std::max(walked, Distance(run.players[tick].feet, run.players[90].feet));
    flown = std::max(
        flown, (Plan(run.ticks[tick].pose.position) - Plan(run.ticks[90].pose.position)).norm());
  }
  RecordProperty("walked", fmt::to_string(walked));
  EXPECT_GT(walked, 1);
  EXPECT_GT(flown, walked - 1);
}

}  // namespace
}  // namespace playspace::test
