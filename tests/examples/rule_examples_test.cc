// The example rules, and the commands that take rules. CMakeLists.txt here verifies their cases.
#include "example_rules.h"
#include "stories/stories.h"
#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

Path CaseOf(const std::string& name) { return SourcePath("docs/examples/rules/cases/" + name); }

Playthrough PlayExample(const std::string& name, const Settings& settings = {}) {
  const Scene scene = Must(Scene::Load(CaseOf(name) / "scene.txtpb", {.settings = settings}));
  return Play(Must(scene.WithRules(example::AllRules())), RuleStories().at(name).inputs());
}

std::string WithLibrary(const std::string& name = "rules") {
  return " --rules " + Word(Path(PLAYSPACE_BIN_DIR) / ("libplayspace_example_" + name + ".so"));
}

TEST(RuleExamples, TheirInputsAreTheStories) {
  EXPECT_EQ(Must(FindCases(CaseOf(""))).size(), RuleStories().size());
  for (const auto& [name, script] : RuleStories())
    EXPECT_EQ(Bits(InputsOf(CaseOf(name) / "input.psrec")), Bits(script.inputs())) << name;
}

TEST(RuleExamples, AGliderSinksAtGravityOverDrag) {
  for (const double gravity : {kGravity, 7.0}) {
    const Playthrough run =
        PlayExample("gliding", {"gravity=0," + std::to_string(-gravity) + ",0"});
    EXPECT_NEAR(run.At(6).feet.y - run.At(7).feet.y, gravity / 6, 0.01);
    EXPECT_NEAR(run.At(6).feet.z - run.At(7).feet.z, 4 * gravity / 6, 0.01);
  }
}

TEST(RuleExamples, TheWindIsTheSameForASeedAndDiffersForAnother) {
  EXPECT_EQ(PlayExample("wind").hashes, PlayExample("wind").hashes);
  EXPECT_NE(PlayExample("wind").hashes, PlayExample("wind", {"rules.wind.seed=2"}).hashes);
}

TEST(RuleExamples, AChangeToTheRulesFailsACaseOnTheTickThatItFirstMatters) {
  const std::int64_t began = PlayExample("gliding").Events(EventType::kGameEvent).at(0).tick;
  const Verdict verdict = Must(VerifyCase(
      CaseOf("gliding"), {.settings = {"rules.glide.ratio=3.9"}, .rules = example::AllRules()}));
  ASSERT_TRUE(verdict.divergence);
  EXPECT_EQ(verdict.divergence->tick, began);
}

TEST(RuleExamples, TheCheckNamesTheTickAtWhichRulesKeptStateOutsideTheWorld) {
  bool fired = false;
  const auto once = [&](World& world) {
    return world.tick() == 123 && !std::exchange(fired, true) ? world.Submit(RaiseEvent{"once"})
                                                              : Status();
  };
  const Path folder = CaseOf("wind");
  const RunSummary run = Must(RunRecording(folder / "scene.txtpb", folder / "input.psrec",
                                           {.rules = {once}, .check_rules = true}));
  ASSERT_EQ(run.unmet_expectations.size(), 1);
  EXPECT_EQ(run.unmet_expectations[0].tick, 123);
  EXPECT_THAT(run.unmet_expectations[0].text, Mentions("outside the world", "RaiseEvent \"once\""));
}

class RulesOnTheCommandLine : public testing::Test {
 protected:
  Exit Run(const std::string& arguments, const char* program = "playspace") const {
    return RunProgram(program, arguments, scratch_.path());
  }

  Scratch scratch_;
  std::string scene_ = Word(CaseOf("gliding") / "scene.txtpb");
  std::string input_ = Word(CaseOf("gliding") / "input.psrec");
};

TEST_F(RulesOnTheCommandLine, EachCommandRunsThem) {
  const std::string both = scene_ + " " + input_ + WithLibrary();
  EXPECT_THAT(Run("run " + both + " --report glide.html").output, Mentions("game.event"));
  EXPECT_EQ(Run("new glide " + both).status, 0);
  EXPECT_EQ(Run("verify glide" + WithLibrary()).status, 0);
  EXPECT_EQ(Run("verify glide --set rules.glide.drag=5" + WithLibrary()).status, 1);
  EXPECT_THAT(Run("verify glide --set rules.glide.darg=5" + WithLibrary()).output,
              Mentions("glide.darg", "glide.drag"));
  EXPECT_EQ(Run("bench glide" + WithLibrary()).status, 0);
}

TEST_F(RulesOnTheCommandLine, AGamesOwnBuildNeedsNoLibrary) {
  EXPECT_EQ(Run("verify " + Word(CaseOf("")), "playspace_own_command").status, 0);
}

TEST_F(RulesOnTheCommandLine, ACaseLoadsNoLibraryByItselfAndSaysThatItHadOne) {
  const Exit exit = Run("verify " + Word(CaseOf("gliding")));
  EXPECT_EQ(exit.status, 1);
  EXPECT_THAT(exit.output, Mentions("--rules"));
}

TEST_F(RulesOnTheCommandLine, ALibraryMayBeInC) {
  scratch_.Write("pad.txtpb", Floor() + "spawns {} volumes { name: 'pad' size: [1, 0.1, 1] }");
  ASSERT_TRUE(Standing().Wait(Seconds(0.5)).Save(scratch_ / "stand.psrec"));
  EXPECT_THAT(Run("run pad.txtpb stand.psrec" + WithLibrary("c_rules")).output,
              Mentions("falling"));
  const Exit failed = Run("run " + scene_ + " stand.psrec" + WithLibrary("c_rules"));
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.output, Mentions("the rules failed: the scene has no volume named pad"));
}

TEST_F(RulesOnTheCommandLine, WhatIsNoLibraryOfRulesIsAnErrorThatNamesIt) {
  scratch_.Write("text.so", "not a library");
  scratch_.Write("linked.so", Contents(Path(PLAYSPACE_BIN_DIR) / "playspace"));
  EXPECT_THAT(Run("run " + scene_ + " " + input_ + " --rules linked.so").output,
              Mentions("linked.so: links a Playspace of its own"));
  for (const std::string name : {"missing.so", "text.so"}) {
    const Exit exit = Run("run " + scene_ + " " + input_ + " --rules " + name);
    EXPECT_EQ(exit.status, 2);
    EXPECT_THAT(exit.output, Mentions(name + ": "));
  }
}

}  // namespace
}  // namespace playspace::test
