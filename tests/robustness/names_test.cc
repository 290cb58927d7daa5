// Paths and names as people choose them.
#include <fmt/format.h>

#include "robustness/typing.h"
#include "support/play.h"

namespace playspace::test {
namespace {

using OddNames = Typing;

TEST_F(OddNames, APathMayHaveSpacesQuotesAndAnyScript) {
  // The second is Latin-1, as an old archive unpacks it, and so not UTF-8.
  for (const std::string name : {"=試験 \"тест\" اختبار & 🥽 #1", "caf\xe9"}) {
    SCOPED_TRACE(name);
    const auto file = [&](std::string_view ending) { return fmt::format(" '{}{}'", name, ending); };
    scratch_.Write(name + ".obj", "v -9 0 9\nv 9 0 9\nv 0 0 -9\nf 1 2 3\n");
    ASSERT_TRUE(Standing().Save(scratch_ / (name + ".psrec")));
    for (const std::string& command :
         {"export" + file(".psrec") + " -o" + file(".csv"), "info --json" + file(".csv"),
          "new" + file("") + file(".obj") + file(".csv"),
          "run --json" + file("") + " --trace" + file(" trace.csv"),
          "verify" + file("") + " --junit" + file(".xml") + " --report" + file(".html"),
          "merge" + file(".xml"), "diff" + file(" trace.csv") + file(" trace.csv")}) {
      EXPECT_THAT(Type(command), Gives(0)) << command;
    }
  }
}

// A spreadsheet would run a cell that starts like a formula. Whoever adds a column of names to one
// of these files has to guard it.
TEST_F(OddNames, NoneReachesACsvWhereItCouldBeAFormula) {
  const Path scene =
      scratch_.Write("=scene.txtpb", Floor("tag: '=tag'") + "pawns { name: '=robot' }");
  const auto recorder = Must(Recorder::Create(scratch_ / "=in.psrec", {"=device", "=source"}));
  const Script player =
      Standing().Submit(AddActor{"=crate", {}, {{0, 0, -9}}}).Stick(0, 1, Seconds(1));
  for (const Input& input : player.inputs()) recorder->Write(input);
  ASSERT_TRUE(recorder->Close());
  Must(Export(scratch_ / "=in.psrec", scratch_ / "poses.csv"));
  Must(RunRecording(scene, scratch_ / "=in.psrec",
                    {.trace = scratch_ / "trace.csv", .events = scratch_ / "events.jsonl"}));
  ASSERT_THAT(Contents(scratch_ / "events.jsonl"), Mentions("\"=tag\""));
  for (const char* csv : {"poses.csv", "trace.csv"})
    EXPECT_EQ(Contents(scratch_ / csv).find('='), std::string::npos) << csv;
}

}  // namespace
}  // namespace playspace::test
