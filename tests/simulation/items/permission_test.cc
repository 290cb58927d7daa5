#include <fmt/format.h>

#include "simulation/items/permission.h"
#include "simulation/world/internals.h"
#include "support/files.h"
#include "support/items.h"

namespace playspace::test {
namespace {

constexpr auto kStates = std::to_array({"RESTING", "ATTACHED", "HELD", "MANIPULATED"});
constexpr auto kRelations = std::to_array({"USER", "OFFHAND", "OWNER", "PUBLIC"});
constexpr auto kInputs =
    std::to_array({"GRIP_CLOSE", "GRIP_OPEN", "TRIGGER", "PRIMARY", "SECONDARY", "REQUEST"});

// Who asks, of what. The part is in a holder that player 0 has in the right hand; where the part is
// in a hand, that is player 1's left.
struct Asking {
  int state;
  int component;
  HandId hand;
  int relation;
};
constexpr auto kAskings = std::to_array<Asking>({
    {0, 1, {0, kLeft}, 2},
    {0, 1, {0, kRight}, 2},
    {0, 1, {2, kLeft}, 3},
    {1, 0, {0, kLeft}, 2},
    {1, 0, {2, kLeft}, 3},
    {2, 0, {1, kLeft}, 0},
    {2, 0, {1, kRight}, 1},
    {2, 0, {0, kLeft}, 3},
    {3, 1, {1, kLeft}, 0},
    {3, 1, {1, kRight}, 1},
    {3, 1, {0, kLeft}, 2},
    {3, 1, {2, kRight}, 3},
});

// What comes of a constraint in reach and out of it. USER is always in reach.
struct Constraint {
  const char* fields;
  const char* near;
  const char* far;
};
constexpr auto kConstraints = std::to_array<Constraint>({
    {"proximity_only: false", "", ""},
    {"proximity_only: true", "", "out of reach"},
    {"block: true", "blocked", "blocked"},
    {"proximity_only: false checks { flag: 'power' }", "the flag \"power\" is off",
     "the flag \"power\" is off"},
    {"proximity_only: true checks { flag: 'power' is: OFF }", "", "out of reach"},
});

World WorldWith(const Asking& asking, const std::string& rule) {
  const std::string logic = "logics { name: 'tested' " + rule + "}";
  World world(MakeScene(
      fmt::format("item_kinds {{ name: 'holder' components {{ name: 'body' shapes {{ sphere: 0.1 "
                  "}} points {{ name: 'socket' female: 'x' }} }} }}item_kinds {{ name: 'part' "
                  "components {{ name: 'body' shapes {{ sphere: 0.1 }} points {{ name: 'plug' "
                  "male: 'x' }} {}}} components {{ name: 'knob' {}}} }}items {{ name: 'holder' "
                  "kind: 'holder' }} items {{ name: 'part' kind: 'part' attached_to: 'holder' }}",
                  asking.component == 0 ? logic : "", asking.component == 1 ? logic : ""),
      {"pawn.shared_grips=false"}));
  Script script = Standing().Submit(Join{1, Profile{}}).Submit(GiveItem{0, kRight, "holder"});
  if (asking.state >= 2)
    script.Submit(GiveItem{1, kLeft, "part", asking.state == 2 ? "body" : "knob"});
  EXPECT_TRUE(Replay(script.Wait({}).inputs(), world));
  return world;
}

// Each table has one entry. It answers that request as its constraint says, and no other.
TEST(Permissions, EveryStateRelationInputAndConstraint) {
  for (const Asking& asking : kAskings) {
    for (std::size_t input = 0; input < kInputs.size(); ++input) {
      for (const auto& [fields, near, far] : kConstraints) {
        const std::string entry = fmt::format("{} {} {} ACTION", kStates[asking.state],
                                              kRelations[asking.relation], kInputs[input]);
        SCOPED_TRACE(entry + " " + fields);
        for (const Asking& other : kAskings) {
          if (other.component != asking.component) continue;
          World world = WorldWith(other, Rule(entry, fmt::format("action: 'x' {}", fields)));
          const Items& items = Internals::Of(world).system<Items>();
          for (std::size_t given = 0; given < kInputs.size(); ++given) {
            const Request request{{1, other.component}, static_cast<ItemInput>(given), other.hand};
            ASSERT_EQ(static_cast<int>(RelationOf(items, request)), other.relation);
            if (given != input || other.state != asking.state ||
                other.relation != asking.relation) {
              ASSERT_THAT(std::string(CheckPermission(items, request, true).refusal.text()),
                          testing::StartsWith("no rule for"));
              continue;
            }
            ASSERT_EQ(CheckPermission(items, request, true).refusal.text(), near);
            ASSERT_EQ(CheckPermission(items, request, false).refusal.text(),
                      other.relation == 0 ? near : far);
          }
        }
      }
    }
  }
}

std::string Panel(const std::string& logics, const std::string& more = "") {
  return Floor() +
         "item_kinds { name: 'panel' fixed: true components { name: 'body' shapes { box: [0.3, "
         "0.3, 0.1] } " +
         logics + "} " + more + "} items { name: 'panel' kind: 'panel' position: [0.125, 1, -3] }";
}

TEST(Permissions, ActivatingWorksByPointingOrByNameButNotThroughAWall) {
  const std::string panel = Panel("logics { name: 'a' " + Rule("RESTING PUBLIC TRIGGER ACTIVATE") +
                                  Rule("RESTING PUBLIC REQUEST ACTIVATE") + "}");
  const auto pointing = [](double yaw) {
    return Standing().PointHand(kRight, yaw, 0).Wait({}).Trigger(kRight, 1).Wait({});
  };
  EXPECT_EQ(ItemRun(panel, pointing(0)).Count(EventType::kItemActivated), 1);
  EXPECT_EQ(ItemRun(panel, pointing(10)).Count(EventType::kItemActivated), 0);
  EXPECT_EQ(ItemRun(panel + WallAt(-1), pointing(0)).Count(EventType::kItemActivated), 0);
  EXPECT_EQ(ItemRun(panel, Standing().Submit(RequestItem{"panel"}).Wait({}))
                .Count(EventType::kItemActivated),
            1);
}

TEST(Permissions, ChecksReadTheHandOtherLogicsFlagsAndTheRouter) {
  const auto refusals = [](const std::string& check, const Command& command) {
    const std::string scene =
        Panel("logics { name: 'a' " +
                  Rule("RESTING PUBLIC REQUEST ACTIVATE", "checks { " + check + " }") + "}",
              "components { name: 'knob' logics { name: 'b' } logics { name: 'c' } }") +
        "targets { name: 'reactor' functions { name: 'power' } }";
    return ItemRun(scene,
                   Standing().Submit(command).Submit(RequestItem{"panel", "", 0, kLeft}).Wait({}))
        .Refusals();
  };
  const Command nothing = SetFlag{"other"};
  using testing::ElementsAre;
  EXPECT_THAT(refusals("hand: LEFT logic: 'b' state: RESTING", nothing), ElementsAre());
  EXPECT_THAT(refusals("hand: RIGHT", nothing), ElementsAre("it is for the right hand"));
  EXPECT_THAT(refusals("logic: 'c'", nothing), ElementsAre("\"c\" is not active"));
  EXPECT_THAT(refusals("logic: 'b' state: MANIPULATED", nothing),
              ElementsAre("\"b\" is not manipulated"));
  EXPECT_THAT(refusals("flag: 'key'", SetFlag{"key"}), ElementsAre());
  EXPECT_THAT(refusals("target: 'reactor' function: 'power'", nothing),
              ElementsAre("\"power\" of \"reactor\" is off"));
  EXPECT_THAT(
      refusals("target: 'reactor' function: 'power'", SetStatus{"reactor", "power", Wish::kFlip}),
      ElementsAre());
}

TEST(Permissions, AChangeOfTheMainBodyIsPassedOnAndMovesAReachVolume) {
  const std::string scene = Panel(
      "logics { name: 'shut' " + Rule("RESTING PUBLIC REQUEST ACTIVATE", "new_logic: 'open'") +
          "} logics { name: 'open' }",
      "components { name: 'knob' logics { name: 'hidden' reach { radius: 0.1 } " +
          Rule("RESTING OWNER MAIN_CHANGED ACTIVATE", "new_logic: 'shown'") +
          "} logics { name: 'shown' reach { radius: 0.1 position: [0, 0, 3] } " +
          Rule("RESTING PUBLIC GRIP_CLOSE MANIPULATE") + "} }");
  EXPECT_FALSE(ItemRun(scene, Standing().Wait({})).world.WouldGrab(0, kRight));
  const ItemRun run(scene, Standing().Submit(RequestItem{"panel"}).Wait({}));
  EXPECT_EQ(run.End("panel").components[1].logic, "shown");
  EXPECT_EQ(run.world.WouldGrab(0, kRight).value().component, "knob");
}

TEST(Permissions, LogicsThatAskEachOtherInARingAreCutOff) {
  const std::string scene = Panel(
      "logics { name: 'a' " + Rule("RESTING PUBLIC REQUEST ACTIVATE", "request: 'knob'") + "}",
      "components { name: 'knob' logics { name: 'b' " +
          Rule("RESTING OWNER REQUEST ACTIVATE", "request: 'body'") + "} }");
  EXPECT_THAT(ItemRun(scene, Standing().Submit(RequestItem{"panel"}).Wait(Seconds(0.1))).Refusals(),
              testing::ElementsAre("too many requests in one tick"));
}

TEST(ItemMistakes, AreCaughtAtLoadWithTheirPathAndTheNearestName) {
  const std::string rifle = Contents(SourcePath("replays/rifle/scene.txtpb"));
  const auto error = [&](const std::string& from, const std::string& to) {
    return ErrorOf(Scene::Parse(Replaced(rifle, from, to)));
  };
  EXPECT_THAT(error("relation: OFFHAND", "relation: OWNER"), "no error");
  EXPECT_THAT(error("HELD relation: OFFHAND", "RESTING relation: PUBLIC"),
              Mentions("scene:19:", "item_kinds[0].components[0].logics[0].rules[1]",
                       "same state, relation and input as rules[0]"));
  EXPECT_THAT(error("occupied: \"well\"", "occupied: \"wel\""),
              Mentions("checks[0].occupied", "did you mean \"well\""));
  EXPECT_THAT(error("request: \"well\"", "new_logic: \"grp\""),
              Mentions(".new_logic", "did you mean \"grip\""));
  EXPECT_THAT(error("kind: \"magazine\"", "kind: \"magazin\""),
              Mentions("items[1].kind", "did you mean \"magazine\""));
  EXPECT_THAT(error("name: \"charge\"", "name: \"grip\""),
              Mentions("components[2].logics[0].name", "used twice"));
  EXPECT_THAT(error("OFFHAND input: GRIP_CLOSE function: PICKUP",
                    "OFFHAND input: GRIP_CLOSE function: DETACH"),
              Mentions("state ATTACHED"));
  EXPECT_THAT(error("HELD relation: OFFHAND", "RESTING relation: OFFHAND"),
              Mentions("nobody is USER or OFFHAND"));
  EXPECT_THAT(error(" male: \"556\"", " male: \"565\""),
              Mentions("points[0].male", "did you mean \"556\""));
  EXPECT_THAT(error("relation: OFFHAND", ""), Mentions("needs a state, a relation"));
  EXPECT_THAT(error("slide: [0, 0, 0.08]", ""), Mentions("travel", "exactly one of slide"));
  EXPECT_THAT(error("box: [0.04, 0.12, 0.07]",
                    "hull [{at: [0,0,0]}, {at: [1,1,0]}, {at: [0,1,1]}, {at: [1,2,1]}]"),
              Mentions("no volume"));
  EXPECT_THAT(error("kind: \"rifle\"", "kind: \"rifle\" attached_to: \"magazine\""),
              Mentions("no earlier item"));
}

}  // namespace
}  // namespace playspace::test
