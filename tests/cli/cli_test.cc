#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

class Cli : public testing::Test {
 protected:
  void SetUp() override {
    scratch_.Write("floor.obj", "v -9 0 -9\nv 9 0 -9\nv 9 0 9\nv -9 0 9\nf 1 2 3 4\n");
    ASSERT_TRUE(Standing()
                    .Stick(0, 1, Seconds(1))
                    .Press(kRight, kPrimary)
                    .Wait(Seconds(1))
                    .Save(scratch_ / "in.psrec"));
  }
  Exit Type(const std::string& arguments) const {
    return RunProgram("playspace", arguments, scratch_.path());
  }

  Scratch scratch_;
};

auto Exits(int status, const std::string& saying) {
  return testing::FieldsAre(status, testing::HasSubstr(saying));
}

TEST_F(Cli, RunWritesItsSummaryTraceAndEvents) {
  const Exit exit = Type(
      "run floor.obj in.psrec --spawn -1,0,2 --set pawn.walk_speed=3 --set pawn.look_gain=0 --rate "
      "100 --trace t.csv --events e.jsonl --json");
  ASSERT_EQ(exit.status, 0) << exit.output;
  const auto summary = nlohmann::json::parse(exit.output);
  EXPECT_EQ(summary["ticks"], 202);
  EXPECT_EQ(summary["players"][0]["feet"][0], -1);
  EXPECT_THAT(
      Contents(scratch_ / "t.csv"),
      testing::AllOf(
          testing::StartsWith("tick,time,player,hash,mode,grounded,feet_x,feet_y,feet_z,head_x,"
                              "head_y,head_z,head_qx,head_qy,head_qz,head_qw,"
                              "up_x,up_y,up_z,left_x,left_y,left_z,right_x,right_y,right_z,fade,"),
          Mentions(
              fmt::format("\n201,2.01,0,{},walking,1,-1,", summary["hash"].get<std::string>()))));
  EXPECT_THAT(Contents(scratch_ / "e.jsonl"),
              Mentions("\n{\"tick\":102,\"time\":1.02,\"type\":\"pawn.jumped\",\"player\":0,"));
}

TEST_F(Cli, ExploreCutShardAndMergeWorkFromTheCommandLine) {
  scratch_.Write(
      "level.txtpb",
      Floor() +
          "spawns {} volumes { name: 'pool' forbidden: true position: [0, 0, -2] radius: 1 }");
  EXPECT_THAT(Type("explore floor.obj --ticks 2000 --seed 3 --jobs 2"),
              Exits(0, "findings      none"));
  EXPECT_THAT(
      Type("explore level.txtpb --ticks 9000 --motion in.psrec --out cases --report a.html"),
      Exits(1, "forbidden volume \"pool\""));
  EXPECT_THAT(Type("cut cases/a floor.obj in.psrec --from 0.5 --to 1.5"), Exits(0, "91 ticks"));
  EXPECT_THAT(Type("verify cases --shard 1/2 --junit 1.xml"), Exits(0, "1 case: 1 ok"));
  EXPECT_THAT(Type("merge 1.xml"), Exits(2, "missing: 2/2"));
  EXPECT_THAT(Type("verify cases --shard 2/2 --junit 2.xml"), Exits(1, "the pawn is in \"pool\""));
  EXPECT_THAT(Type("merge 1.xml 2.xml -o all.xml"), Exits(1, "2 cases: 1 ok, 1 failed"));
  EXPECT_THAT(Type("verify cases --shard half"), Exits(2, "needs I/N"));
}

TEST_F(Cli, EveryCommandThatLoadsAnOddlyWrittenSceneSaysSo) {
  scratch_.Write("odd.json",
                 R"({"actors": [{"box": [40, null, 1, 40], "position": [[0], [-0.5, 0]]}]})");
  const auto notes = Mentions("odd.json:1: actors[0].box: has a null in its list",
                              "odd.json:1: actors[0].position: has a list inside its list");
  for (const char* words :
       {"run odd.json in.psrec", "bench odd.json in.psrec", "explore odd.json --ticks 500",
        "new odd odd.json in.psrec", "verify odd"}) {
    EXPECT_THAT(Type(words), testing::FieldsAre(0, notes)) << words;
  }
}

TEST_F(Cli, AnOddlyWrittenCaseOrMappingGetsANote) {
  ASSERT_EQ(Type("export in.psrec -o in.csv").status, 0);
  scratch_.Write("mapping.json", R"({"time": ["time"]})");
  EXPECT_THAT(Type("run floor.obj in.csv --map mapping.json"),
              Exits(0, "mapping.json:1: time: takes one value"));
  ASSERT_EQ(Type("new odd floor.obj in.psrec").status, 0);
  scratch_.Write("odd/case.txtpb", "scene: ['floor.obj'] input: 'input.psrec'");
  EXPECT_THAT(Type("verify odd"), Exits(0, "case.txtpb:1: scene: takes one value"));
}

TEST_F(Cli, ARegressionIsExplainedAndItsBlessCommandWorks) {
  ASSERT_EQ(Type("new 'my case' floor.obj in.psrec").status, 0);
  EXPECT_THAT(Type("verify ."), Exits(0, "1 case: 1 ok"));
  scratch_.Write("my case/floor.obj", Replaced(Contents(scratch_ / "floor.obj"), " 0 ", " 0.01 "));
  const Exit failed = Type("verify 'my case'");
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.output, Mentions("tick 0 (0.000 s)", "pawns[0].body.feet.y", "0.01",
                                      "playspace verify 'my case' --bless"));
  EXPECT_EQ(Type("verify 'my case' --tolerance 0.03").status, 0);
  EXPECT_EQ(Type("verify 'my case' --bless").status, 0);
  EXPECT_EQ(Type("verify 'my case'").status, 0);
}

TEST_F(Cli, ConvertsDescribesAndCompares) {
  EXPECT_THAT(Type("export in.psrec -o in.csv"), Exits(0, "leaves out"));
  EXPECT_THAT(Type("import in.csv -o again.psrec"), Exits(0, "182 over 2.01 s at 90 Hz"));
  EXPECT_EQ(nlohmann::json::parse(Type("info again.psrec --json").output)["frames"], 182);
  ASSERT_EQ(Type("run floor.obj in.csv --trace a.csv").status, 0);
  ASSERT_EQ(Type("run floor.obj again.psrec --trace b.csv").status, 0);
  EXPECT_THAT(Type("diff a.csv b.csv"), Exits(0, "identical"));
  ASSERT_EQ(Type("run floor.obj in.csv --trace b.csv --set gravity=0,-5,0").status, 0);
  EXPECT_THAT(Type("diff a.csv b.csv"), Exits(1, "first differs at tick 92"));
}

TEST_F(Cli, BadInputOrUsageExitsWithTwoAndWritesNothing) {
  for (const char* arguments :
       {"", "fly", "run", "run floor.obj", "run floor.obj gone.csv --trace t.csv",
        "run in.psrec floor.obj", "run floor.obj in.psrec --spawn 1,2",
        "run floor.obj in.psrec --rate 0", "run floor.obj in.psrec --set x=1",
        "run floor.obj in.psrec --trace in.psrec", "import floor.obj -o x.psrec",
        "export in.psrec -o gone/x.csv", "import in.psrec -o x.csv", "export in.psrec -o x.psrec",
        "verify .", "verify gone", "diff floor.obj floor.obj", "info ."}) {
    const Exit exit = Type(arguments);
    EXPECT_EQ(exit.status, 2) << arguments;
    EXPECT_FALSE(exit.output.empty());
  }
  EXPECT_THAT(scratch_.Names(), testing::ElementsAre("floor.obj", "in.psrec"));
}

TEST_F(Cli, NarrativeCheckTimesASheetOrNamesItsMistakes) {
  const std::string scene = " --scene " + Word(SourcePath("replays/desert/scene.txtpb"));
  EXPECT_THAT(Type("narrative check " + Word(SourcePath("replays/desert/lines.csv")) + scene),
              Exits(0, "arrival: 2 lines, 3.900 s"));
  scratch_.Write("lines.csv", "Sequence;Line;Delay;Audio;EventName\na;b;0,5;storm1;\n");
  EXPECT_THAT(Type("narrative check lines.csv"), Exits(0, "a: 1 line, 0.500 s"));
  EXPECT_THAT(Type("narrative check lines.csv" + scene),
              Exits(2, "row 2: Audio: there is no audio \"storm1\"; did you mean \"storm_1\"?"));
}

TEST_F(Cli, EveryCommandHasHelpWithAnExample) {
  for (const std::string command : {"run", "import", "export", "info", "new", "verify", "diff",
                                    "cut", "explore", "record", "narrative", "bench"}) {
    EXPECT_THAT(Type(command + " --help"), Exits(0, "Examples:\n  playspace " + command));
  }
}

using LongCli = Cli;

TEST_F(LongCli, AnHourReplaysInUnderAHundredMegabytes) {
  const auto recorder = Must(Recorder::Create(scratch_ / "hour.psrec"));
  for (std::int64_t i = 0; i <= 3600 * 90; ++i) {
    const Frame frame{
        i * 1'000'000'000 / 90,
        0,
        {Tracking::kTracked, {static_cast<float>(Sin(0.001 * static_cast<double>(i))), 1.7F, 0}}};
    recorder->Write(frame);
    recorder->Write(Advance{frame.time_ns});
  }
  ASSERT_TRUE(recorder->Close());
  // The limit is on the address space, which is never less than the memory in use.
  const Exit exit =
      Shell(fmt::format("cd {} && ulimit -v 97000 && {} new hour floor.obj hour.psrec",
                        Word(scratch_.path()), Word(Path(PLAYSPACE_BIN_DIR) / "playspace")));
  EXPECT_THAT(exit, Exits(0, "324001 ticks"));
}

using CliOnCorpus = CorpusTest;

TEST_F(CliOnCorpus, ARealSessionBecomesATestThatCatchesAFloorMovedByACentimetre) {
  const Scratch scratch;
  const auto type = [&](const std::string& arguments) {
    return RunProgram("playspace", arguments, scratch.path());
  };
  const std::string what = fmt::format("{} {} --spawn 39,10,1", Word(Level("dungeon.obj")),
                                       Word(Recording("questset-steps.csv")));
  EXPECT_THAT(type("run " + what), Exits(0, "eye height 1.65 m (assumed)"));
  ASSERT_EQ(type("new steps " + what).status, 0);
  EXPECT_EQ(type("verify steps").status, 0);
  EXPECT_THAT(type("verify steps --set 'actors[0].position=0,0.01,0'"),
              Exits(1, "pawns[0].body.feet.y"));
}

}  // namespace
}  // namespace playspace::test
