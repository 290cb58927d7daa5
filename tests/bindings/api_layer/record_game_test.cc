// `playspace record -- GAME`.
#include "bindings/openxr/headset.h"
#include "playspace/harness.h"
#include "seen.h"
#include "support/hands.h"

namespace playspace::test {
namespace {

class RecordGame : public HeadsetTest {
 protected:
  // Four seconds, in which every control of a Touch controller is used.
  static Script Busy() {
    Script script = Script().Stand(1.7).Wait(Seconds(1.2)).Step({0.3, 0, -0.4}, Seconds(1));
    for (const Side side : {kLeft, kRight}) {
      script.Trigger(side, 0.75).Grip(side, 0.5).HoldStick(side, 0.25, -1).Wait(Seconds(0.2));
      script.Trigger(side, 0).Grip(side, 0).HoldStick(side, 0, 0);
      for (unsigned bit = 0; bit < 9; ++bit) {
        if ((1U << bit) != kMenu || side == kLeft)
          script.Press(side, static_cast<Button>(1U << bit));
      }
    }
    return script.MoveHands({0, 0.4, -0.3}, Seconds(1.2));
  }

  Exit Record(const std::string& game) const {
    return Type("playspace record -o out.psrec -- playspace_test_game " + game);
  }

  std::vector<Frame> Recorded() const {
    EXPECT_THAT(Must(Inspect(scratch_ / "out.psrec")).losses, testing::IsEmpty());
    return FramesOf(scratch_ / "out.psrec");
  }

  // The game sees the same with the layer as without it. Returns what was recorded.
  std::vector<Frame> RecordUnnoticed(const std::string& game) const {
    const Exit alone = Type("playspace_test_game " + game + " 2>warnings.txt");
    EXPECT_THAT(alone, Gives(0, "head 1.0"));
    const Exit recorded = Record(game + " 2>warnings.txt");
    EXPECT_THAT(recorded, Gives(0, "wrote out.psrec"));
    EXPECT_TRUE(recorded.output.starts_with(alone.output)) << game;
    return Recorded();
  }

  void SkipValidation() { unsetenv("XR_ENABLE_API_LAYERS"); }  // Debian 12's is too old for it.
};

TEST_F(RecordGame, TakesWhatTheAdapterWouldWhateverTheGamesSpaceAndActions) {
  for (const char* faults : {"", "rate=72 jitter=0.002 drop=0.1 recenter=1.5 unfocus=2.3..2.5",
                             "no_stage recenter_blind=2"}) {
    Wear(Busy(), faults);
    const std::vector<Frame> adapters = AllFrames();
    for (const char* game : {"local touch", "local touch simple index menus"})
      EXPECT_EQ(Bits(RecordUnnoticed(game)), Bits(adapters)) << game << ", " << faults;
  }
}

TEST_F(RecordGame, TheFileIsAnOrdinaryRecordingWithTheHashOfALiveRun) {
  Wear(Busy());
  scratch_.Write("room.txtpb", kRoomWithWall);
  const Exit live = Type("playspace record -o live.psrec --scene room.txtpb");
  ASSERT_THAT(Record("touch"), Gives(0, "Simulated headset", "wrote out.psrec"));
  std::ostringstream hash;
  hash << std::hex << Must(RunRecording(scratch_ / "room.txtpb", scratch_ / "out.psrec")).hash;
  EXPECT_THAT(live.output, Mentions(hash.str()));
  EXPECT_THAT(Type("playspace new case room.txtpb out.psrec && playspace verify case"), Gives(0));
}

TEST_F(RecordGame, FollowsAPriorityThatIsGivenAtEachSync) {
  SkipValidation();
  Wear(Busy(), "priorities");
  const std::vector<Frame> adapters = AllFrames();
  EXPECT_EQ(Bits(RecordUnnoticed("touch raise")), Bits(adapters));
  Seen seen(Record("touch raise"));
  EXPECT_EQ(seen.Count("left_choose"), 1U);
  EXPECT_EQ(seen.Count("left_fire"), 0U);
}

TEST_F(RecordGame, LeavesAGameItsOwnProfileThoughTheControllerIsABetterOne) {
  Wear(Busy());
  const Controller left = At(RecordUnnoticed("simple"), 2.3).hands[kLeft];
  EXPECT_EQ(left.trigger, 1);
  EXPECT_EQ(left.pose.tracking, Tracking::kTracked);
}

TEST_F(RecordGame, ReadsAControllerThatWeDoNotKnowThroughTheGamesPaths) {
  Wear(Busy(), "controller=cosmos");
  const Controller left = At(RecordUnnoticed("cosmos"), 2.3).hands[kLeft];
  EXPECT_THAT((std::array{left.trigger, left.grip, left.stick_y}),
              testing::ElementsAre(0.75, 0.5, -1));
  EXPECT_EQ(left.pose.tracking, Tracking::kTracked);
}

TEST_F(RecordGame, AGameWithNoActionsHasItsControllersRecordedAfterASecond) {
  Wear(Busy());
  const std::vector<Frame> adapters = AllFrames();
  const std::vector<Frame> layers = RecordUnnoticed("no_actions");
  ASSERT_EQ(layers.size(), adapters.size());
  EXPECT_EQ(layers[0].head.tracking, Tracking::kTracked);
  EXPECT_EQ(Bits(std::vector(layers.begin() + 100, layers.end())),
            Bits(std::vector(adapters.begin() + 100, adapters.end())));
}

TEST_F(RecordGame, AGameThatMakesItsActionsLateStillHasThem) {
  Wear(Busy());
  Seen alone(Type("playspace_test_game late touch"));
  Seen seen(Record("late touch"));
  EXPECT_EQ(seen.Count("right_use"), 1U);
  for (const char* name :
       {"left_fire", "right_fire", "right_use", "sword", "axes", "touch_controller"})
    EXPECT_EQ(seen[name], alone[name]) << name;
  EXPECT_EQ(At(Recorded(), 2.3).hands[kLeft].trigger, 0.75);
}

TEST_F(RecordGame, TakesJointsThatTheGameNeverAskedFor) {
  Script script = Script().Stand(1.7);
  Wear(Bare(script, kFist).Wait(Seconds(1.2)), "hands");
  const Frame frame = At(RecordUnnoticed("touch"), 1);
  ASSERT_EQ(frame.joints[kRight].size(), 26U);
  EXPECT_NEAR(frame.joints[kRight][0].position[1], 1.02 + 0.031, 1e-6);
  EXPECT_EQ(frame.hands[kRight].buttons, 0U);
  EXPECT_TRUE(frame.joints[kLeft].empty());
}

TEST_F(RecordGame, SessionsPausesAndInstancesGoIntoOneFile) {
  Wear(Busy(), "pause=1.3..1.8");
  EXPECT_EQ(At(RecordUnnoticed("touch sessions"), 2.3).hands[kLeft].trigger, 0.75);
  // The second instance's clock starts again, and it plays the whole script.
  Wear(Busy());
  const std::vector<Frame> frames = RecordUnnoticed("touch instances");
  EXPECT_TRUE(std::ranges::is_sorted(frames, {}, &Frame::time_ns));
  EXPECT_EQ(At(frames, 2 + 2.3).hands[kLeft].trigger, 0.75);
}

TEST_F(RecordGame, ACrashLosesLessThanASecondAndAnExitNothing) {
  Wear(Busy());
  EXPECT_THAT(Record("touch exit >log"), Gives(7));
  EXPECT_NEAR(Must(Inspect(scratch_ / "out.psrec")).seconds, 2.2, 0.02);
  setenv("PLAYSPACE_XR_OPTIONS", "lead_in=0", 1);  // In real time.
  EXPECT_THAT(Record("touch crash >log"), Gives(139));
  EXPECT_GT(Recorded().back().time_ns - kScriptStartNs, Seconds(1.2).ns);
}

TEST_F(RecordGame, IfItCannotRecordItSaysSoAndTheGameRuns) {
  Wear(Busy());
  const std::string nowhere =
      "playspace record -o no/such/folder.psrec -- playspace_test_game touch";
  EXPECT_THAT(Type(nowhere), Gives(2, "cannot record", "folder.psrec", "right_use", "head 3.5"));
  EXPECT_EQ(Type(nowhere + " fail").status, 5);
  scratch_.Write("out.psrec", "an older recording");
  EXPECT_THAT(Type("playspace record -o out.psrec -- true"), Gives(2, "nothing was recorded"));
  EXPECT_THAT(Type("playspace record -o out.csv -- true"), Gives(2, "writes .psrec"));
  EXPECT_THAT(Type("playspace record -o out.psrec -- no-such-game"),
              Gives(2, "no-such-game: cannot start"));
  EXPECT_EQ(Contents(scratch_ / "out.psrec"), "an older recording");
}

TEST_F(RecordGame, TheGameGetsItsWordsAsTheyAreAndItsSignalIsReported) {
  EXPECT_THAT(Type("playspace record -o out.psrec -- printf '<%s>' '[a,b]' '' -- -o '$HOME; ls'"),
              Gives(2, "<[a,b]><><--><-o><$HOME; ls>"));
  EXPECT_EQ(Type("playspace record -o out.psrec -- sh -c 'kill -KILL $$'").status, 137);
}

TEST_F(RecordGame, WorksFromTheEnvironmentAloneAndIfTheLoaderFindsItTwice) {
  SkipValidation();
  Wear(Busy());
  const std::string folder = Word(PLAYSPACE_BIN_DIR "/../share/openxr/1/api_layers/explicit.d");
  EXPECT_THAT(
      Type("XR_API_LAYER_PATH=" + folder + ":" + folder +
           "/. XR_ENABLE_API_LAYERS=XR_APILAYER_PLAYSPACE_replay PLAYSPACE_RECORD=out.psrec "
           "playspace_test_game touch"),
      Gives(0));
  EXPECT_EQ(Bits(Recorded()), Bits(AllFrames()));
}

// It has its own copy of our schema, and its own action set.
TEST_F(RecordGame, RecordsAGameThatLinksPlayspace) {
  Wear(Busy());
  EXPECT_THAT(Type("playspace record -o out.psrec -- playspace record -o own.psrec"), Gives(0));
  EXPECT_EQ(Bits(Recorded()), Bits(FramesOf(scratch_ / "own.psrec")));
}

}  // namespace
}  // namespace playspace::test
