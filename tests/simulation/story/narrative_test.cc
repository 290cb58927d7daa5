#include "simulation/story/narrative.h"

#include "support/files.h"
#include "support/watch.h"

namespace playspace::test {
namespace {

using testing::ElementsAre;
using Told = Watch<std::optional<LineView>>;

std::string Tale(const std::string& more = "") {
  return Floor() + R"(
    targets { name: "gate" functions { name: "open" } functions { name: "ring" } }
    volumes { name: "porch" position: [0, 0, -2] size: [2, 2, 1.99] }
    narrative {
      sounds { name: "hello" duration: 1.25 }
      events { name: "unbar" calls { target: "gate" function: "open" } }
      lines { sequence: "welcome" line: "Hello." audio: "hello" delay: 0.25 }
      lines { line: "Come in." event_name: "unbar" delay: 1 }
      lines { sequence: "aside" line: "Hm." delay: 0.5 }
    )" + more +
         "}";
}

Told Tell(const std::string& text, const Script& script) {
  return {MakeScene(text), script.inputs(), [](const World& world) { return world.Line(); }};
}

Script Welcomed() { return Standing().Submit(StartSequence{0, "welcome"}); }

TEST(Narrative, EachLineSendsItsSubtitleCueAndEventAndTheNextFollowsAudioAndDelay) {
  const auto run = Tell(Tale(), Welcomed().Wait(Seconds(3)));
  EXPECT_THAT(run.Details(EventType::kNarrativeLine), ElementsAre("Hello.", "Come in."));
  EXPECT_THAT(run.Ticks(EventType::kNarrativeLine), ElementsAre(1, 1 + 135));
  EXPECT_THAT(run.Details(EventType::kNarrativeAudio), ElementsAre("hello"));
  EXPECT_THAT(run.Ticks(EventType::kNarrativeAudio), ElementsAre(1));
  EXPECT_THAT(run.Ticks(EventType::kNarrativeEvent), ElementsAre(1 + 135));
  EXPECT_THAT(run.Ticks(EventType::kRouterDelivered), ElementsAre(2 + 135));
  EXPECT_THAT(run.Ticks(EventType::kNarrativeEnded), ElementsAre(1 + 225));
  EXPECT_THAT(*run.ticks[1 + 180], testing::FieldsAre("welcome", 1, 0, "Come in.", "", 0.5));
  EXPECT_FALSE(run.ticks[1 + 225]);
  ExpectDiagramIs("docs/story.md", kNarrativeTransitions);
}

TEST(Narrative, ALongSequenceDoesNotDrift) {
  std::string lines;
  for (int i = 0; i < 1000; ++i) lines += "lines { sequence: 'long' delay: 0.037 }";
  const auto run = Tell(Tale(lines), Standing().Submit(StartSequence{0, "long"}).Wait(Seconds(38)));
  const std::vector<std::int64_t> ticks = run.Ticks(EventType::kNarrativeLine);
  ASSERT_EQ(ticks.size(), 1000U);
  // A line is 3.33 ticks.
  for (int i = 0; i < 1000; ++i) ASSERT_EQ(ticks[i], 1 + (i * 333 + 99) / 100) << i;
}

TEST(Narrative, ARefusalSaysWhyAndDeathStopsIt) {
  Script player =
      Welcomed().Submit(StartSequence{0, "aside"}).Wait(Seconds(1)).Submit(Hurt{0, 100}).Wait({});
  const auto run = Tell(Tale(), player.Submit(StartSequence{0, "aside"}).Wait(Seconds(4)));
  EXPECT_THAT(run.Details(EventType::kNarrativeRefused),
              ElementsAre("welcome is running", "the player is dead"));
  EXPECT_THAT(run.Details(EventType::kNarrativeEnded), ElementsAre("died"));
  EXPECT_EQ(run.Ticks(EventType::kNarrativeEnded), run.Ticks(EventType::kDied));
  EXPECT_THAT(run.Details(EventType::kNarrativeLine), ElementsAre("Hello."));
}

TEST(Narrative, ACommandOrLeavingStopsIt) {
  EXPECT_THAT(
      Tell(Tale(), Welcomed().Submit(StopSequence{}).Wait({})).Details(EventType::kNarrativeEnded),
      ElementsAre("stopped"));
  EXPECT_THAT(
      Tell(Tale(), Welcomed().Submit(Leave{0}).Wait({})).Details(EventType::kNarrativeEnded),
      ElementsAre("left"));
}

TEST(Narrative, AVolumeStartsItOnEntryOnceOrEachTime) {
  const Script player = Standing().Stick(0, 1, Seconds(2)).Stick(0, -1, Seconds(2));
  EXPECT_THAT(Tell(Tale("triggers { sequence: 'aside' volume: 'porch' }"), player)
                  .Ticks(EventType::kNarrativeStarted),
              ElementsAre(46));
  EXPECT_THAT(Tell(Tale("triggers { sequence: 'aside' volume: 'porch' once: false }"), player)
                  .Ticks(EventType::kNarrativeStarted),
              ElementsAre(46, 180 + 46));
}

TEST(Narrative, AVolumeThatIsRefusedWaitsWhileThePlayerStays) {
  const auto run = Tell(Tale("triggers { sequence: 'aside' volume: 'porch' }"),
                        Welcomed().Stick(0, 1, Seconds(1)).Wait(Seconds(2)));
  EXPECT_THAT(run.Ticks(EventType::kNarrativeRefused), ElementsAre(46));
  EXPECT_THAT(run.Ticks(EventType::kNarrativeStarted), ElementsAre(1, 1 + 225));
}

TEST(Narrative, ARouterFunctionStartsIt) {
  Script player = Standing().Submit(SetRemote{"bell", {.target = "gate", .function = "ring"}});
  player.Submit(CallFunction{"bell", 0, Wish::kOff}).Wait({}).Submit(CallFunction{"bell"}).Wait({});
  EXPECT_THAT(Tell(Tale("triggers { sequence: 'aside' target: 'gate' function: 'ring' }"), player)
                  .Ticks(EventType::kNarrativeStarted),
              ElementsAre(2));
}

TEST(Narrative, AnUnknownNameIsAMistakeInTheSceneOrTheCommand) {
  EXPECT_THAT(ErrorOf(Scene::Parse(Tale("triggers { sequence: 'asid' volume: 'porch' }"))),
              Mentions("did you mean \"aside\"?"));
  EXPECT_THAT(ErrorOf(Scene::Parse(Tale("lines { audio: 'helo' }"))),
              Mentions("scene:11: narrative.lines[3]: Audio", "did you mean \"hello\"?"));
  EXPECT_THAT(ErrorOf(World(MakeScene(Tale())).Submit(StartSequence{0, "aside", 1})),
              Mentions("the line must be from 0 to 0"));
}

}  // namespace
}  // namespace playspace::test
