// Snapping is not glue: stacks slide, lean and fall, and a trainee is told how near they are to it.
#include <fmt/format.h>

#include "support/random_play.h"
#include "support/warehouse.h"

namespace playspace::test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

// Boxes of 0.6 by 0.25 by 0.4 m, with sockets in the middle of the top and 0.2 m to each side.
std::string Stairs(int boxes, const std::string& more = "") {
  std::string scene =
      Warehouse() +
      Carton("case", 24, {0.6, 0.25, 0.4},
             more + kFaces +
                 "sockets { name: 'crate_top' position: [0, 0.125, 0] facing: [0, 1, 0] columns: 3 "
                 "column_step: 0.2 }");
  for (int i = 0; i < boxes; ++i)
    scene += Put(fmt::format("case{}", i), "case", {3 - 0.2 * i, 0.225 + 0.25 * i, 0});
  return scene;
}

TEST(Toppling, APartWhoseCentreOfMassLeavesItsSupportFalls) {
  // One box is 0.2 m out on the one below, two are 0.3 m out together, and the edge is at 0.297 m.
  const ItemRun two(Stairs(2), Standing().Wait(Seconds(3)));
  EXPECT_EQ(two.End("case1").parent, "case0");
  EXPECT_NEAR(two.world.Stack("pallet").value().tipping_margin, 0.097, 1e-3);
  EXPECT_EQ(two.world.Stack("pallet").value().tips_first, "case1");
  EXPECT_EQ(two.Count(EventType::kStackUnstable) + two.Count(EventType::kStackFell), 0);

  const ItemRun four(Stairs(4), Standing().Wait(Seconds(4)));
  EXPECT_LT(four.Position("case3").y, 0.5);
  EXPECT_EQ(four.End("case3").parent, "");
  EXPECT_THAT(four.Position("case0"), Near({3, 0.225, 0}, 0.1));
  EXPECT_EQ(four.Events(EventType::kStackUnstable).at(0).actor, "pallet");
  EXPECT_EQ(four.Events(EventType::kStackUnstable).at(0).detail, "case1");
  EXPECT_EQ(four.Count(EventType::kStackFell), 1);
  ExpectRewindsExactly(four.scene, Standing().Wait(Seconds(2)).inputs(), 7);
}

TEST(Toppling, StrappedBoxesHoldAndSoDoesAWrappedPalletOrRevisionOne) {
  const auto holds = [](const std::string& scene, const Settings& settings = {}) {
    const ItemRun run(scene, Standing().Wait(Seconds(2)), settings);
    EXPECT_NEAR(LoadOn(run, "case0"), 72, 1e-9);
    EXPECT_EQ(run.Count(EventType::kStackUnstable), 0);
    return std::fabs(run.Position("case3").y - 0.975) < 1e-3;
  };
  EXPECT_TRUE(holds(Stairs(4, "strapped: true ")));
  EXPECT_TRUE(
      holds(Replaced(Stairs(4), "carries_stack: true", "carries_stack: true strapped: true")));
  EXPECT_TRUE(holds(Stairs(4), {"stacking.topple=false"}));
  EXPECT_TRUE(holds(Stairs(4), {"revision=1"}));
}

// A fixed pallet on a truck, with a column of three 0.4 m cubes. The truck has that last key.
std::string ColumnOnATruck(const std::string& key, const std::string& kind = "") {
  return Floor() +
         Box({2, 0, -1}, {4, 0.2, 1},
             "name: 'truck' path { keys {} keys { time: 1 } keys { " + key +
                 " } repeat: ONCE ease: true }") +
         Carton("pallet", 20, {1.2, 0.1, 0.8}, "fixed: true " + kFaces + kind) +
         Carton("box", 10, kCubic, kFaces + kind) +
         Put("pallet", "pallet", {0, 0.15, 0}, "actor: 'truck'") + Put("a", "box", {3, 0.5, 0}) +
         Put("b", "box", {3, 0.9, 0}) + Put("c", "box", {3, 1.3, 0});
}

TEST(Toppling, AColumnTipsAtTheTiltThatItsSummaryGives) {
  const double limit = Degrees(Atan2(0.197, 0.6));
  const auto tilted = [](double degrees) {
    return ItemRun(ColumnOnATruck(fmt::format("time: 7 rotation: [{}, 0, 0]", degrees)),
                   Standing().Wait(Seconds(9)));
  };
  EXPECT_NEAR(tilted(0).world.Stack("pallet").value().tipping_angle, limit, 0.1);
  const ItemRun within = tilted(limit - 1);
  EXPECT_EQ(within.Count(EventType::kStackFell), 0);
  EXPECT_NEAR(within.world.Stack("pallet").value().tipping_angle, 1, 0.3);
  const ItemRun past = tilted(limit + 1);
  ASSERT_EQ(past.Count(EventType::kStackFell), 1);
  EXPECT_LT(past.Events(EventType::kStackUnstable).at(0).time,
            past.Events(EventType::kStackFell)[0].time);
}

TEST(Toppling, APalletThatIsJerkedOrTiltedPastWhatFrictionHoldsShedsItsBoxes) {
  // With a friction of 0.2 they slide at 11.3 degrees, or at 1.96 m/s². An eased move peaks at 6 d
  // / t².
  const auto sheds = [](const std::string& key) {
    const ItemRun run(ColumnOnATruck(key, "friction: 0.2"), Standing().Wait(Seconds(8)));
    return run.End("a").parent.empty();
  };
  EXPECT_FALSE(sheds("time: 5 rotation: [10.5, 0, 0]"));
  EXPECT_TRUE(sheds("time: 5 rotation: [12.5, 0, 0]"));
  EXPECT_FALSE(sheds("time: 3 position: [3, 0.1, -1.2]"));
  EXPECT_TRUE(sheds("time: 3 position: [3, 0.1, -2.4]"));
}

TEST(Toppling, AHardKnockTopplesAColumnAndATapDoesNot) {
  const auto falls = [](double impulse) {
    return ItemRun(ColumnOnATruck("time: 2"), Standing()
                                                  .Wait(Seconds(1))
                                                  .Submit(ItemImpulse{"c", {0, 0, impulse}})
                                                  .Wait(Seconds(3)))
        .Count(EventType::kStackFell);
  };
  EXPECT_EQ(falls(5), 0);
  EXPECT_EQ(falls(40), 1);
}

// Six layers of boxes 0.6 by 0.2 by 0.3 m, two to a layer. Interlocked, every other layer is
// turned.
std::string Tower(bool interlocked, const std::string& key) {
  std::string scene = Floor() +
                      Carton("pallet", 20, {1.2, 0.1, 0.8}, "fixed: true friction: 1 " + kFaces) +
                      Box({2, 0, -1}, {4, 0.2, 1},
                          "name: 'truck' path { keys {} keys { time: 1 } keys { " + key +
                              " } repeat: ONCE ease: true }") +
                      Put("pallet", "pallet", {0, 0.15, 0}, "actor: 'truck'") +
                      Carton("box", 10, {0.6, 0.2, 0.3}, "crush { gives_at: 100 crushed_at: 200 }");
  for (int i = 0; i < 12; ++i) {
    const bool turned = interlocked && i / 2 % 2 == 1;
    const double side = i % 2 == 0 ? -0.151 : 0.151;
    scene += Put(fmt::format("box{}", i), "box",
                 {3 + (turned ? side : 0), 0.4 + 0.1 * (i - i % 2), turned ? 0 : side},
                 turned ? "rotation: [0, 90, 0]" : "");
  }
  return scene;
}

TEST(Toppling, AnInterlockedStackWithstandsMoreThanColumns) {
  // A column of six tips at 14 degrees. Interlocked, only the bottom layer's boxes can roll.
  const auto run = [](bool interlocked, double degrees) {
    return ItemRun(Tower(interlocked, fmt::format("time: 5 rotation: [{}, 0, 0]", degrees)),
                   Standing().Wait(Seconds(degrees > 0 ? 7 : 1)));
  };
  EXPECT_EQ(run(false, 18).Count(EventType::kStackFell), 1);
  EXPECT_EQ(run(true, 18).Count(EventType::kStackFell), 0);
  const StackSummary columns = run(false, 0).world.Stack("pallet").value();
  const StackSummary bonded = run(true, 0).world.Stack("pallet").value();
  EXPECT_EQ(columns.interlock, 0);
  EXPECT_EQ(bonded.interlock, 1);
  EXPECT_NEAR(columns.tipping_angle, Degrees(Atan2(0.147, 0.6)), 0.1);
  EXPECT_GT(bonded.tipping_angle, 18);
}

TEST(Toppling, UnevenCrushingMakesAStackLeanAndInTheEndFall) {
  // A column stands on a board over a sound box and a weak one.
  const auto run = [](int boxes) {
    std::string scene = Warehouse() + Carton("board", 2, {1.2, 0.04, 0.4}) +
                        Carton("box", 14, {0.3, 0.4, 0.4}, kFaces) +
                        Put("a", "heavy", {2.6, 0.3, 0}) + Put("it", "weak", {3.4, 0.3, 0}) +
                        Put("board", "board", {3, 0.52, 0});
    for (int i = 0; i < boxes; ++i)
      scene += Put(fmt::format("box{}", i), "box", {3.1, 0.74 + 0.4 * i, 0});
    return ItemRun(scene, Standing().Wait(Seconds(8)));
  };
  const ItemRun leaning = run(2);
  EXPECT_GT(ToPose(leaning.End("box1").pose).Up().x(), 0.01);
  EXPECT_EQ(leaning.Count(EventType::kStackFell), 0);
  const ItemRun fallen = run(4);
  EXPECT_LT(fallen.Position("box3").y, 0.7);
  EXPECT_EQ(fallen.Count(EventType::kStackFell), 1);
}

TEST(Toppling, ABoxThatIsPulledFromTheMiddleDragsThoseAboveAsFrictionWould) {
  const std::string scene = Warehouse() +
                            Carton("flat", 3, {0.4, 0.1, 0.4}, "friction: 0.3 " + kFaces) +
                            Put("a", "heavy", {3, 0.3, 0}) + Put("b", "flat", {3, 0.55, 0}) +
                            Put("c", "flat", {3, 0.65, 0}) + Put("d", "flat", {3, 0.75, 0});
  const auto pulled = [&](double seconds, const std::string& more = "") {
    Script player =
        Standing().MoveHand(kRight, {3, 0.55, 0.25}, {}).Wait(Seconds(1)).Grip(kRight, 1).Wait({});
    return ItemRun(scene + more,
                   player.MoveHand(kRight, {3, 0.55, 1.05}, Seconds(seconds)).Wait(Seconds(2)));
  };
  // Slowly, they ride along.
  EXPECT_NEAR(pulled(2).Position("d").z, 0.8, 0.03);
  // Briskly, they stay, and come down on the box below. So they do if anything is in their way.
  for (const ItemRun& run : {pulled(0.25), pulled(2, Box({2, 0.62, 0.201}, {4, 1, 0.21}))}) {
    EXPECT_THAT(run.Position("d"), Near({3, 0.65, 0}, 0.2));
    EXPECT_NEAR(run.Position("d").y, 0.65, 0.002);
    EXPECT_NEAR(LoadOn(run, "a"), 6, 1e-9);
    EXPECT_EQ(run.Count(EventType::kStackFell), 0);
  }
}

TEST(Toppling, ABoxThatTurnsOntoItsSocketDoesNotShoveItsNeighbour) {
  Script player = Standing();
  Stack(player, "a", "heavy", {3.09, 0.4, 0}, {0, 40, 0}).Wait(Seconds(1));
  const ItemRun run(Warehouse() + Put("left", "light", {2.6, 0.3, 0}), player, kStrong);
  EXPECT_THAT(run.Position("a"), Near({3, 0.3, 0}, 1e-3));
  EXPECT_THAT(run.Position("left"), Near({2.6, 0.3, 0}, 1e-3));
}

TEST(Toppling, WhatLiesOnABoxGlidesToTheSocketWithIt) {
  Script player = Standing();
  Bring(player, "a", "light", {3.08, 0.4, 0})
      .Submit(PutItem{"cup", "cup", {{3.08, 0.651, 0}}})
      .Wait(Seconds(0.3))
      .Grip(kRight, 0)
      .Wait(Seconds(1));
  const ItemRun run(Warehouse() + Carton("cup", 0.5, {0.1, 0.1, 0.1}), player, kStrong);
  EXPECT_THAT(run.Position("cup"), Near({3, 0.55, 0}, 2e-3));
  EXPECT_EQ(LoadOn(run, "a"), 0.5);
  ExpectRewindsExactly(run.scene, player.inputs(), 3);
}

TEST(Toppling, APlainBoxFallsLikeAnyOtherAndAWrappedPalletFallsOnce) {
  const ItemRun plain(Warehouse() + Carton("plain", 5, kCubic) + Put("a", "plain", {3, 0.3, 0}) +
                          Put("b", "plain", {3.22, 0.7, 0}),
                      Standing().Wait(Seconds(3)));
  EXPECT_EQ(plain.Events(EventType::kStackUnstable).at(0).detail, "b");
  EXPECT_EQ(plain.Count(EventType::kStackFell), 1);
  const ItemRun wrapped(Replaced(ColumnOnATruck("time: 3 position: [3, 2, 0] rotation: [50, 0, 0]",
                                                "strapped: true friction: 5"),
                                 "fixed: true", "carries_stack: true"),
                        Standing().Wait(Seconds(5)));
  EXPECT_EQ(wrapped.Count(EventType::kStackFell), 1);
}

TEST(Summary, ADrumsMarginIsTheSameInEveryDirection) {
  for (const double degrees : {0, 20, 45}) {
    const Vec3 offset = Yaw(Radians(degrees)) * Vec3(0.1, 0, 0);
    const std::string drum = "cylinder: 0.15 height: 0.3";
    const ItemRun run(Warehouse() + Thing("low", drum, {3, 0.25, 0}) +
                          Thing("high", drum, {3 + offset.x(), 0.55, offset.z()}),
                      Standing().Wait(Seconds(1)));
    EXPECT_NEAR(run.world.Stack("pallet").value().tipping_margin, 0.047, 0.006) << degrees;
  }
}

TEST(Summary, GivesEachLoadAgainstItsLimitAndTheOverhang) {
  const ItemRun run(Warehouse() + Carton("wide", 6, {0.6, 0.2, 0.4}, kFaces) +
                        Put("it", "weak", {3.4, 0.3, 0}) + Put("top", "wide", {3.4, 0.6, 0}),
                    Standing().Wait(Seconds(1)));
  const StackSummary summary = run.world.Stack("pallet").value();
  EXPECT_THAT(summary.loads, ElementsAre(FieldsAre("it", 6, 30), FieldsAre("top", 0, 0)));
  EXPECT_EQ(summary.load_ratio, 0.2);
  EXPECT_NEAR(summary.overhang, 0.1, 1e-3);
  EXPECT_EQ(run.world.Box("it").value().limit, 30);
}

TEST(Summary, ForTheBoxInHandIsWhatLettingGoGives) {
  const auto expect_same = [](const std::string& scene, const std::string& kind,
                              const Vector3& at) {
    Script player = Standing();
    const ItemRun held(scene, Bring(player, "new", kind, at), kStrong);
    const StackSummary before = held.world.WouldStack("new").value();
    EXPECT_EQ(held.world.Stack("pallet").value().boxes, before.boxes - 1);
    const StackSummary after = ItemRun(scene, player.Grip(kRight, 0).Wait(Seconds(2)), kStrong)
                                   .world.Stack("pallet")
                                   .value();
    EXPECT_EQ(before.base, "pallet");
    EXPECT_EQ(before.mass, after.mass);
    EXPECT_NEAR(before.tipping_margin, after.tipping_margin, 2e-3);
    EXPECT_NEAR(before.load_ratio, after.load_ratio, 1e-3);
    EXPECT_NEAR(before.height, after.height, 2e-3);
  };
  expect_same(Warehouse() + Put("it", "weak", {3, 0.3, 0}), "light", {3.05, 0.75, 0});
  expect_same(Warehouse() + Put("it", "weak", {3, 0.3, 0}), "drum", {3.1, 0.72, 0});

  // It warns before the box is let go: the top three would be 0.2, 0.2 and 0.4 m out.
  Script player = Standing();
  const ItemRun run(Replaced(Stairs(3), "2.6, 0.725", "2.8, 0.725"),
                    Bring(player, "new", "case", {2.62, 1, 0}), kStrong);
  EXPECT_NEAR(run.world.WouldStack("new").value().tipping_margin, 0.297 - 0.8 / 3, 1e-3);
  EXPECT_FALSE(run.world.WouldStack("case0"));
}

TEST(SceneNotes, NameItemsInsideEachOtherALoneSocketAndABuriedButton) {
  const auto notes = [](const std::string& more) { return MakeScene(Warehouse() + more).notes(); };
  EXPECT_THAT(notes(Put("a", "light", {3, 0.3, 0}) + Put("b", "light", {3.4, 0.3, 0})),
              testing::IsEmpty());
  EXPECT_THAT(notes(Put("a", "light", {3, 0.3, 0}) + Put("b", "light", {3.3, 0.3, 0})),
              ElementsAre(Mentions("\"a\" and \"b\" start inside each other")));
  EXPECT_THAT(notes(Carton("dolly", 9, kCubic, "sockets { name: 'crtae_top' facing: [0, 1, 0] }")),
              ElementsAre(Mentions("no other socket can join", "dolly", "crtae", "crate")));
  const auto button = [&](double z) {
    return notes(WallAt(-1) +
                 fmt::format("buttons {{ name: 'call' position: [0, 1, {}] target: 'lift' "
                             "function: 'go' later: true }}",
                             z));
  };
  EXPECT_THAT(button(-0.98), testing::IsEmpty());
  EXPECT_THAT(button(-1), testing::IsEmpty());
  EXPECT_THAT(button(-1.01), ElementsAre(Mentions("\"call\" is buried")));
}

}  // namespace
}  // namespace playspace::test
