#include <fmt/format.h>

#include "support/items.h"

namespace playspace::test {
namespace {

using testing::ElementsAre;
using testing::Field;

TEST(Impacts, ADropGivesOneWithItsSpeedAndImpulseAndRestingGivesNone) {
  for (const char* rate : {"tick_rate=30", "tick_rate=90", "tick_rate=240"}) {
    const ItemRun run(Floor() + Thing("it", "box: [0.2, 0.2, 0.2]", {2, 1.1, 0}, "", "mass: 3"),
                      Standing().Wait(Seconds(3)), {rate});
    const std::vector<Event> impacts = run.Events(EventType::kItemImpact);
    ASSERT_EQ(impacts.size(), 1U) << rate;
    const Event& impact = impacts[0];
    EXPECT_EQ(impact.actor + " " + impact.component + " " + impact.detail + " " + impact.other,
              "it body actor floor");
    EXPECT_NEAR(impact.value, std::sqrt(2 * kGravity), 1e-3);
    // The rest of that tick's weight is in it too.
    EXPECT_NEAR(impact.impulse, 3 * impact.value, 3 * kGravity / run.scene.tick_rate() + 0.01)
        << rate;
    EXPECT_THAT(impact.position, Near({2, 0, 0}, 5e-3));
    EXPECT_THAT(impact.normal, Near({0, 1, 0}, 1e-9));
  }
}

TEST(Impacts, TwoItemsRaiseOneEachAboveTheirOwnThresholds) {
  const auto impacts = [](const std::string& kind) {
    return ItemRun(Thing("a", "sphere: 0.1", {3, 1, 0}, "velocity: [2, 0, 0]") +
                       Thing("b", "sphere: 0.1", {4, 1, 0}, "", kind),
                   Standing().Wait(Seconds(1)), kWeightless)
        .Events(EventType::kItemImpact);
  };
  const std::vector<Event> both = impacts("");
  ASSERT_THAT(both, ElementsAre(Field(&Event::other, "b"), Field(&Event::other, "a")));
  EXPECT_THAT(both[0].normal, Near({-1, 0, 0}));
  EXPECT_THAT(both[1].normal, Near({1, 0, 0}));
  EXPECT_NEAR(both[0].impulse, 1, 1e-3);
  EXPECT_THAT(impacts("impact_speed: 2.1"), ElementsAre(Field(&Event::actor, "a")));
}

// The blade sweeps from straight ahead to the left, at 4 radians a second.
ItemRun Slash(const std::string& target, const Script& other = Script()) {
  const std::string sword =
      "item_kinds { name: 'sword' components { name: 'hilt' shapes { box: [0.03, 0.03, 0.1] } " +
      PlainLogic("right {}") +
      "} components { name: 'blade' shapes { box: [0.02, 0.04, 1] position: [0, 0, -0.55] } } } "
      "items { name: 'sword' kind: 'sword' position: [5, 1, 5] }";
  Script player = Standing()
                      .MoveHand(kRight, {0.3, 1.2, -0.3}, {})
                      .Wait({})
                      .Submit(GiveItem{0, kRight, "sword"})
                      .Wait(Seconds(0.5));
  for (int tick = 1; tick <= 25; ++tick)
    player.PointHand(kRight, Degrees(4 * kTick * tick), 0).Wait({});
  return {Floor() + sword + target, player.Wait(Seconds(1)).With(other)};
}

TEST(Impacts, ASwordStrikesOnceWithItsBladeAndTheHandFeelsIt) {
  const ItemRun run = Slash(Box({-0.3, 0, -1.1}, {-0.1, 2, -0.9}, "name: 'post'"));
  const std::vector<Event> impacts = run.Events(EventType::kItemImpact);
  ASSERT_EQ(impacts.size(), 1U);
  EXPECT_EQ(impacts[0].component + " " + impacts[0].other, "blade post");
  EXPECT_EQ(impacts[0].hand, kRight);
  // It meets the post's far corner, 0.4 m to the side and 0.8 m ahead.
  EXPECT_NEAR(impacts[0].value, 4 * std::hypot(0.4, 0.8), 0.15);
  EXPECT_THAT(run.Events(EventType::kHaptic),
              testing::Contains(testing::AllOf(Field(&Event::tick, impacts[0].tick),
                                               Field(&Event::value, testing::Gt(0.8)))));
}

TEST(Impacts, ASwordStrikesAnotherPlayerAndDoesNotMoveThem) {
  const ItemRun run = Slash("spawns {} spawns { position: [-0.3, 0, -1] }",
                            Script(90, 1).Stand(1.7).Wait(Seconds(1.5)));
  const Event impact = run.Events(EventType::kItemImpact).at(0);
  EXPECT_EQ(impact.detail, "pawn");
  EXPECT_EQ(impact.player, 0);
  EXPECT_EQ(impact.other_player, 1);
  EXPECT_THAT(run.world.Player(1).value().feet, Near({-0.3, 0, -1}, 1e-9));
}

TEST(Impacts, APunchSendsALightThingOffAtAnyTickRate) {
  for (const char* rate : {"tick_rate=30", "tick_rate=90", "tick_rate=240"}) {
    Script player = Standing()
                        .MoveHand(kRight, {0.3, 1.1, 0.2}, Seconds(0.5))
                        .MoveHand(kRight, {0.3, 1.1, -0.6}, Seconds(2.0 / 15));
    const ItemRun run(Floor() + Box({0, 0, -9}, {1, 1, -0.3}) +
                          Thing("it", "box: [0.2, 0.2, 0.2]", {0.3, 1.1, -0.45}, "", "friction: 0"),
                      player.Wait(Seconds(0.2)), {rate});
    EXPECT_NEAR(run.End("it").velocity.linear.z, -6, 0.15) << rate;
    EXPECT_THAT(run.Events(EventType::kItemImpact), ElementsAre(Field(&Event::hand, kRight)))
        << rate;
  }
}

TEST(HandContacts, EachThingHasANormalAndAPauseOfItsOwn) {
  Script player = Standing().MoveHand(kRight, {0.3, 1.3, -0.3}, Seconds(0.5));
  for (int round = 0; round < 3; ++round) {
    for (const double x : {0.42, 0.18}) player.MoveHand(kRight, {x, 1.3, -0.3}, Seconds(0.1));
  }
  const Playthrough run = Play(Floor() + Box({0.45, 1, -0.5}, {0.6, 2, -0.25}, "name: 'first'") +
                                   Box({0, 1, -0.5}, {0.15, 2, -0.25}, "name: 'second'"),
                               player);
  const std::vector<Event> contacts = run.Events(EventType::kHandContact);
  ASSERT_THAT(contacts, ElementsAre(Field(&Event::actor, "first"), Field(&Event::actor, "second")));
  EXPECT_THAT(contacts[0].normal, Near({-1, 0, 0}));
  EXPECT_THAT(contacts[1].normal, Near({1, 0, 0}));
}

TEST(Casts, OneMeetsPawnsIfItAsks) {
  const ItemRun run(
      Floor() + WallAt(-5, "name: 'wall'") + "spawns {} spawns { position: [0, 0, -3] }",
      Standing().Wait(Seconds(0.1)).With(Script(90, 1).Stand(1.7).Wait(Seconds(0.1))));
  Probe probe{.from = {{0, 1, 1}}, .move = {0, 0, -10}};
  EXPECT_EQ(run.world.Cast(probe)->value().actor, "wall");
  probe.pawns = true;
  EXPECT_EQ(run.world.Cast(probe)->value().player, 0);
  probe.ignore_player = 0;
  const ProbeHit hit = run.world.Cast(probe)->value();
  EXPECT_EQ(hit.player, 1);
  EXPECT_NEAR(hit.distance, 4 - kRadius, 1e-5);
  EXPECT_THAT(hit.normal, Near({0, 0, 1}));
}

}  // namespace
}  // namespace playspace::test
