#include "simulation/story/rope.h"

#include "support/files.h"
#include "support/watch.h"

namespace playspace::test {
namespace {

using testing::ElementsAre;
using Climbed = Watch<RopeView>;

// It hangs before a cliff that is 3 m high.
std::string Cliff(const std::string& rope = "") {
  return Floor() + Box({-5, 0, -9}, {5, 3, -0.6}) +
         "ropes { name: 'rope' position: [0, 0, -0.5] length: 3 " + rope + " }\n";
}

Climbed Climb(const std::string& text, const Script& script) {
  return {MakeScene(text), script.inputs(), [](const World& world) { return world.Rope(0); }};
}

Duration Ticks(int count) { return Seconds(count * kTick); }

// Takes hold on tick 1, and is idle from tick 37.
Script Hanging() { return Standing().Stick(0, 1, Ticks(1)).Wait(Ticks(36)); }

// Taps the stick once, and waits for that swing to end.
Script& Tap(Script& player, double way) {
  return player.Stick(0, way, Ticks(1)).Wait(Ticks(8 + (way > 0 ? 54 : 45)));
}

TEST(Rope, ClimbStartLeadsToIdleLeftWithTheBodyAtTheRope) {
  const auto run = Climb(Cliff(), Hanging().Wait(Seconds(1)));
  EXPECT_THAT(run.Details(EventType::kRopeChanged), ElementsAre("climb_start", "idle_left"));
  EXPECT_THAT(run.Ticks(EventType::kRopeChanged), ElementsAre(1, 37));
  EXPECT_EQ(run.players.back().mode, Mode::kRoped);
  EXPECT_THAT(run.players.back().feet, Near({0, 0, -0.25}));
}

TEST(Rope, WalkingPastOrAwayOrBehindAWallDoesNotTakeIt) {
  for (const Script& player :
       {Standing().Stick(1, 0, Seconds(1)), Standing().Stick(0, -1, Seconds(1)),
        Standing().Look(180, 0, Seconds(0.2)).Stick(0, 1, Seconds(1))}) {
    EXPECT_THAT(Play(Cliff(), player), Never(Mode::kRoped));
  }
  EXPECT_THAT(Play(Cliff() + WallAt(-0.25), Standing().Stick(0, 1, Seconds(1))),
              Never(Mode::kRoped));
}

TEST(Rope, ATapIsReadAtTheNextIntervalAndItsSwingPlaysToTheEnd) {
  Script player = Hanging();
  const auto run = Climb(Cliff(), Tap(player, 1).Wait(Seconds(1)));
  EXPECT_THAT(run.Details(EventType::kRopeChanged),
              ElementsAre("climb_start", "idle_left", "right_swing_up", "idle_right"));
  EXPECT_THAT(run.Ticks(EventType::kRopeChanged), ElementsAre(1, 37, 46, 100));
  EXPECT_NEAR(run.players.back().feet.y, 0.4, 1e-9);
}

TEST(Rope, EachSwingFollowsItsOwnCurve) {
  const std::string curves =
      "right_up { time: 0.1 height: -0.0 } right_up { time: 0.3 height: 1 } left_up { time: 0.5 "
      "height: 0.5 }"
      "left_down { time: 0.2 height: -0.1 } right_down { time: 0.1 height: -0.3 }";
  const auto run =
      Climb(Cliff(curves),
            Hanging().Stick(0, 1, Ticks(9 + 27)).Stick(0, -1, Ticks(45 + 18)).Wait(Seconds(1)));
  const std::map<int, double> heights = {{46 + 9, 0},    {46 + 18, 0.5}, {73, 1},
                                         {73 + 18, 1.2}, {118, 1.5},     {118 + 9, 1.45},
                                         {136, 1.4},     {136 + 3, 1.3}, {145, 1.1}};
  for (const auto& [tick, height] : heights) {
    EXPECT_NEAR(run.players[tick].feet.y, height, 1e-9) << tick;
    EXPECT_NEAR(run.players[tick].head.position.y, height + 1.7, 1e-6) << tick;
  }
  EXPECT_THAT(MistakeIn("ropes { name: 'r' left_down { time: 1 height: 0.4 } }"),
              Mentions("left_down[0].height: must end below 0"));
}

// What the stick says at the end of each swing: up, down or nothing.
std::vector<std::string> Swings(const std::string& wishes, std::set<std::string>& changes,
                                bool jumps = false) {
  Script player = Hanging();
  char last = '.';
  for (const char wish : wishes) {
    player.Stick(0,
                 wish == 'u'   ? 1
                 : wish == 'd' ? -1
                               : 0,
                 Ticks(last == 'u'   ? 54
                       : last == 'd' ? 45
                                     : 9));
    last = wish;
  }
  if (jumps) player.Press(kRight, kPrimary);
  const auto run = Climb(
      Floor() +
          "spawns { position: [0, 9, 0] } ropes { name: 'rope' position: [0, 0, -0.5] length: 20 }",
      player);
  run.AddChanges(changes);
  const std::vector<std::string> modes = run.Details(EventType::kRopeChanged);
  return {modes.begin() + 2, modes.end()};
}

TEST(Rope, EveryTransitionHappensAndIsInTheDocs) {
  std::set<std::string> changes;
  EXPECT_THAT(Swings("uuu.u.", changes),
              ElementsAre("right_swing_up", "left_swing_up", "right_swing_up", "idle_right",
                          "left_swing_up", "idle_left"));
  EXPECT_THAT(Swings("ddd.d.", changes),
              ElementsAre("left_swing_down", "right_swing_down", "left_swing_down", "idle_right",
                          "right_swing_down", "idle_left"));
  EXPECT_THAT(Swings("udu", changes),
              ElementsAre("right_swing_up", "right_swing_down", "right_swing_up"));
  EXPECT_THAT(Swings("dud", changes),
              ElementsAre("left_swing_down", "left_swing_up", "left_swing_down"));
  for (const char* wishes : {"", "u", "u.", "uu", "d", "dd"})
    EXPECT_EQ(Swings(wishes, changes, true).back(), "none");
  Climb(Cliff(), Standing().Stick(0, 1, Ticks(5)).Press(kRight, kPrimary)).AddChanges(changes);
  EXPECT_EQ(changes, ChangesIn(kRopeTransitions));
  ExpectDiagramIs("docs/story.md", kRopeTransitions);
}

TEST(Rope, TheTopLetsThePawnOffOntoTheLedgeAndTheBottomOntoTheFloor) {
  // Seven whole swings, and half of one.
  Script player = Hanging().Stick(0, 1, Ticks(9 + 8 * 54)).Wait(Seconds(1));
  const auto up = Climb(Cliff(), player);
  EXPECT_EQ(up.Ticks(EventType::kRopeChanged).back(), 46 + 8 * 54);
  EXPECT_EQ(up.players.back().mode, Mode::kWalking);
  EXPECT_THAT(up.players.back().feet, Near({0, 3, -1}, 0.01));

  // The stick that walked onto it does not climb straight off again.
  player.Look(180, 0, Seconds(0.5)).Stick(0, 1, Seconds(2));
  EXPECT_EQ(Climb(Cliff(), player).ticks.back().mode, RopeMode::kIdleLeft);
  const auto down =
      Climb(Cliff(), player.Stick(0, -1, Seconds(4)).Wait(Ticks(1)).Stick(0, -1, Seconds(1)));
  EXPECT_EQ(down.players.back().mode, Mode::kWalking);
  EXPECT_NEAR(down.players.back().feet.y, 0, 1e-6);
  EXPECT_TRUE(down.Ticks(EventType::kLanded).empty());
}

TEST(Rope, WithNoLedgeThePawnStaysAtTheTopAndUnderACeilingItStopsThere) {
  const std::string rope = Floor() + "ropes { name: 'rope' position: [0, 0, -0.5] length: 3 }";
  const Script player = Standing().Stick(0, 1, Seconds(8));
  EXPECT_NEAR(Climb(rope, player).players.back().feet.y, 3, 1e-6);
  EXPECT_NEAR(Climb(rope + Box({-5, 3, -5}, {5, 4, 5}), player).players.back().feet.y, 3 - 1.8,
              1e-3);
}

TEST(Rope, JumpingDyingOrATeleportLetsGoAndAHeldStickDoesNotTakeItAgain) {
  const Script halfway = Standing().HoldStick(kLeft, 0, 1).Wait(Seconds(3));
  for (Script player :
       {Script(halfway).Press(kRight, kPrimary), Script(halfway).Submit(Hurt{0, 100}),
        Script(halfway).Submit(Teleport{0, {0, 0, 9}})}) {
    const auto run = Climb(Cliff(), player.Wait(Seconds(1.5)));
    EXPECT_EQ(run.Details(EventType::kRopeChanged).back(), "none");
    EXPECT_EQ(run.players.back().mode, Mode::kWalking);
    EXPECT_NEAR(run.players.back().feet.y, 0, 1e-6);
  }
}

}  // namespace
}  // namespace playspace::test
