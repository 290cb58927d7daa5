// Which behaviour revision a replay runs at, and how a case moves on or stays.
#include "harness/cases/play.h"
#include "harness/compare/baseline_writer.h"
#include "support/files.h"
#include "support/items.h"

namespace playspace::test {
namespace {

// At revision 1 the player walks 4 m, through the door. At revision 2 the door stops them.
class Revisions : public testing::Test {
 protected:
  void SetUp() override {
    scratch_.Write("case/scene.txtpb", Floor() + Door() + "spawns {}");
    scratch_.Write("case/case.txtpb", text_);
  }

  // Records the walk as a release of that revision would have.
  void Record(int revision) const {
    const auto recorder = Must(Recorder::Create(input_, {.revision = revision}));
    const Script walk = Standing().Stick(0, 1, Seconds(2));
    for (const Input& input : walk.inputs()) recorder->Write(input);
    ASSERT_TRUE(recorder->Close());
  }
  void WriteBaseline(int revision) const {
    const Case played = Must(LoadCase(case_, {.default_revision = revision}));
    const Scene scene = Must(Scene::Load(played.scene, played.options));
    BaselineWriter writer(Must(OutputFile::CreateWhole(case_ / kBaselineName)), scene, false,
                          revision);
    Must(playspace::Play(played, scene, {}, [&](LiveTick& tick) { writer.Add(tick); }));
    ASSERT_TRUE(writer.Close());
  }
  static bool GotThrough(const RunSummary& run) { return run.players.at(0).feet.z < -3; }

  Scratch scratch_;
  Path case_ = scratch_ / "case";
  Path scene_ = case_ / "scene.txtpb";
  Path input_ = case_ / "input.psrec";
  std::string text_ =
      "scene: 'scene.txtpb' input: 'input.psrec' expect { feet { max: [inf, inf, -3] } }\n";
};

TEST_F(Revisions, ARecordingRunsAtItsOwnUnlessTheSceneSays) {
  Record(1);
  const RunSummary old = Must(RunRecording(scene_, input_));
  EXPECT_TRUE(GotThrough(old));
  EXPECT_THAT(old.notes, testing::ElementsAre(Mentions("behaviour revision 1")));
  EXPECT_FALSE(GotThrough(Must(RunRecording(scene_, input_, {{.settings = {"revision=2"}}}))));
  EXPECT_FALSE(
      GotThrough(Must(RunRecording(scene_, input_, {{.settings = {"pawn.solid_items=true"}}}))));

  Record(0);
  const RunSummary present = Must(RunRecording(scene_, input_));
  EXPECT_FALSE(GotThrough(present));
  EXPECT_THAT(present.notes, testing::IsEmpty());
  EXPECT_TRUE(GotThrough(Must(RunRecording(scene_, input_, {{.settings = {"revision=1"}}}))));
}

TEST_F(Revisions, ACaseRunsAtItsBaselinesAndBlessingSaysHowToStay) {
  Record(2);
  WriteBaseline(1);
  EXPECT_TRUE(Must(VerifyCase(case_)).passed());
  const Verdict moved = Must(VerifyCase(case_, {.bless = true}));
  EXPECT_FALSE(moved.blessed);
  EXPECT_THAT(moved.run.notes, testing::ElementsAre(Mentions("settings: \"revision=1\"")));

  scratch_.Write("case/case.txtpb", text_ + "settings: \"revision=1\"");
  EXPECT_TRUE(Must(VerifyCase(case_, {.bless = true})).blessed);
  EXPECT_TRUE(Must(VerifyCase(case_, {.tolerance = 0})).passed());
}

TEST_F(Revisions, ACaseThatIsMadeOrCutFromAnOldRecordingStaysAtIt) {
  Record(1);
  Must(NewCase(scratch_ / "new", scene_, input_));
  Must(CutRecording(scratch_ / "cut", scene_, input_, {0.1, 2}));
  for (const char* folder : {"new", "cut"}) {
    const Verdict verdict = Must(VerifyCase(scratch_ / folder));
    EXPECT_TRUE(verdict.passed()) << folder;
    EXPECT_TRUE(GotThrough(verdict.run)) << folder;
  }
}

TEST_F(Revisions, ASceneThatARecordingCarriesKeepsItsOwn) {
  for (const int revision : {1, 2}) {
    const auto recorder = Must(Recorder::Create(input_));
    World world(Must(Scene::Parse(Contents(scene_), {.default_revision = revision})), recorder);
    ASSERT_TRUE(Replay(Standing().Stick(0, 1, Seconds(2)).inputs(), world));
    ASSERT_TRUE(recorder->Close());
    EXPECT_EQ(Must(Scene::Load(input_)).revision(), revision);
    EXPECT_EQ(Must(RunRecording(input_, input_)).hash, world.Hash());
  }
}

TEST_F(Revisions, ASaveOpensAtEither) {
  World old(Must(Scene::Load(scene_, {.settings = {"revision=1"}})));
  ASSERT_TRUE(Replay(Standing().Wait(Seconds(0.1)).inputs(), old));
  ASSERT_TRUE(old.Save(scratch_ / "game.pssave"));
  EXPECT_TRUE(World(Must(Scene::Load(scene_))).Load(scratch_ / "game.pssave"));
}

TEST_F(Revisions, ALaterOneIsRefused) {
  EXPECT_THAT(ErrorOf(Scene::Parse("revision: 3")), Mentions("scene:1", "revision", "1 to 2"));
  EXPECT_THAT(ErrorOf(Scene::Parse("", {.default_revision = 3})), Mentions("default revision"));
}

}  // namespace
}  // namespace playspace::test
