// The adapter in a host that owns the session.
#include <fmt/format.h>

#include "headset.h"
#include "host.h"

namespace playspace::test {
namespace {

using openxr::Condition;

class OpenXrAttached : public HeadsetTest {
 protected:
  // Gives the number of frames.
  static int PlayUntilItStops(Host& host) {
    for (int frames = 0;; ++frames) {
      const std::optional<XrTime> time = host.NextTime();
      if (!time || !host.adapter->FrameAt(*time)) return frames;
    }
  }

  const Script standing_ = Script().Stand(1.7).Wait(Seconds(0.5));
};

TEST_F(OpenXrAttached, TheValidationLayerIsReallyOn) {
  Wear(standing_);
  Host host;
  host.OpenSession();
  XrSpaceLocation of_the_wrong_type{XR_TYPE_FRAME_STATE};
  EXPECT_EQ(xrLocateSpace(host.adapter->space(), host.adapter->space(), 1, &of_the_wrong_type),
            XR_ERROR_VALIDATION_FAILURE);
  EXPECT_THAT(TakeValidationMessages(), Mentions("VUID-XrSpaceLocation-type-type"));
}

TEST_F(OpenXrAttached, ALossIsNamedWhetherOrNotItWasAnnounced) {
  const std::map<std::string, Condition> losses = {{"lose_session", Condition::kSessionLost},
                                                   {"cut_session", Condition::kSessionLost},
                                                   {"lose_instance", Condition::kInstanceLost},
                                                   {"cut_instance", Condition::kInstanceLost}};
  for (const auto& [fault, condition] : losses) {
    Wear(standing_, fault + "=0.2");
    Host host;
    host.OpenSession();
    EXPECT_NEAR(PlayUntilItStops(host), 0.2 * 90, 1) << fault;
    EXPECT_EQ(host.adapter->condition(), condition) << fault;
    const auto says_so =
        Mentions(condition == Condition::kSessionLost ? "session was lost" : "runtime was lost");
    EXPECT_THAT(ErrorOf(host.adapter->FrameAt(kScriptStartNs)), says_so);
    EXPECT_THAT(ErrorOf(host.adapter->PlayHaptics({})), says_so);
  }
}

TEST_F(OpenXrAttached, TheSameActionsServeANewSessionAfterALoss) {
  Wear(Script().Stand(1.7).Stick(0, 1, Seconds(0.5)), "lose_session=0.2");
  Host host;
  host.OpenSession();
  PlayUntilItStops(host);
  host.OpenSession();
  EXPECT_EQ(Must(host.adapter->FrameAt(host.NextTime().value())).hands[kLeft].stick_y, 1);
  EXPECT_THAT(RuntimeLog(), Mentions("session destroyed with 0 spaces\nsession begun"));
}

TEST_F(OpenXrAttached, EachHandPlaysItsPlayersStrongestPulseWhileThereIsFocus) {
  Wear(standing_, "unfocus=0.01");
  Host host;
  host.OpenSession(3);
  EXPECT_EQ(Must(host.adapter->FrameAt(host.NextTime().value())).player, 3);
  const auto pulse = [](int player, Side hand, double value) {
    return Event{.type = EventType::kHaptic, .player = player, .hand = hand, .value = value};
  };
  const Event events[] = {
      pulse(3, kLeft, 0.8),
      pulse(3, kLeft, 0.3),
      pulse(3, kRight, 0.4),
      pulse(0, kRight, 1),
      {.type = EventType::kHandContact, .player = 3, .hand = kRight, .value = 1}};
  EXPECT_TRUE(host.adapter->PlayHaptics(events));
  EXPECT_TRUE(host.NextTime() && host.NextTime());
  EXPECT_EQ(host.adapter->condition(), Condition::kUnfocused);
  EXPECT_TRUE(host.adapter->PlayHaptics(events));
  EXPECT_EQ(RuntimeLog(), "session begun\npulse left 80%\npulse right 40%\n");
}

TEST_F(OpenXrAttached, AHostsMistakesAreExplained) {
  Wear(standing_);
  Host host;
  XrActionSet own_set = XR_NULL_HANDLE;
  const XrActionSetCreateInfo set_info{XR_TYPE_ACTION_SET_CREATE_INFO, nullptr, "own", "Own"};
  ASSERT_EQ(xrCreateActionSet(host.instance, &set_info, &own_set), XR_SUCCESS);
  openxr::Binding binding{"/interaction_profiles/htc/vive_controller", XR_NULL_HANDLE,
                          "/user/hand/left/input/x/click"};
  const auto bind = [&] { return ErrorOf(openxr::Actions::Create(host.instance, {&binding, 1})); };
  EXPECT_THAT(bind(), Mentions("x/click is bound to no action"));
  const XrActionCreateInfo info{
      XR_TYPE_ACTION_CREATE_INFO, nullptr, "own", XR_ACTION_TYPE_BOOLEAN_INPUT, 0, nullptr, "Own"};
  ASSERT_EQ(xrCreateAction(own_set, &info, &binding.action), XR_SUCCESS);
  EXPECT_THAT(bind(), Mentions("vive_controller", "XR_ERROR_PATH_UNSUPPORTED"));
  EXPECT_THAT(ErrorOf(openxr::Actions::Create(XR_NULL_HANDLE)), Mentions("no instance"));

  host.OpenSession(0, own_set);
  EXPECT_THAT(ErrorOf(host.adapter->FrameAt(host.NextTime().value())),
              Mentions("xrAttachSessionActionSets"));
  host.OpenSession();
  EXPECT_THAT(ErrorOf(host.adapter->FrameAt(0)), Mentions("XR_ERROR_TIME_INVALID"));
  EXPECT_THAT(ErrorOf(openxr::Adapter::Create(*host.actions, XR_NULL_HANDLE)),
              Mentions("no session"));
  EXPECT_THAT(ErrorOf(openxr::Adapter::Create(*host.actions, host.session, 16)),
              Mentions("0 to 15"));
}

TEST_F(OpenXrAttached, TheExampleClimbsTheStairsAndQuitsOnItsOwnAction) {
  Script script;
  script.Stand(1.7).Wait(Seconds(1.5)).Stick(0, 1, Seconds(2)).Wait(Seconds(0.5));
  Wear(script.Press(kLeft, kMenu).Wait(Seconds(5)));
  const Exit exit = RunProgram(
      "playspace_openxr_host",
      fmt::format("{} out.psrec", Word(SourcePath("replays/stairs/scene.txtpb"))), scratch_.path());
  EXPECT_EQ(exit.status, 0);
  EXPECT_THAT(exit.output, Mentions("feet at a height of 1.2 m after 4.0"));
  EXPECT_NEAR(Must(Inspect(scratch_ / "out.psrec")).seconds, 4, 0.05);
}

}  // namespace
}  // namespace playspace::test
