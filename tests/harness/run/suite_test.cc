#include <fmt/format.h>
#include <pugixml.hpp>

#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

using Outcome = CaseResult::Outcome;

class Suite : public testing::Test {
 protected:
  void SetUp() override {
    const Path level = scratch_.Write("level.txtpb", Floor());
    ASSERT_TRUE(Standing().Stick(0, 1, Seconds(0.2)).Save(scratch_ / "in.psrec"));
    for (const char* name : {"a", "b <&> \x01\xff", "c/deep", "d", "e"}) {
      Must(NewCase(cases_ / name, level, scratch_ / "in.psrec"));
    }
  }
  Path ShardFile(int index, int count, const Path& cases) {
    Path file = scratch_ / fmt::format("{}{}-of-{}.xml", cases.filename().string(), index, count);
    Must(VerifyCases({cases}, {.shard = {index, count}, .junit = file}));
    return file;
  }

  Scratch scratch_;
  Path cases_ = scratch_ / "cases";
};

TEST_F(Suite, OneBadFileFailsItsOwnCaseAndResultsComeInOrder) {
  scratch_.Write("cases/a/input.psrec", "rubbish");
  scratch_.Write("cases/d/level.txtpb", Floor() + "pawn { walk_speed: 3 }");
  std::vector<Outcome> told;
  const auto results = Must(VerifyCases(
      {cases_, cases_ / "e"},
      {.jobs = 4, .junit = scratch_ / "out.xml", .on_result = [&](const CaseResult& result) {
         told.push_back(result.outcome);
       }}));
  EXPECT_THAT(told, testing::ElementsAre(Outcome::kError, Outcome::kPassed, Outcome::kPassed,
                                         Outcome::kFailed, Outcome::kPassed));
  EXPECT_THAT(results[3].verdict.value_or(Verdict{}).divergence.value_or(Divergence{}).scene,
              testing::ElementsAre(testing::FieldsAre("pawn.walk_speed", "2", "3")));

  pugi::xml_document junit;
  ASSERT_TRUE(junit.load_file((scratch_ / "out.xml").c_str()));
  const pugi::xml_node suite = junit.child("testsuites").child("testsuite");
  EXPECT_EQ(fmt::format("{}{}{}", suite.attribute("tests").value(),
                        suite.attribute("failures").value(), suite.attribute("errors").value()),
            "511");
  EXPECT_THAT(suite.child("testcase").child("error").text().get(), Mentions("input.psrec"));
  EXPECT_THAT(suite.child("testcase").next_sibling().attribute("name").value(),
              testing::EndsWith("b <&> ??"));
}

TEST_F(Suite, ShardsCoverEveryCaseOnceWhereverTheCasesLie) {
  const Path moved = scratch_ / "elsewhere";
  std::filesystem::copy(cases_, moved, std::filesystem::copy_options::recursive);
  const auto merged =
      Must(MergeShards({ShardFile(3, 3, cases_), ShardFile(1, 3, moved), ShardFile(2, 3, cases_)},
                       scratch_ / "all.xml"));
  std::vector<std::string> names;
  for (const CaseResult& result : merged) names.push_back(result.folder.filename().string());
  EXPECT_THAT(names, testing::UnorderedElementsAre("a", "b <&> ??", "deep", "d", "e"));
  EXPECT_EQ(Must(MergeShards({scratch_ / "all.xml"})).size(), 5U);
  EXPECT_THAT(Must(VerifyCases({cases_}, {.shard = {9, 9}})), testing::IsEmpty());
}

TEST_F(Suite, MergeRefusesWhatIsNotAWholeSet) {
  const Path first = ShardFile(1, 3, cases_);
  const Path third = ShardFile(3, 3, cases_);
  EXPECT_THAT(ErrorOf(MergeShards({first, third})), Mentions("1 shard missing: 2/3"));
  EXPECT_THAT(ErrorOf(MergeShards({first, first})), Mentions("is shard 1/3, and so is"));
  EXPECT_THAT(ErrorOf(MergeShards({first, ShardFile(2, 2, cases_)})), Mentions("one of 2 shards"));
  EXPECT_THAT(ErrorOf(MergeShards({first, ShardFile(2, 3, cases_ / "c")})),
              Mentions("other cases"));
  EXPECT_THAT(ErrorOf(MergeShards({scratch_.Write("cut.xml", Contents(first).substr(0, 300))})),
              Mentions("cut.xml:", "not whole XML"));
  EXPECT_THAT(ErrorOf(MergeShards({scratch_.Write("other.xml", "<testsuites/>")})),
              Mentions("names no shard"));
  EXPECT_THAT(ErrorOf(VerifyCases({cases_}, {.shard = {0, 3}})), Mentions("from 1/N"));
  EXPECT_THAT(ErrorOf(VerifyCases({cases_}, {.junit = cases_ / "d/input.psrec"})),
              Mentions("also an input"));
}

}  // namespace
}  // namespace playspace::test
