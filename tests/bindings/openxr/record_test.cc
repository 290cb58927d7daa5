// `playspace record`, as a user types it.
#include <fmt/format.h>

#include <cstdlib>

#include "headset.h"
#include "playspace/harness.h"

namespace playspace::test {
namespace {

class OpenXrRecord : public HeadsetTest {
 protected:
  void SetUp() override {
    HeadsetTest::SetUp();
    scratch_.Write("room.txtpb", kRoomWithWall);
  }

  Exit Record(const std::string& arguments = "") const {
    return Type("playspace record -o out.psrec " + arguments);
  }

  // In seconds. It fails the test unless the file was closed.
  double WholeLength() const {
    const RecordingInfo info = Must(Inspect(scratch_ / "out.psrec"));
    EXPECT_THAT(info.losses, testing::IsEmpty());
    return info.seconds;
  }

  static Script Standing(double seconds) { return Script().Stand(1.7).Wait(Seconds(seconds)); }
};

TEST_F(OpenXrRecord, PlaysTheSceneWithHapticsAndAReplayEndsOnItsHash) {
  // The hand meets the wall at 1 m/s, which is half of a full pulse.
  Wear(Script().Stand(1.7).MoveHand(kLeft, {-0.125, 1.02, -1}, Seconds(1)), "lead_in=1.5 rate=72");
  const Exit exit = Record("--scene room.txtpb");
  EXPECT_THAT(exit,
              Gives(0, "hold still", "head ok, left ok, right ok: walking", "wrote out.psrec"));
  EXPECT_THAT(RuntimeLog(), Mentions("pulse left 50%"));
  std::ostringstream hash;
  hash << std::hex << Must(RunRecording(scratch_ / "room.txtpb", scratch_ / "out.psrec")).hash;
  EXPECT_THAT(exit.output, Mentions(hash.str()));
  EXPECT_THAT(Type("playspace info out.psrec"), Gives(0, "live", "Simulated headset"));
}

TEST_F(OpenXrRecord, StopsAfterItsSecondsAndEndsTheSessionInGoodOrder) {
  Wear(Standing(3));
  EXPECT_THAT(Record("--seconds 0.5"), Gives(0, "46 over 0.50 s", "calibration did not finish"));
  EXPECT_EQ(WholeLength(), 0.5);
  EXPECT_EQ(RuntimeLog(),
            "session begun\nsession ended\nsession destroyed with 0 spaces\ninstance destroyed\n");
}

TEST_F(OpenXrRecord, SaysWhatThePlayerHasToDo) {
  Wear(Standing(3), "no_stage right_off=1.5..1.7 unfocus=2..2.2 pause=2.5..2.8");
  EXPECT_THAT(Record(), Gives(0, "pull a trigger on the floor", "left ok, right lost", "no focus",
                              "waiting for the headset"));
}

TEST_F(OpenXrRecord, ATerminalGetsOneLineThatIsRewritten) {
  Wear(Standing(1.5));
  const Exit exit = Type("script -qec 'playspace record -o out.psrec' /dev/null </dev/null");
  EXPECT_THAT(exit, Gives(0, "hold still\r\x1b[K", "recording\r\x1b[Kdevice"));
}

TEST_F(OpenXrRecord, CtrlCLeavesAWholeFile) {
  Wear(Standing(0.1));
  setenv("PLAYSPACE_XR_OPTIONS", "lead_in=60", 1);
  // The signal follows the first status line. It goes to the shell's own process, which the command
  // takes over.
  const std::string line =
      "mkfifo status; sh -c '(grep -q still; kill -INT $$; cat) <status & "
      "exec playspace record -o out.psrec 2>status'";
  EXPECT_THAT(Type(line), Gives(0, "wrote out.psrec"));
  EXPECT_LT(WholeLength(), 60);
  EXPECT_THAT(RuntimeLog(), Mentions("session ended"));
}

TEST_F(OpenXrRecord, KeepsItsOwnTimeWhereWaitingForAFrameGivesNone) {
  Wear(Standing(0.1), "clock no_time lead_in=60");
  EXPECT_THAT(Record("--seconds 0.2"), Gives(0, "head ok, left ok, right ok"));
  EXPECT_GE(WholeLength(), 0.2);
  // It slept between frames.
  EXPECT_LE(FramesOf(scratch_ / "out.psrec").size(), 0.2 * 90 + 3);

  Wear(Standing(0.1), "no_time");
  EXPECT_THAT(Record(), Gives(2, "no time", "XR_KHR_convert_timespec_time"));
}

TEST_F(OpenXrRecord, ALossIsReportedAndWhatCameBeforeIsKept) {
  for (const char* fault : {"lose_session", "cut_session", "lose_instance", "cut_instance"}) {
    Wear(Standing(1), fmt::format("{}=0.5", fault));
    EXPECT_THAT(Record(), Gives(2, "was lost", "wrote out.psrec")) << fault;
    EXPECT_NEAR(WholeLength(), 0.5, 0.02) << fault;
  }
}

TEST_F(OpenXrRecord, AFullDiskIsReportedAndLeavesAReadableFile) {
  Wear(Script().Stand(1.7).Look(170, 40, Seconds(10)), "jitter=0.002");
  // A limit on the size of files, of 16 blocks, stands in for the disk.
  EXPECT_THAT(Type("trap '' XFSZ; ulimit -f 16; playspace record -o out.psrec"),
              Gives(2, "out.psrec: cannot write", "can be read"));
  const RecordingInfo info = Must(Inspect(scratch_ / "out.psrec"));
  EXPECT_GT(info.seconds, 0.9);
  EXPECT_THAT(info.losses, testing::Not(testing::IsEmpty()));

  EXPECT_THAT(Type("playspace record -o /dev/full"), Gives(2, "No space left on device"));
}

TEST_F(OpenXrRecord, SaysWhatIsMissingAndLeavesAnOlderFileAlone) {
  scratch_.Write("out.psrec", "older");
  Wear(Standing(1), "no_headset");
  EXPECT_THAT(Record(), Gives(2, "test runtime finds no headset", "Connect it"));
  Wear(Standing(1), "no_headless");
  EXPECT_THAT(Record(), Gives(2, "test runtime lacks XR_MND_headless", "API layer", "-- GAME"));
  Wear(Standing(1), "asleep");
  EXPECT_THAT(Record("--seconds 0.05"), Gives(2, "waiting for the headset", "no frame"));
  Wear(Standing(1), "rate=fast");
  EXPECT_THAT(Record(), Gives(2, "\"rate=fast\" is not a number", "runtime did not start"));
  setenv("XR_RUNTIME_JSON", (scratch_ / "none.json").c_str(), 1);
  EXPECT_THAT(Record(), Gives(2, "no OpenXR runtime was found", "XR_RUNTIME_JSON"));
  EXPECT_EQ(Contents(scratch_ / "out.psrec"), "older");
}

TEST_F(OpenXrRecord, RefusesBadArguments) {
  Wear(Standing(1));
  EXPECT_THAT(Record("--seconds 0"), Gives(2, "--seconds"));
  EXPECT_THAT(Record("--seconds nan"), Gives(2, "--seconds"));
  EXPECT_THAT(Record("--scene none.obj"), Gives(2, "none.obj"));
  EXPECT_THAT(Record("--spawn 0,0,0"), Gives(2, "requires --scene"));
  EXPECT_THAT(Type("playspace record -o room.txtpb --scene room.txtpb"), Gives(2, "is the scene"));
  EXPECT_THAT(Type("playspace record -o no/out.psrec"), Gives(2, "no/out.psrec: cannot write"));
}

// The page's own commands, in a folder that looks like a checkout.
TEST_F(OpenXrRecord, TheDocsLeadFromTheTestRuntimeToAFailingCase) {
  std::filesystem::create_directories(scratch_ / "build/release");
  std::filesystem::create_directory_symlink(PLAYSPACE_BIN_DIR, scratch_ / "build/release/bin");
  std::filesystem::create_directory_symlink(SourcePath("replays"), scratch_ / "replays");
  const std::string page = Contents(SourcePath("docs/test_runtime.md"));
  const std::size_t start = page.find("export PATH");
  scratch_.Write("steps.sh", page.substr(start, page.find("```", start) - start));
  unsetenv("XR_RUNTIME_JSON");
  setenv("PLAYSPACE_XR_OPTIONS", "fast", 1);
  EXPECT_THAT(Type("sh -e steps.sh"),
              Gives(1, "made the case", "first differs at tick", "pawn.step_height"));
}

}  // namespace

}  // namespace playspace::test
