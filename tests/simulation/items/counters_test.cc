// Rules that test travel and counters, on the pistol of the case.
#include "support/files.h"
#include "support/items.h"

namespace playspace::test {
namespace {

using testing::ElementsAre;

std::string Pistol() { return Contents(SourcePath("replays/pistol/scene.txtpb")); }

// Its slide is 6 cm above the hand, and goes back by 4 cm.
Script WithPistol() {
  Script player = Standing()
                      .MoveHand(kRight, {0.2, 1.3, -0.3}, Seconds(0.2))
                      .Grip(kRight, 1)
                      .Wait(Seconds(0.3));
  return player.Submit(GiveItem{0, kRight, "pistol"}).Wait(Seconds(0.3));
}
Script& PullSlide(Script& player, double metres) {
  player.MoveHand(kLeft, {0.2, 1.38, -0.33}, Seconds(0.3)).Grip(kLeft, 1).Wait(Seconds(0.1));
  return player.MoveHand(kLeft, {0.2, 1.38, -0.33 + metres}, Seconds(0.2));
}
Script& Rack(Script& player, double metres) {
  return PullSlide(player, metres).Grip(kLeft, 0).Wait(Seconds(0.2));
}
Script& Fire(Script& player, int times) {
  for (int i = 0; i < times; ++i) player.Trigger(kRight, 1).Wait({}).Trigger(kRight, 0).Wait({});
  return player;
}
std::vector<std::string> Shots(const ItemRun& run) {
  std::vector<std::string> shots;
  for (const Event& event : run.Events(EventType::kItemTriggered)) shots.push_back(event.detail);
  return shots;
}

TEST(Counters, APistolChambersOnlyAtTheEndOfItsSlideAndRunsOut) {
  Script player = WithPistol();
  Fire(Rack(Fire(Rack(player, 0.03), 1), 0.05), 4);
  const ItemRun run(Pistol(), player);
  EXPECT_THAT(Shots(run), ElementsAre("click", "bang", "bang", "bang", "click"));
  EXPECT_EQ(run.End("magazine").counters.at(0).count, 0);
  EXPECT_THAT(run.Refusals(), testing::IsEmpty());
  ExpectRewindsExactly(MakeScene(Pistol()), player.inputs(), 31);
}

TEST(Counters, ItDoesNotFireWithItsSlideBackAndHasOneShotWithNoMagazine) {
  Script player = WithPistol();
  Fire(PullSlide(player, 0.05), 1).Grip(kLeft, 0).Wait(Seconds(0.2)).Submit(RemoveItem{"magazine"});
  EXPECT_THAT(Shots(ItemRun(Pistol(), Fire(player, 2))), ElementsAre("click", "bang", "click"));
}

TEST(Counters, TheHostSetsOneWithinItsRangeAndPuttingTheItemResetsIt) {
  Script script = Standing()
                      .Submit(SetCounter{"magazine", "rounds", 99})
                      .Wait({})
                      .Submit(SetCounter{"magazine", "round", 1})
                      .Wait({});
  const ItemRun run(Pistol(), script.Submit(PutItem{"magazine", "", {{0, 2, 3}}}).Wait({}));
  EXPECT_THAT(run.Events(EventType::kItemCounted), ElementsAre(testing::Field(&Event::value, 8)));
  EXPECT_THAT(run.Refusals(), ElementsAre(testing::HasSubstr("there is no counter \"round\"")));
  EXPECT_EQ(run.End("magazine").counters.at(0).count, 3);
}

TEST(Counters, AMistakeNamesItsField) {
  for (const auto& [rule, message] : std::vector<std::pair<std::string, std::string>>{
           {"checks { counter: 'shot' at_least: 1 }",
            "checks[0].counter: there is no counter \"shot\""},
           {"checks { counter: 'shots' }", "goes with at_least, at_most or both"},
           {"checks { counter: 'shots' at_least: 2 at_most: 1 }", "can never hold"},
           {"checks { travel: 'body' at_least: 1 }", "there is no component with travel \"body\""},
           {"changes { counter: 'shots' }", "changes[0]: needs exactly one of add and set"},
           {"changes { counter: 'shots' on: 'well' add: 1 }",
            "changes[0].on: there is no female point"}}) {
    const Result<Scene> scene =
        Scene::Parse(Thing("it", "sphere: 0.1", {}, "", "counters { name: 'shots' }",
                           Rule("HELD USER TRIGGER TRIGGER_ACTION", rule)));
    ASSERT_FALSE(scene) << rule;
    EXPECT_THAT(scene.error().message, testing::HasSubstr(message));
  }
}

}  // namespace
}  // namespace playspace::test
