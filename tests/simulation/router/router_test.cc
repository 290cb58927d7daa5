#include "simulation/input/timeline.h"
#include "support/files.h"
#include "support/items.h"

namespace playspace::test {
namespace {

using By = Link::By;
using testing::ElementsAre;

// A host that gives one tick's commands at a time, and reads what came of them.
class Host {
 public:
  explicit Host(const std::string& scene) : world(MakeScene(Floor() + scene)) {
    Tick({Join{0, Profile{}}});
  }

  // The router's deliveries and refusals, and refused commands.
  std::vector<std::string> Tick(const std::vector<Command>& commands = {}) {
    for (const Command& command : commands) EXPECT_EQ(ErrorOf(world.Submit(command)), "no error");
    world.AdvanceTo(TickOffsetNs(world.tick() + 1, 90));
    std::vector<std::string> heard;
    for (const Event& event : world.events()) {
      if (event.type == EventType::kRouterDelivered) heard.push_back(event.actor + "." + event.tag);
      if (event.type == EventType::kRouterAsked) asked = static_cast<int>(event.value);
      if (Name(event.type).ends_with(".refused")) heard.push_back(event.detail);
    }
    return heard;
  }
  void Run(double seconds) {
    for (int tick = 0; tick < seconds * 90; ++tick) Tick();
  }

  World world;
  int asked = 0;
};

const std::string kTargets =
    "actors { name: 'panel' box: [1, 1, 1] position: [9, 0, 0] } targets { name: 'panel' functions "
    "{ name: 'use' } }"
    "targets { name: 'player0' functions { name: 'use' } } targets { name: 'door' nickname: "
    "'front' functions { name: 'use' } functions { name: 'lock' } }";

TEST(Router, FindsATargetInEachOfSixWays) {
  for (const auto& [link, target] : {std::pair{"by: OWN_ACTOR function: 'use'", "panel.use"},
                                     {"by: PAWN function: 'use'", "player0.use"},
                                     {"by: ACTOR_NAME target: 'door' function: 'use'", "door.use"},
                                     {"by: FUNCTION_NAME function: 'lock'", "door.lock"},
                                     {"by: NICKNAME target: 'front' function: 'use'", "door.use"},
                                     {"by: MANUAL target: 'door' function: 'lock'", "door.lock"}}) {
    Host host(kTargets + "buttons { name: 'b' actor: 'panel' " + link + " }");
    EXPECT_THAT(host.Tick({CallFunction{.remote = "b", .by_player = 0}}), ElementsAre(target))
        << link;
    EXPECT_THAT(host.Tick({SetRemote{"b", {By::kActorName, "panel", "use"}}, CallFunction{"b"}}),
                ElementsAre("panel.use"));
  }
}

TEST(Router, MistakesAreCaughtAtLoad) {
  const auto error = [](const std::string& more) { return ErrorOf(Scene::Parse(kTargets + more)); };
  EXPECT_THAT(error("buttons { name: 'b' by: FUNCTION_NAME function: 'use' }"),
              Mentions("buttons[0].function", "more than one target"));
  EXPECT_THAT(error("buttons { name: 'b' target: 'dor' function: 'use' }"),
              Mentions("buttons[0].target", "did you mean \"door\"", "later: true"));
  EXPECT_THAT(error("buttons { name: 'b' target: 'door' function: 'lok' }"),
              Mentions("did you mean \"lock\""));
  EXPECT_THAT(error("targets { name: 'x' functions { name: 'go' runs: 'panel' } }"),
              Mentions("targets[3].functions[0].runs", "no mover"));
  EXPECT_THAT(error("targets { name: 'x' functions { name: 'go' filter {} } }"),
              Mentions("filter[0]", "either a flag"));
}

TEST(Router, AMistakeInATargetIsNotBlamedOnTheItemThatCallsIt) {
  EXPECT_THAT(ErrorOf(Scene::Parse(R"(
      item_kinds { name: 'lever' fixed: true components { name: 'base' } components {
        name: 'arm' travel { slide: [0, 0, 1] at_end { target: 'gate' function: 'open' } } } }
      targets { functions { name: 'open' } })")),
              Mentions("targets[0].name", "is needed"));
}

TEST(Router, ARemoteConnectsWhenItsTargetAppearsAndAStaleIdIsRefused) {
  Host host("buttons { name: 'b' by: NICKNAME target: 'fan' function: 'spin' later: true }");
  EXPECT_THAT(host.Tick({CallFunction{"b"}}), ElementsAre("b: no target \"fan\" has \"spin\""));
  host.Tick({AddTarget{"first", "fan", {{"spin", {true, true}}}}});
  const int id = host.world.Function("first", "spin").value().id;
  EXPECT_EQ(host.world.Remote("b").value().function_id, id);
  EXPECT_EQ(host.world.Remote("b").value().status, (FunctionStatus{true, true}));
  EXPECT_THAT(host.Tick({CallFunction{.function_id = id}}), ElementsAre("first.spin"));
  EXPECT_THAT(
      host.Tick({CallFunction{"b"}, RemoveTarget{"first"}, AddTarget{"second", "fan", {{"spin"}}},
                 CallFunction{.function_id = id}, CallFunction{"b"}}),
      ElementsAre(Mentions("b: ", "stale"), Mentions("stale"), "second.spin"));
}

TEST(Router, ARefusalAtAnyOfThreeStagesGoesBackToTheButton) {
  Host host(
      "targets { name: 'door' asks: true functions { name: 'open' available: false filter { flag: "
      "'power' } } } buttons { name: 'b' target: 'door' function: 'open' }");
  const auto refusal = [&] { return host.world.Remote("b").value().refusal; };
  host.Tick({CallFunction{"b"}});
  EXPECT_EQ(refusal(), "it is not available");
  host.Tick({SetStatus{"door", "open", {}, Wish::kOn}, CallFunction{"b"}});
  EXPECT_EQ(refusal(), "the flag \"power\" is off");
  EXPECT_THAT(host.Tick({SetFlag{"power"}, CallFunction{"b"}}), ElementsAre());
  host.Tick({AnswerCall{host.asked, false, "jammed"}});
  EXPECT_EQ(refusal(), "jammed");
  EXPECT_THAT(host.Tick({AnswerCall{host.asked}}), ElementsAre(Mentions("no call with the id")));
  host.Tick({CallFunction{"b"}});
  host.Run(10.1);
  EXPECT_EQ(refusal(), "the target did not answer");
  host.Tick({CallFunction{"b"}});
  EXPECT_THAT(host.Tick({AnswerCall{host.asked}}), ElementsAre("door.open"));
  EXPECT_EQ(refusal(), "");
  EXPECT_TRUE(host.world.Remote("b").value().status.value().on);
}

TEST(Router, AManualButtonIsAlwaysAllowedAndHasNoStatus) {
  Host host(
      "targets { name: 'door' asks: true functions { name: 'open' available: false filter { flag: "
      "'power' } } } buttons { name: 'b' by: MANUAL target: 'door' function: 'open' }");
  EXPECT_THAT(host.Tick({CallFunction{"b"}}), ElementsAre("door.open"));
  EXPECT_FALSE(host.world.Remote("b").value().status);
  EXPECT_FALSE(host.world.Function("door", "open").value().status.on);
}

TEST(Router, CallsGoInOrderAndARingThatDoublesCannotHangATick) {
  Host host(
      "targets { name: 't' functions { name: 'a' calls { target: 't' function: 'b' } calls { "
      "target: 't' function: 'a' } }"
      " functions { name: 'b' calls { target: 't' function: 'a' } } }");
  EXPECT_THAT(host.Tick({CallFunction{.function_id = host.world.Function("t", "a").value().id}}),
              ElementsAre("t.a"));
  EXPECT_THAT(host.Tick(), ElementsAre("t.b", "t.a"));
  EXPECT_THAT(host.Tick(), ElementsAre("t.a", "t.b", "t.a"));
  host.Run(0.25);
  EXPECT_THAT(host.Tick(), testing::Contains("too many requests are waiting"));
}

TEST(Router, BuiltInFunctionsRunAMoverOpenADoorAndSwitchAZone) {
  const auto mover = [](const std::string& name) {
    return "actors { name: '" + name +
           "' box: [1, 1, 1] path { keys { position: [9, 0, 0] } keys { time: 2 position: [9, 4, "
           "0] } } }";
  };
  Host host(mover("belt") + mover("door") +
            "gravity_zones { name: 'fan' position: [3, 0, 0] radius: 2 strength: -2 }" +
            Thing("it", "sphere: 0.1", {3, 0.1, 0}) +
            "targets { name: 't' functions { name: 'run' runs: 'belt' } functions { name: 'open' "
            "opens: 'door' } functions { name: 'blow' switches: 'fan' } }");
  const auto height = [&](const char* actor) {
    return host.world.ActorPose(actor).value().position.y;
  };
  const auto all = [&](Wish wish) {
    host.Tick(
        {SetStatus{"t", "run", wish}, SetStatus{"t", "open", wish}, SetStatus{"t", "blow", wish}});
  };
  host.Run(1);
  EXPECT_EQ(height("belt") + height("door"), 0);
  all(Wish::kOn);
  host.Run(1);
  EXPECT_NEAR(height("belt"), 2, 1e-6);
  EXPECT_NEAR(height("door"), 2, 1e-6);
  EXPECT_NEAR(host.world.Item("it").value().pose.position.y, 1.1, 0.04);
  EXPECT_FALSE(host.world.Function("t", "open").value().status.available);
  all(Wish::kOff);
  host.Run(1.5);
  EXPECT_NEAR(height("belt"), 2 + 2 * kTick, 1e-6);
  EXPECT_EQ(height("door"), 0);
  EXPECT_TRUE(host.world.Function("t", "open").value().status.available);
}

}  // namespace
}  // namespace playspace::test
