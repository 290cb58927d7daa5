#include "support/items.h"
#include "support/watch.h"

namespace playspace::test {
namespace {

using testing::ElementsAre;

// Each as "+volume visitor" or "-volume visitor".
std::vector<std::string> Crossings(const std::vector<Event>& events) {
  std::vector<std::string> crossings;
  for (const Event& event : events) {
    if (event.type == EventType::kVolumeEntered)
      crossings.push_back("+" + event.actor + " " + event.other);
    if (event.type == EventType::kVolumeLeft)
      crossings.push_back("-" + event.actor + " " + event.other);
  }
  return crossings;
}

const std::string kGate =
    "volumes { name: 'gate' tag: 'exit' position: [0, 1, -3] size: [2, 2, 2] }";

TEST(Volumes, APawnEntersAndLeavesAsItCrossesTheFaces) {
  const Watch<VolumeView> run(MakeScene(Floor() + kGate),
                              Standing().Stick(0, 1, Seconds(3)).inputs(),
                              [](const World& world) { return *world.Volume("gate"); });
  EXPECT_THAT(Crossings(run.events), ElementsAre("+gate player0", "-gate player0"));
  const Event entered = run.Events(EventType::kVolumeEntered).at(0);
  EXPECT_NEAR(entered.time, 1, 2 * kTick);
  EXPECT_NEAR(run.Events(EventType::kVolumeLeft).at(0).time, 2, 2 * kTick);
  EXPECT_EQ(entered.tag, "exit");
  EXPECT_EQ(entered.player, 0);
  EXPECT_THAT(run.At(1.5).players, ElementsAre(0));
  EXPECT_THAT(run.At(2.5).players, ElementsAre());
}

TEST(Volumes, AFastItemPassesThroughAThinOneButATeleportDoesNot) {
  const std::string scene = Floor() +
                            "volumes { name: 'beam' position: [0, 1, -3] size: [9, 9, 0.01] }" +
                            Thing("ball", "sphere: 0.05", {1, 1, 0}, "velocity: [0, 0, -40]");
  const Script player = Standing().Wait(Seconds(0.1)).Submit(Teleport{0, {0, 0, -4}});
  const ItemRun run(scene, Script(player).Wait(Seconds(0.1)));
  EXPECT_THAT(Crossings(run.events), ElementsAre("+beam ball", "-beam ball"));
}

TEST(Volumes, WhatStartsInsideEntersAndWhatIsRemovedLeaves) {
  const std::string scene = Floor() + kGate + "spawns { position: [0, 0, -3] }" +
                            Thing("ball", "sphere: 0.05", {0.7, 0.05, -3});
  Script player = Standing().Wait(Seconds(0.1)).Submit(RemoveItem{"ball"}).Wait(Seconds(0.1));
  EXPECT_THAT(Crossings(ItemRun(scene, player).events),
              ElementsAre("+gate player0", "+gate ball", "-gate ball"));
}

TEST(Volumes, OneOnAMoverFindsAnItemThatSleeps) {
  const std::string scene =
      Floor() + Thing("box", "box: [0.2, 0.2, 0.2]", {3, 0.1, -4}) +
      "actors { name: 'crane' box: [1, 1, 1] position: [0, 9, -4] path { keys { time: 0 } keys { "
      "time: 4 position: [8, 9, -4] } } } volumes { name: 'light' actor: 'crane' position: [0, -9, "
      "0] radius: 1 }";
  const ItemRun run(scene, Standing().Wait(Seconds(3)));
  EXPECT_THAT(Crossings(run.events), ElementsAre("+light box", "-light box"));
  EXPECT_NEAR(run.Events(EventType::kVolumeEntered).at(0).time, 1, 2 * kTick);
}

TEST(Volumes, ARestoreRaisesNothingAndRemembersWhoIsInside) {
  const Scene scene = MakeScene(Floor() + kGate);
  const std::vector<Input> inputs = Standing().Stick(0, 1, Seconds(3)).inputs();
  World first(scene);
  ASSERT_TRUE(Replay(std::span(inputs).first(inputs.size() / 2), first));
  Happenings rest{scene};
  ASSERT_TRUE(rest.world.Restore(first.TakeSnapshot()));
  EXPECT_THAT(rest.world.Volume("gate")->players, ElementsAre(0));
  rest.Play(std::span(inputs).subspan(inputs.size() / 2), [] {});
  EXPECT_THAT(Crossings(rest.events), ElementsAre("-gate player0"));
}

}  // namespace
}  // namespace playspace::test
