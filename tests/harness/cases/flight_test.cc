#include <thread>

#include "support/files.h"
#include "support/watch.h"

namespace playspace::test {
namespace {

class Flying : public testing::Test {
 protected:
  static std::string Showcase(const std::string& file) {
    return PathText(SourcePath("replays/showcase/" + file));
  }

  // The showcase up to the middle of the rope, with its last 20 s kept.
  static World Played(const Scene& scene) {
    World world(scene);
    world.KeepFlight(20);
    const std::vector<Input> inputs = InputsOf(Showcase("input.psrec"));
    EXPECT_TRUE(Replay(std::span(inputs).first(1 + 2 * 44 * 90), world));
    return world;
  }

  Scratch scratch_;
  Path case_ = scratch_ / "felt";
};

TEST_F(Flying, TheCaseReplaysTheLastSecondsToTheSameBits) {
  const World world = Played(
      Must(Scene::Load(Showcase("scene.txtpb"), {.settings = {"actions.stats[flask].start=2"}})));
  std::optional<RunSummary> run;
  std::thread([&, flight = world.TakeFlight()] { run = Must(SaveFlight(flight, case_)); }).join();
  EXPECT_EQ(run->ticks, 20 * 90);
  EXPECT_EQ(run->hash, world.Hash());
  EXPECT_TRUE(Must(VerifyCase(case_)).passed());
}

TEST_F(Flying, ASceneFromMemoryGoesAlongWithItsNarrative) {
  const std::string text =
      Replaced(Replaced(Contents(Showcase("scene.txtpb")), "lines.csv", Showcase("lines.csv")),
               "durations.csv", Showcase("durations.csv"));
  const World world =
      Played(Must(Scene::Build(text, {}, {.settings = {"actions.stats[flask].start=2"}})));
  EXPECT_EQ(Must(SaveFlight(world.TakeFlight(), case_)).hash, world.Hash());
  EXPECT_THAT(Contents(case_ / "scene.txtpb"), testing::Not(Mentions("lines.csv")));
}

TEST_F(Flying, ItOutlivesTuningExactlyAndAnEditOfTheLevelByMeaning) {
  const World world = Played(Must(Scene::Load(Showcase("scene.txtpb"))));
  Must(SaveFlight(world.TakeFlight(), case_));
  const Verdict tuned = Must(VerifyCase(case_, {.settings = {"pawn.jump_speed=2"}}));
  EXPECT_GT(tuned.divergence.value().time, 10);
  EXPECT_THAT(tuned.divergence->scene,
              testing::ElementsAre(testing::FieldsAre("pawn.jump_speed", "3.2", "2")));

  const RunSummary edited =
      Must(RunCase(case_, {.scene = {.settings = {"actors[well].position=9,0,0"}}}));
  EXPECT_THAT(edited.notes, testing::Contains(Mentions("the level has been edited")));
  EXPECT_TRUE(edited.passed());
  EXPECT_THAT(edited.players.at(0).feet, Near(world.Player(0)->feet, 0.05));
}

TEST_F(Flying, AShortSessionIsKeptWholeAndALoadStartsAfresh) {
  World world(MakeScene(Floor()));
  EXPECT_THAT(ErrorOf(SaveFlight(world.TakeFlight(), case_)), Mentions("is off"));
  ASSERT_TRUE(world.Submit(SetSetting{"pawn.walk_speed", 1}));
  world.KeepFlight();
  ASSERT_TRUE(Replay(Standing().Stick(0, 1, Seconds(2)).inputs(), world));
  EXPECT_EQ(Must(SaveFlight(world.TakeFlight(), case_)).hash, world.Hash());

  ASSERT_TRUE(world.Save(scratch_ / "game"));
  ASSERT_TRUE(world.Load(scratch_ / "game"));
  ASSERT_TRUE(Replay(Standing().Stick(1, 0, Seconds(1)).inputs(), world));
  const RunSummary after = Must(SaveFlight(world.TakeFlight(), scratch_ / "after"));
  EXPECT_EQ(after.ticks, 91);
  EXPECT_EQ(after.hash, world.Hash());
}

}  // namespace
}  // namespace playspace::test
