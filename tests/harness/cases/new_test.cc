// `new` when things go wrong round it.
#include <thread>

#include "playspace/harness.h"
#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

class New : public testing::Test {
 protected:
  void SetUp() override { ASSERT_TRUE(Standing().Wait(Seconds(2)).Save(scratch_ / "in.psrec")); }

  Result<RunSummary> Make(const std::string& name, const RunOptions& options = {}) const {
    return NewCase(scratch_ / name, scene_, scratch_ / "in.psrec", options);
  }

  Scratch scratch_;
  Path scene_ = scratch_.Write("scene.txtpb", Floor());
};

TEST_F(New, OfTwoAtOnceIntoOneFolderOneSucceedsAndTheOtherSaysSo) {
  std::filesystem::create_directory(scratch_ / "empty");
  for (const char* name : {"absent", "empty"}) {
    // The rival starts and ends while the first is at work.
    std::optional<Result<RunSummary>> rival;
    const auto interrupt = [&](double /*share*/) {
      if (!rival) std::thread([&] { rival = Make(name, {{Vector3{1, 0, 0}}}); }).join();
    };
    EXPECT_THAT(ErrorOf(Make(name, {.progress = interrupt})), Mentions(name, "another process"));
    ASSERT_TRUE(rival && *rival);
    EXPECT_EQ(Must(VerifyCase(scratch_ / name)).run.hash, (*rival)->hash);
  }
  EXPECT_THAT(scratch_.Names(), testing::Each(testing::Not(Mentions(".tmp"))));
}

TEST_F(New, WhatAKilledOneLeftDoesNotBlockTheNextAndIsClearedAway) {
  scratch_.Write("case/.playspace-123-456.tmp/input.psrec", "half");
  ASSERT_EQ(ErrorOf(Make("case")), "no error");
  EXPECT_FALSE(std::filesystem::exists(scratch_ / "case/.playspace-123-456.tmp"));
  EXPECT_TRUE(Must(VerifyCase(scratch_ / "case")).passed());
}

TEST_F(New, ACopyThatCannotBeWrittenIsBlamedOnTheCaseAndNotOnTheOriginal) {
  scratch_.Write("scene.txtpb", Floor() + "#" + std::string(200'000, '-'));
  const Exit exit =
      Shell("cd " + Word(scratch_.path()) + " && trap '' XFSZ && ulimit -f 100 && " +
            Word(Path(PLAYSPACE_BIN_DIR) / "playspace") + " new case scene.txtpb in.psrec");
  EXPECT_EQ(exit.status, 2);
  EXPECT_THAT(exit.output, Mentions("playspace: case/scene.txtpb: cannot write"));
  EXPECT_THAT(scratch_.Names(), testing::UnorderedElementsAre("in.psrec", "scene.txtpb"));
}

TEST_F(New, KeepsTheDefaultSpawnSoThatAnEditDoesNotMoveTheStart) {
  scratch_.Write("scene.txtpb", Box({-2, -1, -2}, {2, 0, 2}));
  Must(Make("case"));
  const Path larger =
      scratch_.Write("larger.txtpb", Contents(scene_) + Box({50, -1, 50}, {90, 0, 90}));
  EXPECT_TRUE(Must(VerifyCase(scratch_ / "case", {.scene = larger})).passed());
}

TEST_F(New, NoControlCharacterOfANameReachesTheTerminal) {
  const std::string name = "a\x1b[2Jb\a";
  std::filesystem::copy(scratch_ / "in.psrec", scratch_ / (name + ".psrec"));
  std::filesystem::resize_file(scratch_ / (name + ".psrec"),
                               std::filesystem::file_size(scratch_ / "in.psrec") - 9);
  for (const std::string& words :
       {"new " + Word(name) + " scene.txtpb in.psrec",
        "verify " + Word(name) + " --set pawn.radius=0.3", "info " + Word(name + ".psrec"),
        "info in.psrec " + Word("--" + name), "run " + Word(name + ".obj") + " in.psrec"}) {
    const std::string output = RunProgram("playspace", words, scratch_.path()).output;
    EXPECT_THAT(output, Mentions("[2Jb"));
    EXPECT_EQ(output.find_first_of("\x1b\a"), std::string::npos) << words;
  }
}

}  // namespace
}  // namespace playspace::test
