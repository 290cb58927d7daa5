// The laws of friction and collision, and stacks at the sizes that users build.
#include <fmt/format.h>

#include "simulation/math/random.h"
#include "support/items.h"

namespace playspace::test {
namespace {

constexpr Vector3 kCubeSize{0.2, 0.2, 0.2};
const Settings kTickRates = {"tick_rate=30", "tick_rate=90", "tick_rate=240"};

Script Idling(double seconds) { return Standing().Wait(Seconds(seconds)); }

// A block on level ground under tilted gravity is a block on a slope.
TEST(Mechanics, ABlockHoldsBelowItsFrictionAngleAndSlidesByTheLawAbove) {
  for (const std::string& rate : kTickRates) {
    for (const double degrees : {20.0, 26.0, 28.0, 40.0}) {
      const double along = kGravity * Sin(Radians(degrees));
      const double into = kGravity * Cos(Radians(degrees));
      const std::string zone = fmt::format(
          "gravity_zones {{ position: [20, 0, 0] size: [30, 30, 30] rotation: [0, 0, {}] }}",
          degrees);
      const ItemRun run(
          Floor() + zone + Boxes("block", {0.4, 0.1, 0.4}, {{15, 0.05, 0}}, "friction: 0.5"),
          Idling(1.5), {rate});
      EXPECT_NEAR(run.End("block0").velocity.linear.x,
                  std::max(0.0, along - 0.5 * into) * run.world.time(), 0.1)
          << rate << " " << degrees;
      const double slid = std::max(0.0, along - 0.5 * into) * 1.5 * 1.5 / 2;
      EXPECT_NEAR(run.Position("block0").x, 15 + slid, 1e-3 + 0.06 * slid)
          << rate << " " << degrees;
    }
  }
}

TEST(Mechanics, ACollisionKeepsMomentumAndPartsByTheRestitution) {
  for (const char* shape : {"sphere: 0.1", "box: [0.2, 0.2, 0.2]"}) {
    for (const double bounce : {0.0, 0.5, 1.0}) {
      for (const double mass : {1.0, 4.0, 100.0}) {
        const std::string lively = fmt::format("restitution: {} ", bounce);
        const ItemRun run(
            Thing("a", shape, {3, 1, 0}, "velocity: [6, 0, 0]", lively + "mass: 2") +
                Thing("b", shape, {4, 1, 0}, "", lively + fmt::format("mass: {}", mass)),
            Idling(0.5), kWeightless);
        const double a = run.End("a").velocity.linear.x;
        const double b = run.End("b").velocity.linear.x;
        EXPECT_NEAR(2 * a + mass * b, 2 * 6, 1e-9);
        EXPECT_NEAR(b - a, 6 * bounce, 0.02) << shape << bounce << " " << mass;
        EXPECT_THAT(run.End("a").velocity.angular, Near({0, 0, 0}, 0.1)) << shape;
      }
    }
  }
}

TEST(Mechanics, AnImpulseOffCentreGivesSpeedAndSpin) {
  const ItemRun run(Thing("it", "box: [1, 0.1, 0.2]", {3, 1, 0}, "", "mass: 6"),
                    Idling(1).Submit(ItemImpulse{"it", {0, 0, 3}, Vector3{3.4, 1, 0}}).Wait({}),
                    kWeightless);
  EXPECT_THAT(run.End("it").velocity.linear, Near({0, 0, 3 / 6.0}, 1e-9));
  EXPECT_THAT(run.End("it").velocity.angular, Near({0, -3 * 0.4 / (6 * (1 + 0.04) / 12), 0}, 1e-9));
}

TEST(Stacks, ATowerOfTwentyStandsAndSleeps) {
  Random random(5);
  for (const std::string& rate : kTickRates) {
    std::vector<Vector3> places;
    places.reserve(20);
    for (int i = 0; i < 20; ++i)
      places.push_back(
          {3 + random.Between(-0.003, 0.003), 0.1 + 0.2 * i, random.Between(-0.003, 0.003)});
    const ItemRun run(Floor() + Boxes("box", kCubeSize, places), Idling(3), {rate});
    EXPECT_FALSE(run.At(0, "box0").asleep);
    EXPECT_THAT(run.Position("box19"), Near(places.back(), 0.01)) << rate;
    EXPECT_TRUE(run.End("box19").asleep) << rate;
  }
}

TEST(Stacks, ATowerThatIsKeptAwakeStandsAllTheSame) {
  std::vector<Vector3> places;
  places.reserve(20);
  for (int i = 0; i < 20; ++i)
    places.push_back({3 + 0.003 * (i % 3 - 1), 0.1 + 0.2 * i, 0.003 * (i % 2)});
  Script script = Standing();
  for (int i = 0; i < 25; ++i) script.Submit(SetGravity{{0, -kGravity, 0}}).Wait(Seconds(0.4));
  const ItemRun run(Floor() + Boxes("box", kCubeSize, places), script);
  EXPECT_FALSE(run.End("box19").asleep);
  EXPECT_THAT(run.Position("box19"), Near(places.back(), 0.01));
}

TEST(Stacks, AHundredKilogramsRestOnAThirdOfOne) {
  for (const std::string& rate : kTickRates) {
    for (const double drop : {0.0, 0.02}) {
      const ItemRun run(
          Floor() + Boxes("light", kCubeSize, {{3, 0.1, 0}}, "mass: 0.3") +
              Boxes("heavy", {0.4, 0.4, 0.4}, {{3.02, 0.4 + drop, 0.01}}, "mass: 100"),
          Idling(4), {rate});
      EXPECT_THAT(run.Position("heavy0"), Near({3.02, 0.4, 0.01}, 0.005 + drop)) << rate << drop;
      EXPECT_TRUE(run.End("heavy0").asleep) << rate << drop;
    }
  }
}

TEST(Stacks, APyramidSleepsWhereItWasBuiltAndWakesAsOne) {
  std::vector<Vector3> places;
  for (int row = 0; row < 14; ++row) {
    for (int i = 0; i < 14 - row; ++i)
      places.push_back({3 + 0.205 * (i + row / 2.0), 0.1 + 0.2 * row, 0});
  }
  const ItemRun run(Floor() + Boxes("box", kCubeSize, places),
                    Idling(1).Submit(ItemImpulse{"box0", {0.01, 0, 0}}).Wait(Seconds(1)));
  EXPECT_TRUE(run.At(0.7, "box104").asleep);
  EXPECT_FALSE(run.At(1.1, "box104").asleep);
  EXPECT_THAT(run.Position("box104"), Near(places.back(), 0.003));
}

TEST(Stacks, ABoxSlidesDownAGapOfItsOwnWidth) {
  const ItemRun run(Floor() +
                        Boxes("side", {0.4, 1, 0.4}, {{2.6, 0.5, 0}, {3.4, 0.5, 0}}, "mass: 200") +
                        Thing("it", "box: [0.4, 0.4, 0.4]", {3.0002, 0.9, 0},
                              "rotation: [0, 0, 0.05]", "mass: 20"),
                    Idling(1));
  EXPECT_NEAR(run.Position("it").y, 0.2, 1e-3);
}

TEST(Stacks, APileComesToRestAndRewindsExactlyOnTheWay) {
  Random random(2);
  std::string scene = Floor();
  for (int i = 0; i < 60; ++i) {
    const auto shapes =
        std::to_array({"box: [0.2, 0.2, 0.2]", "box: [0.3, 0.05, 0.1]", "box: [0.1, 0.25, 0.2]"});
    const Vector3 degrees{random.Between(0, 90), random.Between(0, 90), 0};
    scene += Thing(fmt::format("box{}", i), shapes[i % 3],
                   {3 + 0.4 * (i % 3), 0.2 + 0.1 * i, 0.4 * (i / 3 % 2)},
                   "rotation: " + ListText(degrees), fmt::format("mass: {}", 0.5 + i % 5));
  }
  const ItemRun run(scene, Idling(6));
  for (const auto& [name, ticks] : run.items) {
    EXPECT_TRUE(ticks.back().asleep) << name;
    EXPECT_GT(ticks.back().pose.position.y, 0.024) << name;
  }
  ExpectRewindsExactly(MakeScene(scene), Idling(2).inputs(), 41);
}

// In a pile this deep some box is wedged, and trembles.
TEST(LongStacks, APileOfTwoHundredSleeps) {
  for (const int seed : {1, 2, 3, 4}) {
    Random random(seed);
    std::string scene = Floor();
    for (int i = 0; i < 200; ++i) {
      const std::array cell = {i / 40, i % 8, i / 8 % 5};
      const Vector3 degrees{random.Between(0, 90), random.Between(0, 90), random.Between(0, 90)};
      scene += Thing(fmt::format("box{}", i), "box: [0.2, 0.2, 0.2]",
                     {5 + 0.37 * cell[0], 0.2 + 0.37 * cell[1], 0.37 * cell[2]},
                     "rotation: " + ListText(degrees));
    }
    World world(MakeScene(scene));
    ASSERT_TRUE(Replay(Idling(7).inputs(), world));
    for (const std::string& name : world.Items())
      ASSERT_TRUE(world.Item(name).value().asleep) << seed;
  }
}

TEST(Placing, WhatRestsOnSceneryByItselfStartsAsleepAndNothingElseDoes) {
  const auto starts_asleep = [](const std::string& things) {
    return World(MakeScene(Floor() + Box({4, 0, -1}, {5, 1, 1}) + things))
        .Item("it")
        .value()
        .asleep;
  };
  const std::string cube = "box: [0.2, 0.2, 0.2]";
  EXPECT_TRUE(starts_asleep(Thing("it", cube, {2, 0.1, 0}, "rotation: [0, 30, 0]")));
  EXPECT_TRUE(starts_asleep(Thing("it", "sphere: 0.1", {2, 0.1, 0})));
  EXPECT_TRUE(
      starts_asleep(Thing("it", "cylinder: 0.1 height: 0.4", {2, 0.1, 0}, "rotation: [90, 0, 0]")));
  EXPECT_TRUE(starts_asleep(Thing("it", cube, {4.02, 1.1, 0})));
  EXPECT_TRUE(starts_asleep(Thing("it", cube, {2, 0.1, 0}) + Thing("beside", cube, {2.2, 0.1, 0})));
  EXPECT_FALSE(starts_asleep(Thing("it", cube, {3.98, 1.1, 0})));
  EXPECT_FALSE(starts_asleep(Thing("it", cube, {2, 0.105, 0})));
  EXPECT_FALSE(starts_asleep(Thing("it", cube, {2, 0.09, 0})));
  EXPECT_FALSE(starts_asleep(Thing("it", cube, {2, 0.1, 0}, "velocity: [1, 0, 0]")));
  EXPECT_FALSE(starts_asleep(Thing("it", cube, {2, 0.1, 0}) + Thing("top", cube, {2, 0.3, 0})));

  const ItemRun put(Floor() + Thing("it", cube, {2, 1, 0}),
                    Idling(0.1).Submit(PutItem{"it", "", {{3, 0.1, 0}}}).Wait({}));
  EXPECT_TRUE(put.End("it").asleep);
}

TEST(Placing, AFloorHoldsACrateTheSameHoweverFinelyItIsCut) {
  constexpr std::uint32_t kCorners = 81;
  Triangles floor;
  for (std::uint32_t row = 0; row < kCorners; ++row) {
    for (std::uint32_t column = 0; column < kCorners; ++column) {
      floor.vertices.push_back({2 + column * 0.01, 0, row * 0.01});
      const std::uint32_t at = row * kCorners + column;
      if (row > 0 && column > 0)
        floor.indices.insert(floor.indices.end(),
                             {at, at - kCorners, at - 1, at - 1, at - kCorners, at - kCorners - 1});
    }
  }
  const std::string crate = Thing("it", "box: [0.3, 0.2, 0.3]", {2.25, 0.15, 0.4},
                                  "velocity: [1, 0, 0] rotation: [0, 20, 0]");
  World fine(*Scene::Build("spawns {} actors { mesh: 'floor' }" + crate, {{"floor", floor}}));
  ASSERT_TRUE(Replay(Idling(1).inputs(), fine));
  EXPECT_THAT(fine.Item("it").value().pose.position,
              Near(ItemRun(Floor() + crate, Idling(1)).Position("it"), 1e-3));
  EXPECT_TRUE(fine.Item("it").value().asleep);
}

TEST(Mechanics, AMarbleRollsAtItsSpeedWithoutSkidding) {
  const ItemRun run(Floor() + Thing("it", "sphere: 0.02", {2, 0.02, 0}, "velocity: [5, 0, 0]"),
                    Standing().Wait(Seconds(0.5)));
  const Velocity& velocity = run.End("it").velocity;
  EXPECT_GT(velocity.linear.x, 2.5);
  EXPECT_NEAR(-velocity.angular.z * 0.02, velocity.linear.x, 0.02 * velocity.linear.x);
}

}  // namespace
}  // namespace playspace::test
