// `playspace play -- GAME`. The runtime's own player stands still somewhere else, holding a
// trigger.
#include "bindings/openxr/headset.h"
#include "seen.h"
#include "support/hands.h"

namespace playspace::test {
namespace {

class PlayGame : public HeadsetTest {
 protected:
  void SetUp() override {
    HeadsetTest::SetUp();
    RunAt("");
  }

  void RunAt(const std::string& options) {
    Wear(Script(1).Stand(1.2).Step({5, 0, 5}, {}).Trigger(kRight, 1).Wait(Seconds(600)),
         "controller=index " + options);
  }

  Exit Play(const std::string& game, const std::string& file = "in.psrec") const {
    return Type("playspace play " + file + " -- playspace_test_game " + game);
  }

  Seen Play(const Script& script, const std::string& game) const {
    EXPECT_TRUE(script.Save(scratch_ / "in.psrec"));
    return Seen(Play(game + " 2>warnings.txt"));
  }

  // 1 m/s along -Z, for 2 s.
  static Script Walk() { return Script().Stand(1.7).Step({0, 0, -2}, Seconds(2)); }
};

TEST_F(PlayGame, GivesTheRecordedViewsAndSpacesAtAnyRateAndThenAsksTheGameToLeave) {
  for (const char* rate : {"rate=10", "rate=72 jitter=0.002 recenter=1", "rate=144"}) {
    RunAt(rate);
    Seen seen = Play(Walk(), "touch");
    for (const std::vector<double>& head : seen["head"]) {
      const double z = -std::min(head[0], 2.0);
      EXPECT_THAT(seen.At("head", head[0]), Is(0, 1.7, z));
      EXPECT_THAT(seen.At("right_eye", head[0]), Is(0.032, 1.7, z));
      if (head[0] <= 2) {
        EXPECT_THAT(seen.At("sword", head[0]), Is(0.125, 1.02, z - 0.1));
      }
    }
    EXPECT_THAT(seen.At("sword", 1, 7), Is(0, 0, -1));
    EXPECT_NEAR(seen["head"].back()[0], 2.1, 0.11);
    EXPECT_EQ(seen.Count("right_fire") + seen.Count("recenter"), 0U);
  }
}

TEST_F(PlayGame, NoPressIsLostOrRepeatedAtAnyRate) {
  Script script = Script().Trigger(kLeft, 1).Stand(1.7).Trigger(kLeft, 0);
  for (int i = 0; i < 12; ++i) {
    script.Press(kRight, kPrimary).Wait({});
    // It trembles about the threshold on the way in.
    for (const double pull : {0.3, 0.52, 0.47, 0.53, 1.0, 0.0})
      script.Trigger(kRight, pull).Wait({});
    script.HoldStick(kLeft, i % 2 == 0 ? 1 : -1, 0).Wait({}).HoldStick(kLeft, 0, 0);
  }
  script.Press(kRight, kPrimary);
  for (const char* rate : {"rate=3", "rate=20", "rate=90 drop=0.3 unfocus=0.3..0.6", "rate=500"}) {
    RunAt(rate);
    Seen seen = Play(script, "touch");
    EXPECT_EQ(seen.Count("left_fire"), 1U) << rate;
    EXPECT_EQ(seen.Count("right_fire"), 12U) << rate;
    EXPECT_EQ(seen.Count("right_use"), 13U) << rate;
    int flicks = 0;
    double before = 0;
    for (const std::vector<double>& axes : seen["axes"])
      flicks += std::exchange(before, axes[2]) != axes[2] && std::abs(axes[2]) == 1 ? 1 : 0;
    EXPECT_EQ(flicks, 12) << rate;
  }
}

TEST_F(PlayGame, ATremblingFingerDoesNotDelayAPressAndARealDelayIsReported) {
  Script script = Script().Stand(1.7);
  for (int i = 0; i < 450; ++i) script.Trigger(kRight, i % 2 * 0.12).Wait({});
  RunAt("rate=30");
  EXPECT_NEAR(Play(script.Trigger(kRight, 1).Wait(Seconds(1)), "touch")["right_fire"].at(0)[0],
              5.05, 0.07);
  for (int i = 0; i < 20; ++i) script.Press(kRight, kPrimary).Wait({});
  ASSERT_TRUE(script.Save(scratch_ / "in.psrec"));
  EXPECT_THAT(Play("touch"), Gives(0, "too slow", "frames late"));
}

TEST_F(PlayGame, ControlsGoThroughTheGamesOwnBindingsAndPriorities) {
  Script script =
      Script().Stand(1.7).Wait(Seconds(0.1)).Grip(kLeft, 0.25).HoldStick(kRight, 0.5, -0.5);
  script.Trigger(kLeft, 1).Press(kRight, kSecondary).Wait(Seconds(0.5));
  Seen touch = Play(script, "simple vive touch menus");
  EXPECT_EQ(touch.Count("touch_controller"), 1U);
  EXPECT_THAT(touch.At("axes", 0.3), Is(0.25, 0.5, -0.5));
  EXPECT_EQ(touch.Count("left_choose"), 1U);
  EXPECT_EQ(touch.Count("left_fire") + touch.Count("right_use"), 0U);
  // The Vive's right menu button is a frame's secondary one.
  Seen vive = Play(script, "simple vive");
  EXPECT_EQ(vive.Count("left_fire") + vive.Count("right_use"), 2U);
  EXPECT_EQ(Play(script, "simple").Count("left_fire"), 1U);
  RunAt("controller=cosmos");
  EXPECT_THAT(Play(script, "cosmos").At("axes", 0.3), Is(0.25, 0.5, -0.5));
}

TEST_F(PlayGame, ARecordedGameSeesItsSessionAgainInItsOwnSpaceWithItsOwnController) {
  Script script = Walk().Press(kRight, kSecondary).Look(40, 10, Seconds(1));
  Wear(script.Wait(Seconds(0.1)), "controller=vive recenter_local=1.5");
  Seen live(Type("playspace record -o in.psrec -- playspace_test_game local touch vive"));
  RunAt("");
  Seen played(Play("local touch vive"));
  for (const double seconds : {0.5, 1.4, 1.5, 2.5, 3.0}) {
    for (const char* name : {"head", "sword", "right_eye"}) {
      for (const std::size_t first : {0, 3}) {
        const auto [x, y, z] = live.At(name, seconds, first);
        EXPECT_THAT(played.At(name, seconds, first), Is(x, y, z)) << name << " at " << seconds;
      }
    }
  }
  EXPECT_EQ(played.Count("recenter"), 1U);
  EXPECT_EQ(played["right_use"], live["right_use"]);
  EXPECT_GT(played.Count("vive_controller"), 0U);
}

TEST_F(PlayGame, AnyFormatPlaysAndAnEyeLevelOneGetsAFloor) {
  scratch_.Write("in.csv",
                 "time,head_px,head_py,head_pz,head_qx,head_qy,head_qz,head_qw\n"
                 "100,0,0.1,0,0,0,0,1\n100.5,0.5,0.1,0,0,0,0,1\n100.6,0.5,0.1,0,0,0,0,1\n");
  EXPECT_THAT(Seen(Play("touch local", "in.csv")).At("head", 0.2), Is(0.2, 0.1, 0));
  Seen staged(Play("touch", "in.csv"));
  EXPECT_THAT(staged.At("head", 0.2), Is(0.2, 1.65, 0));
  EXPECT_EQ(staged.Count("sword"), 0U);
  EXPECT_THAT(Play(Walk(), "touch local").At("head", 1), Is(0, 0, -1));
}

TEST_F(PlayGame, BareHandsPlayAsJointsAndAsTheHandProfile) {
  Script script = Script().Stand(1.7).Wait(Seconds(0.5));
  Bare(script, kOpenHand).Wait(Seconds(0.5)).Trigger(kRight, 1).Wait(Seconds(0.5));
  RunAt("hands controller=hand");
  Seen seen = Play(script, "touch hand joints");
  EXPECT_NEAR(seen["fingertip"].at(0)[0], 0.5, 0.02);
  EXPECT_THAT(seen.At("fingertip", 1), Is(0.125 + kIndexTip.x, 1.02 + 0.031, kIndexTip.z));
  EXPECT_THAT(seen.At("sword", 1), Is(0.125 - 0.1, 1.02, 0));
  EXPECT_EQ(seen.Count("hand_interaction_ext"), 1U);
  EXPECT_EQ(seen.Count("right_fire"), 1U);
}

TEST_F(PlayGame, GoesOnAcrossSessionsInstancesAndStalls) {
  for (const char* game : {"touch sessions", "touch instances"})
    EXPECT_THAT(Play(Walk(), game).At("head", 1.5),
                testing::ElementsAre(0, 1.7, testing::DoubleNear(-1.5, 0.03)));
  RunAt("pause=1..11");
  EXPECT_NEAR(Play(Walk(), "touch").At("head", 11.5)[2], -1.5, 0.03);
  RunAt("");
  EXPECT_NEAR(Play(Walk().Sleep(Seconds(300)).Wait(Seconds(1)), "touch")["head"].back()[0], 4,
              0.03);
}

TEST_F(PlayGame, GivesTheGamesStatusAndNeverPassesWithoutPlaying) {
  ASSERT_TRUE(Walk().Wait(Seconds(1)).Save(scratch_ / "in.psrec"));
  EXPECT_EQ(Play("touch fail").status, 5);
  EXPECT_THAT(Play("touch exit"), Gives(7, "left before the recording ended"));
  EXPECT_THAT(Play("touch stay", "in.psrec --grace 0.5"), Gives(2, "was killed", "0.5 s"));
  // The pipe closes only once the launcher's game has gone too.
  EXPECT_THAT(Type("playspace play in.psrec --grace 0.5 -- sh -c 'playspace_test_game touch stay; "
                   "true' 2>&1 | cat"),
              Gives(0, "was killed"));
  EXPECT_THAT(Type("head -c -40 in.psrec >cut.psrec; playspace play cut.psrec -- true"),
              Gives(2, "cut short", "playspace import"));
  EXPECT_THAT(Type("playspace play in.psrec -- true"),
              Gives(2, "nothing was played", "no OpenXR instance"));
  EXPECT_THAT(Type("playspace play in.psrec"), Gives(2, "needs a game"));
  EXPECT_THAT(Play("touch", "missing.psrec"), Gives(2, "missing.psrec"));
}

TEST_F(PlayGame, FromTheEnvironmentAFileThatCannotPlayStopsTheGame) {
  unsetenv("XR_ENABLE_API_LAYERS");
  scratch_.Write("in.csv", "time,head_px\n");
  EXPECT_THAT(Type("XDG_DATA_DIRS=" + Word(PLAYSPACE_BIN_DIR "/../share") +
                   " XR_ENABLE_API_LAYERS=XR_APILAYER_PLAYSPACE_replay PLAYSPACE_PLAY=in.csv "
                   "playspace_test_game touch"),
              Gives(3, "cannot play", "in.csv: is not a .psrec", "playspace import"));
}

}  // namespace
}  // namespace playspace::test
