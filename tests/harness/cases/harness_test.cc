#include "harness/cases/play.h"
#include "harness/compare/baseline_writer.h"
#include "stories/stories.h"
#include "support/files.h"
#include "support/play.h"
#include "support/random_play.h"

namespace playspace::test {
namespace {

namespace fs = std::filesystem;

class Harness : public testing::Test {
 protected:
  // Walks 4 m in 2 s, turns at 2.01 s, jumps at 2.03 s, and stands until 3.03 s.
  void SetUp() override {
    scratch_.Write("meshes/floor.obj", "v -9 0 -9\nv 9 0 -9\nv 9 0 9\nv -9 0 9\nf 1 2 3 4\n");
    scratch_.Write("scenes/room.txtpb",
                   "actors { name: 'floor' mesh: '../meshes/floor.obj' tag: 'wood' }");
    ASSERT_TRUE(Standing()
                    .Stick(0, 1, Seconds(2))
                    .SnapTurn(kLeft)
                    .Press(kRight, kPrimary)
                    .Wait(Seconds(1))
                    .Save(scratch_ / "in.psrec"));
    Must(NewCase(case_, scratch_ / "scenes/room.txtpb", scratch_ / "in.psrec",
                 {{Vector3{1, 0, 0}}}));
    text_ = Contents(case_ / "case.txtpb");
  }

  void Append(const std::string& more) const { scratch_.Write("case/case.txtpb", text_ + more); }

  // What is said of one expectation: nothing if it is met.
  std::string Judge(const std::string& expectation) const {
    Append("expect { " + expectation + " }");
    const Result<Verdict> verdict = VerifyCase(case_);
    if (!verdict) return verdict.error().message;
    return verdict->passed() ? "" : verdict->run.unmet_expectations.at(0).text;
  }

  Scratch scratch_;
  Path case_ = scratch_ / "case";
  std::string text_;
};

TEST_F(Harness, ANewCaseWorksWhereverItIsMoved) {
  fs::remove_all(scratch_ / "meshes");
  fs::remove(scratch_ / "in.psrec");
  fs::rename(case_, scratch_ / "moved");
  EXPECT_TRUE(Must(VerifyCase(scratch_ / "moved")).passed());
  EXPECT_THAT(Must(FindCases(scratch_.path())), testing::ElementsAre(scratch_ / "moved"));
  EXPECT_THAT(ErrorOf(FindCases(scratch_ / "scenes")), Mentions("has no case"));
}

TEST_F(Harness, NewNeitherOverwritesNorLeavesHalfACase) {
  const std::vector<std::string> before = scratch_.Names();
  EXPECT_THAT(ErrorOf(NewCase(case_, scratch_ / "meshes/floor.obj", scratch_ / "in.psrec")),
              Mentions("not an empty folder"));
  EXPECT_FALSE(
      NewCase(scratch_ / "other", scratch_ / "meshes/floor.obj", scratch_ / "scenes/room.txtpb"));
  EXPECT_EQ(scratch_.Names(), before);
}

TEST_F(Harness, AFailureGivesTheFirstTickAndBothValues) {
  const Divergence divergence = Must(VerifyCase(case_, {{"pawn.jump_speed=4"}})).divergence.value();
  EXPECT_EQ(divergence.tick, 183);
  EXPECT_DOUBLE_EQ(divergence.time, 183 * kTick);
  EXPECT_THAT(divergence.fields,
              testing::ElementsAre(testing::FieldsAre("pawns[0].velocity.y", "3.2", "4")));
}

TEST_F(Harness, ADifferenceInTheLastBitsIsCaughtAndNamed) {
  const Divergence divergence =
      Must(VerifyCase(case_, {{"pawn.walk_speed=2.00000000001"}})).divergence.value();
  EXPECT_EQ(divergence.tick, 1);
  EXPECT_THAT(divergence.reason, Mentions("less than a millionth"));
  EXPECT_THAT(divergence.fields, testing::Not(testing::IsEmpty()));
}

TEST_F(Harness, AToleranceComparesPositions) {
  EXPECT_TRUE(Must(VerifyCase(case_, {{"pawn.walk_speed=2.01"}, 0.021})).passed());
  // It gains 0.01 m a second, which passes the tolerance at 1.5 s.
  EXPECT_NEAR(Must(VerifyCase(case_, {{"pawn.walk_speed=2.01"}, 0.015})).divergence.value().time,
              1.5, 2 * kTick);
  EXPECT_FALSE(VerifyCase(case_, {{}, -1}));
}

TEST_F(Harness, ARunOfAnotherLengthFails) {
  ASSERT_TRUE(Standing().Stick(0, 1, Seconds(1)).Save(case_ / "input.psrec"));
  EXPECT_EQ(Must(VerifyCase(case_)).divergence.value().tick, 91);
  EXPECT_EQ(Must(VerifyCase(case_, {{}, 100})).divergence.value().tick, 91);
}

TEST_F(Harness, BlessingRewritesTheBaselineAndNeverAnExpectation) {
  Append("settings: 'pawn.walk_speed=1' expect { feet { near: [1, 0, -4] } }");
  const std::string baseline = Contents(case_ / "baseline.psbase");
  EXPECT_FALSE(Must(VerifyCase(case_, {.bless = true})).passed());
  EXPECT_EQ(Contents(case_ / "baseline.psbase"), baseline);
  Append("settings: 'pawn.walk_speed=1'");
  EXPECT_FALSE(Must(VerifyCase(case_)).passed());
  EXPECT_TRUE(Must(VerifyCase(case_, {.bless = true})).blessed);
  EXPECT_TRUE(Must(VerifyCase(case_)).passed());
}

TEST_F(Harness, ABaselineOfAnotherRevisionIsJudgedByTolerance) {
  const Case played = Must(LoadCase(case_));
  BaselineWriter writer(Must(OutputFile::CreateWhole(case_ / "baseline.psbase")), MakeScene(""),
                        false, 0);
  Must(playspace::Play(played, Must(Scene::Load(played.scene, played.options)), {},
                       [&](LiveTick& tick) { writer.Add(tick); }));
  ASSERT_TRUE(writer.Close());
  const Verdict close = Must(VerifyCase(case_, {{"pawn.walk_speed=2.001"}}));
  EXPECT_TRUE(close.passed());
  EXPECT_THAT(close.run.notes, testing::Contains(Mentions("revision 0")));
  EXPECT_FALSE(Must(VerifyCase(case_, {{"pawn.walk_speed=2.1"}})).passed());
}

TEST_F(Harness, ADamagedInputOrBaselineNeverPasses) {
  for (const char* name : {"case/input.psrec", "case/baseline.psbase"}) {
    const std::string whole = Contents(scratch_ / name);
    scratch_.Write(name, whole.substr(0, whole.size() - 1));
    EXPECT_THAT(ErrorOf(VerifyCase(case_)), Mentions(name, "cut short"));
    scratch_.Write(name, whole);
  }
}

TEST_F(Harness, ExpectationsThatHoldPass) {
  for (const char* expectation :
       {"feet { near: [1, 0, -4] }", "at: 1 feet { near: [1, 0, -2] } mode: WALKING",
        "from: 2.1 to: 2.5 mode: FALLING", "never_mode: FLOATING",
        "always: true head { min: [-inf, 1.69, -inf] }", "event: 'pawn.jumped' from: 2 to: 3",
        "event: 'pawn.turned' at: 2.01", "event: 'pawn.footstep' tag: 'wood' count: 5",
        "event: 'pawn.jumped' to: 2 count: 0"}) {
    EXPECT_EQ(Judge(expectation), "") << expectation;
  }
}

TEST_F(Harness, ExpectationsThatFailSayWhenAndWhy) {
  EXPECT_THAT(Judge("name: 'ends at home' feet { near: [1, 0, 0] }"),
              Mentions("\"ends at home\": at the end", "4.0000 m from"));
  EXPECT_THAT(Judge("never_mode: FALLING"), Mentions("at tick 183"));
  EXPECT_THAT(Judge("never_mode: FALLING feet { near: [1, 0, -4] }"), Mentions("at tick 183"));
  EXPECT_THAT(Judge("to: 3 feet { min: [-inf, -inf, -1.01] }"),
              Mentions("at tick 46", "z is under -1.01"));
  EXPECT_THAT(Judge("event: 'pawn.jumped' to: 2"), Mentions("happened 0 times"));
  EXPECT_THAT(Judge("event: 'pawn.footstep' at_most: 2"), Mentions("5 times", "not at most 2"));
  EXPECT_THAT(Judge("at: 9 mode: WALKING"), Mentions("ends too soon"));
  EXPECT_THAT(Judge("player: 1 never_mode: FALLING"), Mentions("player 1 never joins"));
}

TEST_F(Harness, ExpectationsThatCouldNotFailAreRefused) {
  EXPECT_THAT(Judge("at: 1"), Mentions("case.txtpb:", "needs either an event"));
  EXPECT_THAT(Judge("feet {}"), Mentions("expect[0].feet"));
  EXPECT_THAT(Judge("event: 'pawn.jump' count: 0"), Mentions("did you mean \"pawn.jumped\"?"));
}

TEST_F(Harness, ACaseMayExpectTheFiguresOfAStack) {
  EXPECT_THAT(Judge("item: 'a' stack {}"), Mentions("expect[0].stack", "names no figure"));
  EXPECT_THAT(Judge("load { max: 1 }"), Mentions("need an item"));
  EXPECT_THAT(Judge("item: 'a' load {}"), Mentions("expect[0].load", "needs min or max"));
  EXPECT_THAT(Judge("item: 'a' load { min: 2 max: 1 }"), Mentions("min is above its max"));
  EXPECT_THAT(Judge("item: 'a' stack { overhang { min: 0 } }"), Mentions("cannot fail"));

  // Boxes of 25 and 2 kg end in a column on the pallet.
  const auto failures = [&](const std::string& expectation) {
    const Path folder = SourcePath("replays/pallet");
    scratch_.Write("stack/case.txtpb",
                   fmt::format("scene: '{0}/scene.txtpb' input: '{0}/input.psrec' baseline: false "
                               "expect {{ {1} }}",
                               PathText(folder), expectation));
    const Verdict verdict = Must(VerifyCase(scratch_ / "stack"));
    return verdict.passed() ? "" : verdict.run.unmet_expectations.at(0).text;
  };
  EXPECT_EQ(failures("item: 'pallet' load { min: 27 max: 27 } stack { boxes { min: 2 } }"), "");
  EXPECT_THAT(failures("item: 'heavy' load { max: 1 }"), Mentions("is 2, which is over 1"));
  EXPECT_THAT(failures("always: true item: 'pallet' stack { mass { min: 1 } }"),
              Mentions("at tick 0", "stack.mass", "under 1"));
}

TEST_F(Harness, ACaseMayHaveOnlyExpectationsAndAStartOfItsOwn) {
  fs::remove(case_ / "baseline.psbase");
  EXPECT_THAT(ErrorOf(VerifyCase(case_)), Mentions("--bless"));
  Append(
      "baseline: false start { feet: [5, 0, 5] heading: 90 } expect { feet { near: [1, 0, 5] } }");
  EXPECT_TRUE(Must(VerifyCase(case_)).passed());
}

TEST_F(Harness, DiffComparesTracesAndBaselines) {
  Must(RunCase(case_, {.trace = scratch_ / "a.csv"}));
  Must(
      RunCase(case_, {.scene = {.settings = {"pawn.snap_angle=30"}}, .trace = scratch_ / "b.csv"}));
  EXPECT_FALSE(Must(DiffRuns(scratch_ / "a.csv", scratch_ / "a.csv")));
  const Divergence turn = Must(DiffRuns(scratch_ / "a.csv", scratch_ / "b.csv")).value();
  EXPECT_EQ(turn.tick, 181);
  EXPECT_EQ(turn.fields.at(0).field, "player0.head_qy");
  EXPECT_FALSE(Must(DiffRuns(scratch_ / "a.csv", scratch_ / "b.csv", {0.04})));

  Must(NewCase(scratch_ / "other", scratch_ / "scenes/room.txtpb", scratch_ / "in.psrec"));
  EXPECT_THAT(Must(DiffRuns(case_, scratch_ / "other")).value().fields.at(0),
              testing::FieldsAre("pawns[0].body.feet.x", "1", "0"));
  EXPECT_THAT(ErrorOf(DiffRuns(case_, scratch_ / "a.csv")), Mentions("two of one kind"));
}

TEST(Replays, EveryCasePassesAndRewindsExactly) {
  const std::vector<Path> cases = Must(FindCases(SourcePath("replays")));
  EXPECT_EQ(cases.size(), Stories().size());
  for (const Path& folder : cases) {
    SCOPED_TRACE(PathText(folder));
    const Verdict verdict = Must(VerifyCase(folder));
    EXPECT_TRUE(verdict.passed()) << "run playspace verify replays";
    EXPECT_GT(verdict.run.expectations, 0);
    const std::vector<Input> inputs = InputsOf(folder / "input.psrec");
    EXPECT_EQ(Bits(inputs), Bits(Stories().at(PathText(folder.filename())).inputs()))
        << "run tools/dev refresh";
    ExpectRewindsExactly(Must(Scene::Load(folder / "scene.txtpb")), inputs, 3);
  }
}

// These files were written by the first release of each format, and are never written again.
TEST(FrozenFormats, Version1StillOpensWhole) {
  const Path folder = SourcePath("tests/frozen/v1");
  const RecordingInfo info = Must(Inspect(folder / "input.psrec"));
  EXPECT_THAT(std::tuple(info.frames, info.players, info.commands),
              testing::FieldsAre(362 + 210, 2, 4));
  EXPECT_THAT(info.losses, testing::IsEmpty());
  const Verdict verdict = Must(VerifyCase(folder, {.tolerance = 0.05}));
  EXPECT_TRUE(verdict.passed());
  EXPECT_EQ(verdict.run.expectations, 6);
  EXPECT_EQ(Must(LoadProfile(folder / "profile.txtpb")).preferences.turn, TurnStyle::kSmooth);
  EXPECT_THAT(FramesOf(folder / "unity.csv", folder / "mapping.txtpb").at(1).head.position,
              testing::ElementsAre(0.5F, 1.7F, -1));
  for (const char* things : {"airlock", "pallet-crush", "rifle"}) {
    EXPECT_TRUE(Must(VerifyCase(folder / things)).passed()) << things;
  }
}

}  // namespace
}  // namespace playspace::test
