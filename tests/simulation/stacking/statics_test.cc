// Loads and tipping points, against statics worked by hand.
#include <fmt/format.h>

#include "simulation/math/random.h"
#include "support/random_play.h"
#include "support/warehouse.h"

namespace playspace::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::FieldsAre;

// A box's edges are rounded by this much, so it tips that much inside them.
constexpr double kRounding = 0.003;

ItemRun Settled(const std::string& items, double seconds = 2) {
  return {Warehouse() + items, Standing().Wait(Seconds(seconds))};
}

std::string Plank(double y, double length = 3) {
  return Carton("plank", 6, {length, 0.04, 0.3}) + Put("plank", "plank", {0, y + 0.02, -3});
}
std::string Weight(double mass, double x, double y) {
  return Carton("weight", mass, {0.3, 0.3, 0.3}) + Put("weight", "weight", {x, y + 0.15, -3});
}

TEST(Statics, APlankOnTwoBoxesFollowsTheLeverRule) {
  for (const double x : {-1.3, -0.65, 0.0, 1.0}) {
    const ItemRun run =
        Settled(Put("left", "heavy", {-1.3, 0.2, -3}) + Put("right", "heavy", {1.3, 0.2, -3}) +
                Plank(0.4) + Weight(40, x, 0.44));
    EXPECT_NEAR(LoadOn(run, "left"), 3 + 40 * (1.3 - x) / 2.6, 0.02) << x;
    EXPECT_NEAR(LoadOn(run, "right"), 3 + 40 * (1.3 + x) / 2.6, 0.02) << x;
  }
}

TEST(Statics, ATableOnThreeLegsLoadsEachByItsPlace) {
  // The load is 0.2 m from the line of the two front legs, and the third is 0.8 m from that.
  const ItemRun run =
      Settled(Put("a", "heavy", {-0.6, 0.2, -3}) + Put("b", "heavy", {0.6, 0.2, -3}) +
              Put("c", "heavy", {0, 0.2, -3.8}) + Carton("top", 40, {2, 0.04, 1.8}) +
              Put("top", "top", {0, 0.42, -3.2}));
  EXPECT_NEAR(LoadOn(run, "c"), 10, 0.05);
  EXPECT_NEAR(LoadOn(run, "a"), 15, 0.05);
  EXPECT_NEAR(LoadOn(run, "a"), LoadOn(run, "b"), 0.005);
}

TEST(Statics, WhereItLeavesTheSharesOpenTheStifferSupportTakesMore) {
  const auto middle_load = [](const std::string& kind, const std::string& more = "") {
    return LoadOn(
        Settled(more + Put("a", "heavy", {-1, 0.2, -3}) + Put("b", "heavy", {1, 0.2, -3}) +
                Put("middle", kind, {0, 0.2, -3}) + Plank(0.4) + Weight(54, 0, 0.44)),
        "middle");
  };
  EXPECT_NEAR(middle_load("heavy"), 20, 0.05);
  EXPECT_NEAR(middle_load("post", Carton("post", 10, {0.2, 0.4, 0.4})), 60 / 5.0, 0.2);
  // It gives at 10 kg, and the others take the rest.
  EXPECT_NEAR(middle_load("weak"), 10, 0.01);
}

TEST(Statics, SceneryBearsItsShare) {
  const ItemRun bridge =
      Settled(Box({-1.5, 0, -4}, {-1.1, 0.4, -2}) + Put("right", "heavy", {1.3, 0.2, -3}) +
              Plank(0.4) + Weight(40, -0.65, 0.44));
  EXPECT_NEAR(LoadOn(bridge, "right"), 3 + 10, 0.1);
  EXPECT_THAT(bridge.world.Box("plank").value().rests_on,
              ElementsAre(FieldsAre("right", DoubleNear(13.0 / 46, 0.003))));

  // 0.02 m of its 0.6 m is on the carton, which is softer than the shelf.
  const ItemRun run =
      Settled(Box({-1, 0, -3.5}, {0.28, 0.4, -2.5}) + Carton("case", 24, {0.6, 0.25, 0.4}) +
              Put("case", "case", {0, 0.525, -3}) + Put("carton", "weak", {0.48, 0.2, -3}));
  EXPECT_LT(LoadOn(run, "carton"), 24 * 0.02 / 0.6);
  EXPECT_EQ(run.world.Box("carton").value().crush.y, 0);
}

TEST(Statics, ASymmetricStackHasSymmetricLoadsHoweverTheBoxWasLetGo) {
  const std::string scene =
      Warehouse() + Put("a", "light", {2.6, 0.3, 0}) + Put("b", "light", {3, 0.3, 0});
  for (int seed = 0; seed < Seeds(20); ++seed) {
    Random random(seed);
    Script player = Standing();
    const auto about = [&](double spread) { return random.Between(-spread, spread); };
    const Vector3 at{2.8 + about(0.06), 0.76 + about(0.02), about(0.06)};
    const Vector3 degrees{about(4), about(10), about(4)};
    Stack(player, "bridge", "long", at, ToVec3(degrees));
    const ItemRun run(scene, player.Wait(Seconds(1)), kStrong);
    ASSERT_EQ(run.End("bridge").parent.size(), 1U) << seed;
    EXPECT_NEAR(LoadOn(run, "a"), 6, 0.02) << seed;
    EXPECT_NEAR(LoadOn(run, "b"), 6, 0.02) << seed;
    EXPECT_THAT(run.Position("a"), Near({2.6, 0.3, 0}, 1e-3)) << seed;
  }
}

TEST(Statics, NothingBearsALoadAcrossAGap) {
  const ItemRun run =
      Settled(Put("a", "heavy", {-1, 0.2, -3}) + Put("b", "heavy", {1, 0.2, -3}) +
              Carton("low", 20, {0.4, 0.397, 0.4}) + Put("low", "low", {0, 0.1985, -3}) +
              Plank(0.4) + Weight(54, 0, 0.44));
  EXPECT_EQ(LoadOn(run, "low"), 0);
  EXPECT_NEAR(LoadOn(run, "a"), 30, 0.02);
}

TEST(Statics, ABoxThatGivesWayHandsItsLoadToTheNeighboursThatItSinksTo) {
  // They are 0.04 m lower: a fifth of the 0.2 m that it loses between 10 and 30 kg.
  const ItemRun run =
      Settled(Carton("low", 20, {0.4, 0.36, 0.4}) + Put("a", "low", {-1, 0.18, -3}) +
                  Put("b", "low", {1, 0.18, -3}) + Put("it", "weak", {0, 0.2, -3}) + Plank(0.4) +
                  Weight(54, 0, 0.44),
              4);
  EXPECT_NEAR(run.world.Box("it").value().crush.y, 0.2, 0.01);
  EXPECT_NEAR(LoadOn(run, "it"), 14, 0.2);
  EXPECT_NEAR(LoadOn(run, "a"), 23, 0.2);
  EXPECT_EQ(run.Count(EventType::kStackCrushed), 0);
  EXPECT_LT(run.Count(EventType::kStackLoadChanged), 10);
  EXPECT_TRUE(run.End("plank").asleep);
}

TEST(Statics, OrElseTheBoxAboveTilts) {
  // 16 kg take 0.06 m off the weak box. The plank then lies on two edges, 2 m apart.
  const ItemRun run = Settled(Put("a", "heavy", {-1, 0.2, -3}) + Put("it", "weak", {1, 0.2, -3}) +
                                  Plank(0.4) + Weight(26, 0, 0.44),
                              6);
  const double load = LoadOn(run, "it");
  EXPECT_NEAR(load, 32 * 0.8 / 2, 0.3);
  const double sunk = (load - 10) / 20 * 0.2;
  EXPECT_NEAR(run.world.Box("it").value().crush.y * 0.2, std::max(sunk, 0.8 * 0.06), 0.02);
  EXPECT_NEAR(-ToPose(run.End("plank").pose).Right().y(),
              run.world.Box("it").value().crush.y * 0.2 / 2, 0.002);
  EXPECT_TRUE(run.End("plank").asleep);
}

// Blocks of 0.6 m on a table that ends at x = 0. From the top, the k-th is 0.3 / k m farther out
// than the one below, times `reach`. At 1 each part's centre of mass is over an edge.
std::string HarmonicStack(int blocks, double reach) {
  std::string scene =
      Box({-2, 0, -4}, {0, 1, -2}) +
      Carton("block", 5, {0.6, 0.1, 0.4}, "crush { gives_at: 100 crushed_at: 200 }");
  double end = 0;
  for (int k = blocks; k >= 1; --k) {
    end += 0.3 / k * reach;
    scene += Put(fmt::format("block{}", k), "block", {end - 0.3, 1.05 + 0.1 * (blocks - k), -3});
  }
  return scene;
}

TEST(Balance, TheClassicOverhangStandsWithinItsLimitAndFallsPastIt) {
  // Contacts give a little, so a taller stack leans, and needs more room.
  for (const auto& [blocks, room] : {std::pair{2, 0.03}, {4, 0.03}, {7, 0.05}, {12, 0.08}}) {
    const std::string base = fmt::format("block{}", blocks);
    const ItemRun within = Settled(HarmonicStack(blocks, 1 - room), 4);
    EXPECT_NEAR(within.Position("block1").y, 0.95 + 0.1 * blocks, 0.01) << blocks;
    EXPECT_TRUE(within.End("block1").asleep);
    EXPECT_NEAR(within.world.Stack(base).value().tipping_margin, room * 0.3 - kRounding,
                0.001 * blocks);
    EXPECT_EQ(within.Count(EventType::kStackFell), 0);

    const ItemRun past = Settled(HarmonicStack(blocks, 1.02), 4);
    EXPECT_LT(past.Position("block1").y, 0.9) << blocks;
    ASSERT_EQ(past.Count(EventType::kStackFell), 1) << blocks;
    EXPECT_EQ(past.Events(EventType::kStackFell)[0].actor, base);
    EXPECT_EQ(past.Events(EventType::kStackUnstable).at(0).time, 0);
  }
}

TEST(Balance, ACounterweightHoldsWhatWouldTipAlone) {
  // The plank's middle is 0.3 m past the edge, and the weight is 0.6 m inside it: 6 × 0.3 = 3 ×
  // 0.6.
  const auto run = [](double mass) {
    return Settled(Box({-2, 0, -4}, {-0.3, 1, -2}) + Plank(1) + Weight(mass, -0.9, 1.04), 3);
  };
  EXPECT_NEAR(run(3.3).world.Stack("plank").value().tipping_margin, (3.3 * 0.6 - 1.8) / 9.3, 0.004);
  EXPECT_LT(run(2.8).Position("plank").y, 0.9);
}

// Layers of boxes of random sizes and masses, each over some of the layer below.
std::string RandomWall(Random& random, std::map<std::string, double>& masses) {
  std::string scene = Floor() + Carton("deck", 1, {8, 0.1, 2}, "fixed: true " + kFaces) +
                      Put("deck", "deck", {0, 0.05, -3});
  for (int layer = 0; layer < 5; ++layer) {
    for (double x = -2 + 0.2 * layer; x < 1.4 - 0.3 * layer;) {
      const std::string name = fmt::format("box{}", masses.size());
      const double length = random.Between(0.3, 0.7);
      masses[name] = random.Between(2, 25);
      const char* crush = random.Chance(0.15)
                              ? "crush { gives_at: 15 crushed_at: 90 shortening: 0.1 buckle: 0 }"
                              : "";
      scene +=
          Carton(name, masses[name], {length, 0.25, 0.5}, crush) +
          Put(name, name, {x + length / 2, 0.225 + 0.25 * layer, -3 + random.Between(-0.05, 0.05)});
      x += length + random.Between(0.002, 0.05);
    }
  }
  return scene;
}

TEST(Statics, TheLoadsOnTheGroundAlwaysSumToTheWeight) {
  // In the first, a box that gives way meets a neighbour at the very end of its travel.
  for (int seed = 49; seed < 49 + Seeds(5); ++seed) {
    Random random(seed);
    std::map<std::string, double> masses;
    const ItemRun run(RandomWall(random, masses), Standing().Wait(Seconds(6)));
    double weight = 0;
    double on_floor = 0;
    for (const auto& [name, mass] : masses) {
      const BoxView box = run.world.Box(name).value();
      double on_items = 0;
      for (const SupportView& support : box.rests_on) on_items += support.share;
      weight += mass;
      on_floor += (mass + box.load) * (1 - on_items);
      EXPECT_TRUE(on_items > 1 - 1e-9 || run.Position(name).y < 0.4) << name << ", seed " << seed;
      EXPECT_TRUE(run.End(name).asleep) << name << ", seed " << seed;
    }
    EXPECT_NEAR(LoadOn(run, "deck") + on_floor, weight, 1e-9) << seed;
    EXPECT_LT(run.Count(EventType::kStackLoadChanged), 4 * std::ssize(masses)) << seed;
  }
}

TEST(Statics, AWallOfHundredsOfBoxesIsSymmetricAndAddsUp) {
  std::string scene =
      Floor() + Carton("brick", 5, {0.4, 0.2, 0.4}, "crush { gives_at: 500 crushed_at: 900 }");
  int bricks = 0;
  for (int layer = 0; layer < 8; ++layer) {
    for (int i = 0; i < 45 - layer; ++i, ++bricks)
      scene += Put(fmt::format("{}-{}", layer, i), "brick",
                   {0.41 * (i + layer / 2.0), 0.1 + 0.2 * layer, -3});
  }
  const ItemRun run(scene, Standing().Wait({}));
  double on_ground = 0;
  for (int i = 0; i < 45; ++i) {
    on_ground += 5 + LoadOn(run, fmt::format("0-{}", i));
    EXPECT_NEAR(LoadOn(run, fmt::format("0-{}", i)), LoadOn(run, fmt::format("0-{}", 44 - i)), 0.2);
  }
  EXPECT_NEAR(on_ground, 5 * bricks, 1e-9);
  EXPECT_NEAR(LoadOn(run, "0-22"), 5 * 7, 0.2);
}

}  // namespace
}  // namespace playspace::test
