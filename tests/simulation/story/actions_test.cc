#include "support/files.h"
#include "support/watch.h"

namespace playspace::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Acted = Watch<ActionsView>;

// A well to the right of the spawn, and a storm from 2 m to 6 m ahead of it.
const std::string kDesert = Floor() + R"(
  actions { preset: DESERT interactables { name: "well" action: "refill" position: [1, 1, 0] radius: 0.3 } }
  volumes { name: "first storm" tag: "sandstorm" position: [0, 0, -4] size: [9, 9, 4] }
)";

Acted Act(const Script& script, const Settings& settings = {}, const std::string& text = kDesert) {
  return {MakeScene(text, settings), script.inputs(),
          [](const World& world) { return *world.Actions(0); }};
}

double Stat(const ActionsView& view, const std::string& name) {
  return std::find_if(view.stats.begin(), view.stats.end(),
                      [&](const StatView& stat) { return stat.name == name; })
      ->value;
}

Script& Drink(Script& player) { return player.Press(kLeft, kPrimary).Wait(Seconds(2)); }
Script& Torch(Script& player) { return player.Press(kLeft, kSecondary).Wait(Seconds(0.8)); }
Script InStorm() { return Standing().Stick(0, 1, Seconds(2)); }

TEST(Actions, DrinkingTakesEffectOnTheTickThatItsAnimationEnds) {
  Script player = Standing();
  const auto run = Act(Drink(player));
  EXPECT_THAT(run.Ticks(EventType::kActionStarted), ElementsAre(1));
  EXPECT_THAT(run.ticks[180], testing::FieldsAre("drinking", 179.0 / 90, "drink", "", testing::_));
  EXPECT_EQ(Stat(run.ticks[180], "hydration"), 50);
  EXPECT_EQ(Stat(run.ticks[180], "flask"), 3);
  EXPECT_EQ(run.ticks[181].state, "locomotion");
  EXPECT_EQ(Stat(run.ticks[181], "hydration"), 75);
  EXPECT_EQ(Stat(run.ticks[181], "flask"), 2);
}

TEST(Actions, ARefusalSaysWhyAndHasNoEffect) {
  Script player =
      Standing().Press(kLeft, kPrimary).Submit(RequestAction{0, "drink"}).Wait(Seconds(2));
  const auto run = Act(Drink(player).Press(kLeft, kStickClick), {"actions.stats[flask].start=1"});
  EXPECT_THAT(run.Details(EventType::kActionRefused),
              ElementsAre("not allowed in drinking", "flask is empty", "nothing to use it at"));
  EXPECT_EQ(Stat(run.ticks.back(), "hydration"), 75);
}

TEST(Actions, TheTorchAppearsIsHeldAndIsPutOutOnceItIsAway) {
  Script player = Standing();
  const auto run = Act(Torch(Drink(Torch(player))));
  EXPECT_THAT(run.Details(EventType::kActionState),
              ElementsAre("torch_appearing", "torch_held", "torch_disappearing", "locomotion"));
  const std::vector<std::int64_t> ticks = run.Ticks(EventType::kActionState);
  EXPECT_EQ(ticks[1] - ticks[0], 72);
  EXPECT_EQ(ticks[3] - ticks[2], 54);
  EXPECT_EQ(Stat(run.ticks[ticks[3] - 1], "torch"), 1);
  EXPECT_EQ(Stat(run.ticks[ticks[3]], "torch"), 0);
  EXPECT_THAT(run.Details(EventType::kActionRefused), ElementsAre("not allowed in torch_held"));
}

TEST(Actions, NoTorchComesOutInASandstormButOneCanDrink) {
  Script player = InStorm();
  const auto run = Act(Drink(Torch(player)).Stick(0, 1, Seconds(2)));
  EXPECT_THAT(run.Details(EventType::kActionRefused), ElementsAre("not allowed in sandstorm"));
  EXPECT_THAT(run.Details(EventType::kActionState),
              ElementsAre("sandstorm", "drinking", "sandstorm", "locomotion"));
  const auto sudden = Act(
      Standing().Submit(Teleport{0, {0, 0, -4}}).Submit(RequestAction{0, "torch_out"}).Wait({}));
  EXPECT_THAT(sudden.Ticks(EventType::kActionStarted), IsEmpty());
}

TEST(Actions, AfterTheTorchTheStateIsWhicheverFitsAtThatMoment) {
  // It is put away 0.5 m before each edge of the storm, and is gone 0.7 m after.
  for (const auto& [walk, state] : {std::pair{0.75, "sandstorm"}, {2.75, "locomotion"}}) {
    Script player = Standing();
    const auto run = Act(Torch(Torch(player).HoldStick(kLeft, 0, 1).Wait(Seconds(walk))));
    EXPECT_THAT(run.Details(EventType::kActionState),
                ElementsAre("torch_appearing", "torch_held", "torch_disappearing", state));
  }
}

TEST(Actions, TheWellRefillsByReachOrByGazeThroughTheSameGate) {
  const Settings empty = {"actions.stats[flask].start=0"};
  const auto flask_after = [&](Script player, const std::string& more = "") {
    return Stat(Act(player.Wait(Seconds(1.5)), empty, kDesert + more).ticks.back(), "flask");
  };
  const Script reaching = Standing().MoveHand(kRight, {0.8, 1, 0}, Seconds(0.5));
  const Script looking = Standing().Look(-90, -35, Seconds(0.5));
  EXPECT_EQ(flask_after(Script(reaching).Grip(kRight, 1).Wait({})), 3);
  EXPECT_EQ(flask_after(Script(looking).Press(kLeft, kStickClick)), 3);
  EXPECT_EQ(Act(looking).ticks.back().focus, "well");

  const std::string wall = Box({0.5, 0, -2}, {0.55, 3, 2});
  EXPECT_EQ(flask_after(Script(reaching).Grip(kRight, 1).Wait({}), wall), 0);
  EXPECT_EQ(flask_after(Script(looking).Press(kLeft, kStickClick), wall), 0);
  EXPECT_EQ(flask_after(Standing()
                            .Stick(-1, 0, Seconds(1))
                            .Look(-90, -13, Seconds(0.5))
                            .Press(kLeft, kStickClick)),
            0);
  Script busy = reaching;
  EXPECT_THAT(Act(Torch(busy).Grip(kRight, 1).Wait(Seconds(1))).Details(EventType::kActionRefused),
              ElementsAre("not allowed in torch_held"));

  const auto stormy = Act(Script(looking).Press(kLeft, kStickClick).Wait(Seconds(1.5)),
                          {"volumes[0].position=0,0,0"});
  EXPECT_THAT(stormy.Details(EventType::kActionState),
              ElementsAre("sandstorm", "refilling", "sandstorm"));
}

TEST(Actions, AStateThatWaitsForTheHostHasAnEffectOnlyIfTheHostSaysItPlayed) {
  const Settings hosted = {"actions.states[drinking].waits_for_host=true",
                           "actions.states[drinking].timeout=3"};
  const Script waiting = Standing().Press(kLeft, kPrimary).Wait(Seconds(2.5));
  EXPECT_EQ(
      Stat(Act(Script(waiting).Submit(FinishAction{0}).Wait({}), hosted).ticks.back(), "flask"), 2);
  const auto unplayed = Act(Script(waiting).Submit(FinishAction{0, false}).Wait({}), hosted);
  const auto late = Act(Script(waiting).Wait(Seconds(1)).Submit(FinishAction{0}).Wait({}), hosted);
  for (const Acted* run : {&unplayed, &late}) {
    EXPECT_EQ(Stat(run->ticks.back(), "flask"), 3);
    EXPECT_EQ(run->ticks.back().state, "locomotion");
  }
  EXPECT_THAT(late.Ticks(EventType::kActionCancelled), ElementsAre(1 + 270));
  EXPECT_THAT(late.Details(EventType::kCommandRefused), ElementsAre(Mentions("does not wait")));
}

TEST(Actions, DeathCancelsTheEffectAndStartsAfresh) {
  Script player = Standing();
  Drink(player)
      .Press(kLeft, kPrimary)
      .Submit(Hurt{0, 100})
      .Submit(RequestAction{0, "torch_out"})
      .Wait(Seconds(4));
  const auto run = Act(player);
  EXPECT_THAT(run.Details(EventType::kActionCancelled), ElementsAre("died"));
  EXPECT_THAT(run.Details(EventType::kActionRefused), ElementsAre("the player is dead"));
  EXPECT_EQ(Stat(run.ticks.back(), "flask"), 3);
}

TEST(Actions, ASetOfOnesOwnTakesItsButtonDrainsItsStatsAndCallsTheRouter) {
  const std::string level = Floor() + R"(
    targets { name: "lamp" functions { name: "lit" } }
    actions {
      stats { name: "oil" start: 10 rate: -2 }
      states { name: "idle" }
      actions { name: "light" from: "idle" to: "idle" button: RIGHT_PRIMARY calls { target: "lamp" function: "lit" } }
    })";
  const auto run = Act(Standing().Press(kRight, kPrimary).Wait(Seconds(1)), {}, level);
  EXPECT_THAT(run.Ticks(EventType::kJumped), IsEmpty());
  EXPECT_THAT(run.Ticks(EventType::kRouterDelivered), ElementsAre(1));
  EXPECT_NEAR(Stat(run.ticks[89], "oil"), 8, 1e-9);
}

TEST(Actions, TheLoaderRejectsAStateWithNoWayBack) {
  const auto with = [](const std::string& more) {
    return MistakeIn(
        "actions { stats { name: 'key' } states { name: 'free' }\n states { name: 'cell' } actions "
        "{ name: 'in' from: 'free' to: 'cell' } " +
        more + " }");
  };
  const std::string out = "actions { name: 'out' from: 'cell' to: 'free' ";
  EXPECT_EQ(with(out + "button: LEFT_PRIMARY }"), "no error");
  EXPECT_THAT(with(""), Mentions("scene:3", "\"cell\" has no way back to \"free\""));
  EXPECT_THAT(with(out + "}"), Mentions("no way back"));
  EXPECT_THAT(with(out + "button: LEFT_PRIMARY needs { stat: 'key' at_least: 1 } }"),
              Mentions("no way back"));
  EXPECT_THAT(with("states { name: 'yard' next { state: 'cell' } } actions { name: 'air' from: "
                   "'cell' to: 'yard' button: LEFT_STICK }"),
              Mentions("no way back"));
  EXPECT_THAT(MistakeIn("actions { preset: DESERT states { name: 'drinking' next { state: "
                        "'sandstorm' inside: 'sandstorm' } } }"),
              Mentions("\"drinking\" is an animation with no way back"));
  EXPECT_THAT(with("actions { name: 'out' from: 'cel' to: 'free' }"),
              Mentions("did you mean \"cell\"?"));
}

TEST(Day, DawnAndDuskComeOnTheirTicksAndTheSunGoesFromEastToWest) {
  const Watch<DayView> run(MakeScene(Floor() + "day { length: 24 start: 5 latitude: 30 }"),
                           Standing().Wait(Seconds(26)).inputs(),
                           [](const World& world) { return *world.Day(); });
  EXPECT_THAT(run.Ticks(EventType::kDawn), ElementsAre(90, 25 * 90));
  EXPECT_THAT(run.Ticks(EventType::kDusk), ElementsAre(13 * 90));
  EXPECT_THAT(run.At(1).sun, Near({1, 0, 0}));
  EXPECT_THAT(run.At(7).sun, Near({0, std::sqrt(0.75), 0.5}));
  EXPECT_THAT(run.At(13).sun, Near({-1, 0, 0}));
  EXPECT_NEAR(run.At(20).hours, 1, 1e-9);
}

TEST(Day, SettingTheClockRaisesNoEvent) {
  const Watch<DayView> run(MakeScene(Floor() + "day { length: 24 }"),
                           Standing().Submit(SetTimeOfDay{22}).Wait(Seconds(1)).Wait({}).inputs(),
                           [](const World& world) { return *world.Day(); });
  EXPECT_NEAR(run.ticks[91].hours, 23, 1e-9);
  EXPECT_THAT(run.Ticks(EventType::kDusk), IsEmpty());
  EXPECT_THAT(ErrorOf(World(MakeScene(Floor())).Submit(SetTimeOfDay{})),
              Mentions("the scene has no day"));
}

}  // namespace
}  // namespace playspace::test
