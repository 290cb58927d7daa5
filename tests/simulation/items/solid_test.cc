// Items that stop, carry and yield to pawns.
#include <fmt/format.h>

#include "support/items.h"

namespace playspace::test {
namespace {

constexpr double kWalkSpeed = 2;
constexpr double kPushForce = 400;
const Settings kSolidRates = {"tick_rate=30", "tick_rate=90", "tick_rate=240"};

// Its near face is at z = -1.
std::string Crate(double mass, const Vector3& size = {1.2, 0.6, 1.2},
                  const std::string& kind = "") {
  return Floor() + Boxes("crate", size, {{0, size.y / 2, -1 - size.z / 2}},
                         fmt::format("mass: {} {}", mass, kind));
}
Script Walking(double seconds) { return Standing().Stick(0, 1, Seconds(seconds)).Wait(Seconds(1)); }

double LargestViewMove(const ItemRun& run, double from_seconds = 0.1) {
  double largest = 0;
  for (const PlayerView& tick :
       std::span(run.player).subspan(std::lround(from_seconds * run.scene.tick_rate())))
    largest = std::max(largest, Distance(Head(tick), Head(run.PlayerAt(from_seconds))));
  return largest;
}

TEST(Solid, ADoorAndAHeavyCrateStopTheBodyTheHeadAndTheHands) {
  for (const std::string& scene :
       {Floor() + Box({-3, 0, -1.05}, {-0.46, 2, -0.95}) + Door(), Crate(2000, {2, 2, 2})}) {
    const double face = scene.find("door") != std::string::npos ? -0.98 : -1;
    Script player = Walking(1.5)
                        .MoveHand(kRight, {0.1, 1.2, -0.5}, Seconds(0.5))
                        .LeanForward(0.3, Seconds(0.5));
    const ItemRun run(scene, player);
    for (const PlayerView& tick : run.player) ASSERT_GT(tick.feet.z, face + kRadius - 1e-3);
    EXPECT_NEAR(Head(run.player.back()).z, face + kHeadRadius, 1e-3);
    EXPECT_NEAR(run.player.back().hands[kRight].solid.position.z, face + kHandRadius, 1e-3);
    EXPECT_LT(ItemRun(scene, player, {"revision=1"}).player.back().feet.z, -2);
  }
}

TEST(Solid, ThePawnPushesWithItsForceAtAnyTickRate) {
  for (const std::string& rate : kSolidRates) {
    // Friction holds 412 N of the first, and 353 N of the second.
    EXPECT_NEAR(ItemRun(Crate(70), Walking(2), {rate}).Position("crate0").z, -1.6, 2e-3) << rate;
    const ItemRun slow(Crate(60), Walking(2), {rate});
    const double gained =
        slow.At(1.2, "crate0").velocity.linear.z - slow.At(1.8, "crate0").velocity.linear.z;
    EXPECT_NEAR(gained / 0.6, kPushForce / 60 - 0.6 * kGravity, 0.05) << rate;

    // The third gets up to walking speed, which loses the pawn v² / 2a, and slides on when it
    // stops.
    const ItemRun light(Crate(20), Walking(2), {rate});
    const double lost = kWalkSpeed * kWalkSpeed / (2 * (kPushForce / 20 - 0.6 * kGravity));
    EXPECT_NEAR(light.player.back().feet.z, -2 * kWalkSpeed + lost, 0.07) << rate;
    EXPECT_NEAR(light.Position("crate0").z - light.player.back().feet.z,
                -kRadius - 0.6 - kWalkSpeed * kWalkSpeed / (2 * 0.6 * kGravity), 0.07)
        << rate;
    for (double time = 1; time < 1.9; time += 0.1)
      EXPECT_NEAR(light.PlayerAt(time).body_velocity.linear.z, -kWalkSpeed, 0.02) << rate;
  }
}

TEST(Solid, LeaningOverATableDoesNotPushItAway) {
  const ItemRun run(
      Crate(15, {1.2, 0.7, 0.8}),
      Standing().Step({0, 0, -0.79}, Seconds(1)).LeanForward(0.25, Seconds(1)).Wait(Seconds(1)));
  EXPECT_NEAR(run.Position("crate0").z, -1.4, 1e-4);
  const ItemRun walked(Crate(15, {1.2, 0.7, 0.8}), Standing().Step({0, 0, -2.5}, Seconds(3)));
  EXPECT_LT(walked.Position("crate0").z, -2.5);
  EXPECT_NEAR(Head(walked.player.back()).z, -2.5, 0.01);
}

TEST(Solid, ThePawnStepsOntoALowItemAndRidesIt) {
  const ItemRun step(Crate(15, {2, 0.2, 2}), Walking(1));
  EXPECT_THAT(step.player.back().feet, Near({0, 0.2, -2}, 0.02));
  EXPECT_THAT(step.Position("crate0"), Near({0, 0.1, -2}, 2e-3));

  const ItemRun raft(
      Crate(100, {2, 0.2, 2}, "friction: 0"),
      Walking(1).Submit(ItemImpulse{"crate0", {1.5 * (100 + 70), 0, 0}}).Wait(Seconds(2)));
  EXPECT_NEAR(raft.Position("crate0").x, 3, 0.02);
  EXPECT_NEAR(raft.player.back().feet.x, raft.Position("crate0").x, 1e-3);
  EXPECT_EQ(raft.player.back().mode, Mode::kWalking);
}

TEST(Solid, ThePawnsWeightPressesASpringAndComesOffWithIt) {
  const std::string scene =
      Floor() + Boxes("pad", {2, 0.1, 2}, {{0, 0.15, -2}}, "mass: 20") +
      "joints { name: 'scale' type: SLIDER item: 'pad0' spring: 20000 damping: 2500 }";
  const ItemRun run(scene,
                    Walking(1).Wait(Seconds(1)).Submit(Teleport{0, {5, 0, 0}}).Wait(Seconds(2)));
  EXPECT_NEAR(run.PlayerAt(3).feet.y, 0.2 - (20 + 70) * kGravity / 20000, 2e-3);
  EXPECT_NEAR(run.Position("pad0").y, 0.15 - 20 * kGravity / 20000, 2e-3);
}

// Ten planks of 2 kg, hinged to each other and to two banks. It begins 1 m ahead.
std::string RopeBridge(double damping) {
  std::vector<Vector3> places;
  std::string joints;
  for (int i = 0; i <= 10; ++i) {
    if (i < 10) places.push_back({0, -0.025, -0.2 - 0.4 * i});
    joints += fmt::format(
        "joints {{ name: 'j{}' item: 'plank{}' {} position: [0, -0.025, {}] axis: [1, 0, 0] "
        "damping: {} }}",
        i, std::min(i, 9), i > 0 && i < 10 ? fmt::format("to: 'plank{}'", i - 1) : "", -0.4 * i,
        damping);
  }
  return Box({-2, -1, 0.02}, {2, 0, 4}) + Box({-2, -1, -8}, {2, 0, -4.02}) +
         Boxes("plank", {1, 0.05, 0.38}, places, "mass: 2 solid: true") + joints +
         "spawns { position: [0, 0, 1] }";
}

TEST(Solid, ARopeBridgeCarriesThePawnAcrossAndComesToRestUnderIt) {
  for (const std::string& rate : kSolidRates) {
    const ItemRun run(RopeBridge(40),
                      Standing().Stick(0, 1, Seconds(1.6)).Wait(Seconds(6)).Stick(0, 1, Seconds(2)),
                      {rate});
    for (const PlayerView& tick : run.player) {
      ASSERT_GT(tick.feet.y, -0.3) << rate;
      ASSERT_LT(tick.feet.y, 0.02) << rate;
    }
    EXPECT_LT(Distance(run.PlayerAt(6.5).feet, run.PlayerAt(7.5).feet), 1e-3) << rate;
    EXPECT_LT(run.player.back().feet.z, -5.5) << rate;
    EXPECT_EQ(run.Count(EventType::kLanded), 0) << rate;
  }
}

TEST(Solid, AnUndampedBridgeGainsNoEnergyFromAPawnThatStands) {
  for (const std::string& rate : kSolidRates) {
    const ItemRun run(RopeBridge(0), Standing().Stick(0, 1, Seconds(1.6)).Wait(Seconds(8)), {rate});
    const auto highest = [&](double from) {
      double y = -1;
      for (int i = 0; i < 60; ++i) y = std::max(y, run.PlayerAt(from + i / 30.0).feet.y);
      return y;
    };
    EXPECT_LT(highest(4.5), highest(1.6)) << rate;
    EXPECT_LT(highest(7.5), highest(4.5)) << rate;
    EXPECT_EQ(run.Count(EventType::kLanded), 0) << rate;
  }
}

TEST(Solid, WhatLeansOnThePawnMovesOnWhenThePawnLeaves) {
  const std::string door = Floor() + Door("spring_to: 0 swing { spring: 20 damping: 10 }");
  const ItemRun run(door, Standing()
                              .Stick(0, 1, Seconds(0.65))
                              .Wait(Seconds(5))
                              .Submit(Teleport{0, {5, 0, 0}})
                              .Wait(Seconds(6)));
  EXPECT_GT(run.At(5.5, "door").components[1].value, 0.2);
  EXPECT_NEAR(run.End("door").components[1].value, 0, 0.01);
  EXPECT_TRUE(run.End("door").asleep);
}

TEST(Solid, AHeavyThingThatFallsOnThePawnDoesNotPressTheViewDown) {
  for (const double mass : {80.0, 200.0, 2000.0}) {
    for (const std::string& rate : kSolidRates) {
      const ItemRun run(Floor() + Thing("it", "box: [0.5, 0.5, 0.5]", {0.1, 3, 0}, "",
                                        fmt::format("mass: {}", mass)),
                        Standing().Wait(Seconds(4)), {rate});
      for (const PlayerView& tick : run.player)
        ASSERT_NEAR(Head(tick).y, 1.7, 1e-3) << mass << rate;
    }
  }
}

TEST(Solid, AHeavyThingThatSlidesIntoThePawnSharesItsMomentumOnce) {
  const ItemRun run(Floor() + Thing("it", "box: [2, 0.8, 2]", {0, 0.4, -2}, "velocity: [0, 0, 3]",
                                    "mass: 200 friction: 0"),
                    Standing().Wait(Seconds(3)));
  ASSERT_EQ(run.Count(EventType::kItemImpact), 1);
  const Event blow = run.Events(EventType::kItemImpact)[0];
  const double shared = 3 * 200 / (200 + 70.0);
  EXPECT_NEAR(blow.impulse, 70 * shared, 5);
  // From then on the feet brake it.
  EXPECT_NEAR(run.At(blow.time + 0.5, "it").velocity.linear.z, shared - kPushForce / 200 * 0.5,
              0.06);
}

TEST(Solid, ACrateBesideThePawnOnATrainLeavesItWhereItStands) {
  const std::string train =
      "actors { box: [6, 0.2, 6] position: [0, -0.1, 0] path { keys {} keys { time: 10 position: "
      "[0, -0.1, -50] } repeat: ONCE } }";
  for (const char* mass : {"mass: 20", "mass: 200"}) {
    const ItemRun run(
        train + Thing("it", "box: [0.6, 0.6, 0.6]", {0, 0.3, -0.57}, "velocity: [0, 0, -5]", mass),
        Standing().Wait(Seconds(2)));
    EXPECT_NEAR(run.player.back().feet.z - run.PlayerAt(0.5).feet.z, -7.5, 1e-3) << mass;
  }
}

TEST(Solid, ThePawnClimbsWhatIsMarkedSo) {
  const auto height_after_a_pull = [](const std::string& marked) {
    const std::string ladder = "item_kinds { name: 'ladder' mass: 500 components { name: 'body' " +
                               marked +
                               " shapes { box: [1, 3, 1] } } } items { name: 'it' kind: 'ladder' "
                               "position: [0, 1.5, -0.9] }";
    Script player = Standing()
                        .MoveHand(kRight, {0.2, 1.8, -0.34}, Seconds(0.5))
                        .Grip(kRight, 1)
                        .Wait(Seconds(0.2));
    return ItemRun(Floor() + ladder, player.MoveHand(kRight, {0.2, 1.2, -0.34}, Seconds(1)))
        .player.back()
        .feet.y;
  };
  EXPECT_NEAR(height_after_a_pull("climbable: true"), 0.6, 2e-3);
  EXPECT_EQ(height_after_a_pull(""), 0);
}

TEST(Solid, GrippingALightLadderFromTheGroundNeitherTopplesItNorDragsThePawn) {
  const std::string ladder =
      "item_kinds { name: 'ladder' mass: 8 components { name: 'body' climbable: true shapes { box: "
      "[0.5, 2.4, 0.2] } } } items { name: 'it' kind: 'ladder' position: [0, 1.2, -0.5] }";
  Script player =
      Standing().MoveHand(kRight, {0.1, 1.6, -0.33}, Seconds(0.5)).Grip(kRight, 1).Wait(Seconds(2));
  const ItemRun run(
      Floor() + ladder,
      player.Submit(ItemImpulse{"it", {0, 0, -4}, Vector3{0, 2.3, -0.4}}).Wait(Seconds(3)));
  EXPECT_EQ(run.PlayerAt(2.4).mode, Mode::kClimbing);
  EXPECT_THAT(run.At(2.4, "it").pose.position, Near({0, 1.2, -0.5}, 1e-3));
  EXPECT_LT(run.Position("it").y, 0.2);
  EXPECT_LT(LargestViewMove(run), 0.05);
}

TEST(Solid, ClutterNeverTripsThePawnOrMovesTheView) {
  std::string clutter = Floor();
  for (int i = 0; i < 12; ++i) {
    const auto shapes =
        std::to_array({"box: [0.3, 0.3, 0.3]", "sphere: 0.15", "cylinder: 0.1 height: 0.3"});
    clutter +=
        Thing(fmt::format("thing{}", i), shapes[i % 3], {0.1 * (i % 4) - 0.15, 0.15, -1 - 0.4 * i},
              "", fmt::format("mass: {}", 0.2 + 0.8 * i));
  }
  const ItemRun among(clutter, Walking(3));
  const ItemRun alone(Floor(), Walking(3));
  for (std::size_t tick = 0; tick < alone.player.size(); ++tick)
    ASSERT_THAT(Head(among.player[tick]), Near(Head(alone.player[tick]), 1e-12));
  EXPECT_GT(Distance(among.Position("thing0"), {-0.15, 0.15, -1}), 0.2);
}

TEST(Solid, AThrownThingBouncesOffAStandingPlayerAndDoesNotShoveTheView) {
  for (const double mass : {0.5, 20.0, 60.0}) {
    for (const double height : {0.6, 1.9}) {
      for (const std::string& rate : kSolidRates) {
        const ItemRun run(Floor() + Thing("it", "box: [0.4, 0.4, 0.4]", {0.05, height, -2},
                                          "velocity: [0, 0, 9]", fmt::format("mass: {}", mass)),
                          Standing().Wait(Seconds(2)), {rate});
        EXPECT_LT(LargestViewMove(run), 1e-3) << mass << " " << height << rate;
        EXPECT_EQ(run.Events(EventType::kItemImpact).at(0).detail, "pawn");
      }
    }
  }
}

TEST(Solid, NobodyFliesOnWhatTheyHoldOrOnWhatRestsOnIt) {
  const std::string board = Boxes("board", {1.2, 0.06, 1.2}, {{0, 0.03, 0}}, "mass: 12");
  const std::string on_it = Boxes("mat", {0.5, 0.06, 0.5}, {{0, 0.09, 0}}, "mass: 11");
  for (const std::string& things : {board, board + on_it}) {
    for (const char* strength :
         {"pawn.hand_force=250", "pawn.hand_force=5000", "pawn.item_weight=false"}) {
      Script player = Standing()
                          .Wait(Seconds(0.3))
                          .Duck(0.9, Seconds(0.5))
                          .MoveHand(kRight, {0.4, 0.05, -0.4}, Seconds(0.5));
      player.Submit(GiveItem{0, kRight, "board0"}).Wait(Seconds(0.2));
      for (int i = 0; i < 3; ++i)
        player.MoveHand(kRight, {0.4, 0.8, -0.4}, Seconds(0.5))
            .MoveHand(kRight, {0.4, 0.05, -0.4}, Seconds(0.5));
      const ItemRun run(Floor() + things + "spawns { position: [0, 0.12, 0] }", player, {strength});
      for (const PlayerView& tick : run.player) ASSERT_LT(tick.feet.y, 0.125) << strength;
    }
  }
}

TEST(Solid, ADrawerThatIsPulledIntoTheBodyStopsThere) {
  const std::string drawer =
      "item_kinds { name: 'chest' fixed: true components { name: 'frame' } components { name: "
      "'drawer' shapes { box: [0.8, 0.2, 0.5] } "
      "travel { slide: [0, 0, 0.5] } logics { name: 'pull' " +
      Rule("RESTING PUBLIC GRIP_CLOSE MANIPULATE") +
      "} } } items { name: 'it' kind: 'chest' position: [0, 1, -0.7] }";
  Script player =
      Standing().MoveHand(kRight, {0.3, 1, -0.39}, Seconds(0.5)).Grip(kRight, 1).Wait(Seconds(0.1));
  const ItemRun run(Floor() + drawer,
                    player.MoveHand(kRight, {0.3, 1, 0.1}, Seconds(0.5)).Wait(Seconds(0.5)));
  EXPECT_NEAR(run.End("it").components[1].value * 0.5, 0.45 - kRadius, 3e-3);
  EXPECT_LT(LargestViewMove(run), 1e-6);
}

TEST(Solid, NothingIsTakenThroughADoorOrALid) {
  const auto pickups = [](const std::string& between) {
    const std::string shelf = Box({-1, 0, -2}, {1, 1.46, -1.03});
    Script player = Standing()
                        .Step({0, 0, -0.6}, Seconds(0.5))
                        .MoveHand(kRight, {0, 1.5, -0.925}, Seconds(0.5));
    return ItemRun(
               Floor() + shelf + between + Thing("it", "box: [0.08, 0.08, 0.08]", {0, 1.5, -1.07}),
               player.Grip(kRight, 1).Wait(Seconds(0.5)), {"pawn.grip_reach=0.2"})
        .Count(EventType::kItemPickedUp);
  };
  EXPECT_EQ(pickups(""), 1);
  EXPECT_EQ(pickups(Door()), 0);
}

TEST(Solid, ACrateIsCoverFromASentry) {
  const std::string sentry = "sentries { name: 'eye' position: [0, 0, -6] sweep_radius: 6 }";
  const auto spotted = [&](const std::string& cover, const Settings& settings = {}) {
    return ItemRun(Floor() + sentry + cover, Standing().Wait(Seconds(20)), settings)
               .Count(EventType::kSentryArming) > 0;
  };
  const std::string screen = Boxes("screen", {3, 4, 1.5}, {{0, 2, -1.1}}, "mass: 5");
  EXPECT_TRUE(spotted(""));
  EXPECT_FALSE(spotted(screen));
  EXPECT_TRUE(spotted(screen, {"revision=1"}));
}

// Calls `check` with the drone's position and the player on every tick.
void FlyDrone(const std::string& scene, const Script& script, const auto& check) {
  World world(MakeScene(Floor() + scene));
  ASSERT_TRUE(Replay(script.inputs(), world, [&] {
    ASSERT_THAT(world.CheckInvariants(), testing::IsEmpty());
    check(world.Drone("drone").value().pose.position, world.Player(0).value());
  }));
}

TEST(Solid, ADroneGoesRoundACrate) {
  Vector3 last;
  FlyDrone("drones { name: 'drone' position: [0, 1.6, -8] }" +
               Boxes("crate", {2, 4, 2}, {{0, 2, -4}}, "mass: 500"),
           Standing().Wait(Seconds(12)), [&](const Vector3& drone, const PlayerView& /*player*/) {
             ASSERT_TRUE(std::fabs(drone.x) > 1 || std::fabs(drone.z + 4) > 1 || drone.y > 4);
             last = drone;
           });
  EXPECT_LT(Distance(last, {0, 1.6, 0}), 2);
}

TEST(Solid, ADroneKeepsClearOfAHeadThatWalksThroughItsPlace) {
  for (const double aside : {0.0, 0.08, -0.3}) {
    double nearest = 9;
    FlyDrone(fmt::format("drones {{ name: 'drone' position: [{}, 1.65, -1.4] }}", aside),
             Standing().Wait(Seconds(1)).Stick(0, 1, Seconds(2)).Stick(0, -1, Seconds(3)),
             [&](const Vector3& drone, const PlayerView& player) {
               nearest = std::min(nearest, Distance(drone, Head(player)));
             });
    EXPECT_GT(nearest, 0.15 + 0.4 - 1e-3) << aside;
  }
}

Vec3 MomentumOf(const ItemRun& run, double mass) {
  return ToVec3(run.End("it").velocity.linear) * mass +
         ToVec3(run.player.back().body_velocity.linear) * 70;
}

TEST(Floating, PushingOffAnItemConservesMomentum) {
  for (const double mass : {2.0, 70.0, 700.0}) {
    Script player = Standing().MoveHand(kRight, {0, 1.2, -0.3}, Seconds(0.5));
    player.MoveHand(kRight, {0, 1.2, -0.7}, Seconds(0.8)).Wait(Seconds(1));
    const ItemRun run(
        Thing("it", "box: [1, 1, 1]", {0, 1.2, -0.9}, "", fmt::format("mass: {}", mass)), player,
        kWeightless);
    EXPECT_THAT(ToPublic(MomentumOf(run, mass)), Near({0, 0, 0}, 1e-6)) << mass;
    // They part as fast as the hand pushed.
    EXPECT_NEAR(run.player.back().body_velocity.linear.z - run.End("it").velocity.linear.z, 0.5,
                0.15)
        << mass;
  }
}

TEST(Floating, ThrowingAnItemConservesMomentum) {
  for (const double mass : {1.0, 4.5, 30.0}) {
    Script player = Standing()
                        .MoveHand(kRight, {0.4, 1.2, -0.1}, Seconds(0.5))
                        .Submit(PutItem{"it", "", {{0.4, 1.2, -0.1}}});
    player.Grip(kRight, 1)
        .Wait(Seconds(0.5))
        .MoveHand(kRight, {0.4, 1.2, -0.7}, Seconds(0.3))
        .Grip(kRight, 0)
        .Wait(Seconds(1));
    const ItemRun run(Thing("it", "sphere: 0.1", {5, 5, 5}, "", fmt::format("mass: {}", mass)),
                      player, kWeightless);
    EXPECT_LT(run.End("it").velocity.linear.z, -1) << mass;
    EXPECT_THAT(ToPublic(MomentumOf(run, mass)), Near({0, 0, 0}, 1e-6)) << mass;
  }
}

}  // namespace
}  // namespace playspace::test
