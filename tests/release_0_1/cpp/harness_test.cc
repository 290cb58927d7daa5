// What the `playspace` command does, called as functions. Every case here is made afresh, so its
// hashes are this build's.
#include "support.h"

namespace playspace::release_0_1 {
namespace {

class Release01Harness : public testing::Test {
 protected:
  Release01Harness() {
    Must(Script().Stand(1.7).Stick(0, 1, Seconds(1)).Save(input_));
    made_ = Must(NewCase(case_, scene_, input_));
  }

  const Scratch scratch_;
  const Path scene_ = Frozen("replays/stairs/scene.txtpb");
  const Path input_ = scratch_ / "walk.psrec";
  const Path case_ = scratch_ / "cases/walk";
  const RunOptions slowly_{.scene = {.settings = {"pawn.walk_speed=0.5"}}};
  RunSummary made_;
};

TEST_F(Release01Harness, ACaseRunsLikeItsRecording) {
  EXPECT_TRUE(made_.passed());
  EXPECT_EQ(made_.ticks, 91);
  EXPECT_EQ(Must(RunCase(case_)).hash, made_.hash);
  EXPECT_EQ(Must(RunRecording(scene_, input_)).hash, made_.hash);
  const std::uint64_t slow = Must(NewCase(scratch_ / "slow", scene_, input_, slowly_)).hash;
  EXPECT_NE(slow, made_.hash);
  EXPECT_EQ(Must(RunCase(case_, slowly_)).hash, slow);
  EXPECT_EQ(Must(RunRecording(scene_, input_, slowly_)).hash, slow);
}

TEST_F(Release01Harness, AStretchIsCutOut) {
  const TimeRange half{0.5};
  EXPECT_NEAR(Must(CutCase(scratch_ / "a", case_, half)).seconds, 0.5, 0.05);
  EXPECT_NEAR(Must(CutCase(scratch_ / "b", case_, half, slowly_)).seconds, 0.5, 0.05);
  EXPECT_NEAR(Must(CutRecording(scratch_ / "c", scene_, input_, half)).seconds, 0.5, 0.05);
  EXPECT_NEAR(Must(CutRecording(scratch_ / "d", scene_, input_, half, slowly_)).seconds, 0.5, 0.05);
}

TEST_F(Release01Harness, AChangedSettingDiverges) {
  EXPECT_TRUE(Must(VerifyCase(case_)).passed());
  const Verdict verdict = Must(VerifyCase(case_, {.settings = slowly_.scene.settings}));
  EXPECT_FALSE(verdict.passed());
  EXPECT_TRUE(verdict.divergence);

  Must(NewCase(scratch_ / "slow", scene_, input_, slowly_));
  const Path fast = case_ / "baseline.psbase";
  const Path slow = scratch_ / "slow/baseline.psbase";
  EXPECT_FALSE(Must(DiffRuns(fast, fast)));
  EXPECT_GT(Must(DiffRuns(fast, slow, {.tolerance = 0.1})).value().tick, 0);
}

TEST_F(Release01Harness, ShardsAreVerifiedAndMerged) {
  EXPECT_EQ(Must(VerifyCases({case_})).at(0).outcome, CaseResult::Outcome::kPassed);
  const std::vector<Path> files{scratch_ / "1.xml", scratch_ / "2.xml"};
  int told = 0;
  SuiteOptions options{.jobs = 1, .on_result = [&](const CaseResult&) { ++told; }};
  for (const int index : {1, 2}) {
    options.shard = {index, 2};
    options.junit = files[index - 1];
    Must(VerifyCases({scratch_ / "cases"}, options));
  }
  EXPECT_EQ(told, 1);
  EXPECT_EQ(Must(MergeShards(files)).at(0).outcome, CaseResult::Outcome::kPassed);
  EXPECT_FALSE(MergeShards({files[0]}, scratch_ / "all.xml").ok());
}

TEST_F(Release01Harness, ACaseIsBenchmarked) {
  const Benchmark benchmark = Must(BenchCase(case_, {.passes = 3}));
  EXPECT_TRUE(benchmark.passed());
  EXPECT_EQ(benchmark.ticks, made_.ticks);
  EXPECT_EQ(Must(BenchRecording(scene_, input_, {.passes = 3})).input_hash, benchmark.input_hash);
  EXPECT_NE(BenchJson(benchmark).find("mean_us"), std::string::npos);
  // With the default options a run that works would take two seconds.
  EXPECT_FALSE(BenchCase(scratch_ / "missing").ok());
  EXPECT_FALSE(BenchRecording(scene_, scratch_ / "missing").ok());
}

TEST_F(Release01Harness, ALevelIsExplored) {
  const Exploration exploration = Must(Explore(scene_, {.ticks = 500, .jobs = 1}));
  EXPECT_GE(exploration.ticks, 500);
  EXPECT_GT(exploration.places, 1);
  EXPECT_FALSE(Explore(scratch_ / "missing").ok());
}

TEST_F(Release01Harness, AWritersSheetIsChecked) {
  const Path sheet = Frozen("host/lines.csv");
  EXPECT_EQ(Must(CheckNarrative(sheet)).sequences.at(0).lines, 2);
  const NarrativeOptions timed{.audio = Frozen("host/durations.csv")};
  EXPECT_EQ(Must(CheckNarrative(sheet, timed)).sequences.at(0).seconds, 1 + 2);
}

}  // namespace
}  // namespace playspace::release_0_1
