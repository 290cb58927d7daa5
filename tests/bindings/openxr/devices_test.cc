// What reaches a frame from the headset and the controllers.
#include <fmt/format.h>

#include "headset.h"
#include "host.h"
#include "support/hands.h"

namespace playspace::test {
namespace {

using testing::ElementsAre;
using testing::FloatNear;
using testing::Pointwise;

class OpenXrDevices : public HeadsetTest {};

// Both sticks pushed, and everything squeezed and pressed.
Script Busy(double seconds) {
  Script script;
  script.Edit([](Frame& frame) {
    for (Controller& hand : frame.hands) hand = {hand.pose, {}, 0.75F, 0.625F, 0.25F, 1, kPrimary};
  });
  return script.Stand(1.7).Wait(Seconds(seconds));
}

bool IsNeutral(const Controller& hand) {
  return Bits(std::vector{Frame{.hands = {hand}}}) == Bits(std::vector{Frame{}});
}

TEST_F(OpenXrDevices, PosesAndValidVelocitiesArriveAsTheyWere) {
  Script script;
  script.Stand(1.7).Edit([](Frame& frame) {
    frame.head.has_angular_velocity = true;
    frame.head.angular_velocity = {0, 2, 0};
    Controller& right = frame.hands[kRight];
    right.pose = {Tracking::kTracked, {0.25, 1, -0.5}, {0.6F, 0, 0, 0.8F}, true, false, {1, 2, 3}};
    right.aim = {Tracking::kInferred, {0.25, 1.125, -0.625}, {0, 0.8F, 0, 0.6F}};
  });
  Wear(script.Wait(Seconds(0.2)));
  const Frame frame = At(AllFrames(), 0.1);
  EXPECT_EQ(frame.time_ns, kScriptStartNs + 100'000'000);
  EXPECT_THAT(frame.head.position, ElementsAre(0, 1.7F, 0));
  EXPECT_TRUE(frame.head.has_angular_velocity && !frame.head.has_linear_velocity);
  EXPECT_THAT(frame.head.angular_velocity, ElementsAre(0, 2, 0));
  EXPECT_THAT(frame.head.linear_velocity, ElementsAre(0, 0, 0));
  EXPECT_EQ(frame.hands[kLeft].pose.position[0], -0.125F);

  const Controller& right = frame.hands[kRight];
  EXPECT_EQ(right.pose.tracking, Tracking::kTracked);
  EXPECT_THAT(right.pose.position, ElementsAre(0.25, 1, -0.5));
  EXPECT_THAT(right.pose.orientation, Pointwise(FloatNear(1e-6F), {0.6F, 0.0F, 0.0F, 0.8F}));
  EXPECT_TRUE(right.pose.has_linear_velocity && !right.pose.has_angular_velocity);
  EXPECT_THAT(right.pose.linear_velocity, ElementsAre(1, 2, 3));
  EXPECT_THAT(right.pose.angular_velocity, ElementsAre(0, 0, 0));
  EXPECT_EQ(right.aim.tracking, Tracking::kInferred);
  EXPECT_THAT(right.aim.position, ElementsAre(0.25, 1.125, -0.625));
}

TEST_F(OpenXrDevices, EachControllerGivesTheButtonsThatItHasOnTheHandThatPressed) {
  constexpr std::uint32_t kAll = (kThumbrestTouch << 1U) - 1;
  constexpr std::uint32_t kPico = kAll & ~kThumbrestTouch;
  constexpr std::uint32_t kClicks = kPrimary | kSecondary | kStickClick | kMenu;
  constexpr std::uint32_t kVive = kPrimary | kStickTouch;
  constexpr std::uint32_t kWmr = kPrimary | kPrimaryTouch | kStickClick;
  const std::map<std::string, std::array<std::uint32_t, 2>> has = {
      {"simple", {kMenu, kMenu}},
      {"touch", {kAll, kAll & ~kMenu}},
      {"touch_plus", {kAll, kAll & ~kMenu}},
      {"touch_pro", {kAll, kAll & ~kMenu}},
      {"pico", {kPico, kPico & ~kMenu}},
      {"pico_neo3", {kPico, kPico & ~kMenu}},
      {"reverb", {kClicks, kClicks}},
      {"hand", {0, 0}},
      {"index", {kAll, kAll}},
      {"vive", {kVive | kMenu, kVive | kSecondary}},
      {"wmr", {kWmr | kMenu, kWmr | kSecondary}}};
  Script script;
  script.Stand(1.7);
  for (std::uint32_t button = 1; button < kAll; button <<= 1U)
    script.Press(kLeft, Button{button}).Press(kRight, Button{button});
  script.Wait(Seconds(0.1));

  for (const auto& [controller, buttons] : has) {
    Wear(script, "controller=" + controller);
    const std::vector<Frame> played = FramesOf(scratch_ / "script.psrec");
    const std::vector<Frame> frames = AllFrames();
    ASSERT_EQ(frames.size(), played.size());
    for (std::size_t i = 0; i < frames.size(); ++i) {
      for (const Side side : {kLeft, kRight}) {
        EXPECT_EQ(frames[i].hands[side].buttons, played[i].hands[side].buttons & buttons[side])
            << controller << ", frame " << i;
      }
    }
  }
}

// A host of release 0.1 has no bindings of its own for them, so the runtime must not choose one.
TEST_F(OpenXrDevices, AHostThatNamesNoExtensionGetsNoneOfTheirProfiles) {
  Wear(Busy(0.1), "controller=reverb");
  Host host;
  host.OpenSession();
  Must(host.adapter->FrameAt(host.NextTime().value()));
  EXPECT_THAT(host.adapter->controller(kLeft), Mentions("simple_controller"));
}

TEST_F(OpenXrDevices, JointsArriveAndSayWhetherTheHandIsBare) {
  Script script = Script().Stand(1.7).Edit([](Frame& frame) {
    frame.hands[kLeft].buttons = kControllerHeld;
    frame.joints[kLeft] = JointsOf(kFist, {{-0.125, 1.05, 0}}, kLeft);
  });
  Bare(script, kPointing).Wait(Seconds(0.2));
  unsetenv("XR_ENABLE_API_LAYERS");  // Debian 12's predates the data source.
  for (const char* runtime : {"hands", "hand_source"}) {
    Wear(script, runtime);
    const Frame frame = At(AllFrames(), 0.1);
    const Frame played = FramesOf(scratch_ / "script.psrec").back();
    EXPECT_EQ(Bits(std::vector{Frame{.joints = frame.joints}}),
              Bits(std::vector{Frame{.joints = played.joints}}));
    EXPECT_EQ(frame.hands[kLeft].buttons, kControllerHeld) << runtime;
    EXPECT_EQ(frame.hands[kRight].buttons, 0U) << runtime;
  }
  // The hand-interaction profile has a grip pose, and is no controller.
  Wear(script, "hands controller=hand");
  EXPECT_EQ(At(AllFrames(), 0.1).hands[kLeft].buttons, 0U);
  Wear(script);
  EXPECT_TRUE(At(AllFrames(), 0.1).joints[kRight].empty());
}

TEST_F(OpenXrDevices, ARuntimeThatLooksForARecenterOnlyInXrWaitFrameIsAskedThere) {
  Wear(Busy(1));
  setenv("PLAYSPACE_XR_OPTIONS", "lead_in=0 clock notices_in_wait recenter=0.6",
         1);  // In real time.
  EXPECT_EQ(std::ranges::count_if(AllFrames(),
                                  [](const Frame& frame) { return frame.space_change.announced; }),
            1);
}

TEST_F(OpenXrDevices, EachControllerIsAnalogueWhereItCanBe) {
  // Grip, trigger and stick. A switch gives 1.
  const std::map<std::string, std::array<float, 4>> gives = {
      {"simple", {1, 1, 0, 0}},           {"hand", {0.75, 0.625, 0, 0}},
      {"reverb", {0.75, 0.625, 0.25, 1}}, {"pico", {0.75, 0.625, 0.25, 1}},
      {"touch", {0.75, 0.625, 0.25, 1}},  {"index", {0.75, 0.625, 0.25, 1}},
      {"vive", {1, 0.625, 0.25, 1}},      {"wmr", {1, 0.625, 0.25, 1}}};
  for (const auto& [controller, values] : gives) {
    Wear(Busy(0.05), "controller=" + controller);
    const Frame frame = At(AllFrames(), 0);
    for (const Controller& hand : frame.hands) {
      EXPECT_EQ((std::array{hand.grip, hand.trigger, hand.stick_x, hand.stick_y}), values)
          << controller;
      EXPECT_EQ(hand.pose.tracking, Tracking::kTracked) << controller;
      EXPECT_EQ(hand.aim.tracking, Tracking::kTracked) << controller;
    }
  }
}

TEST_F(OpenXrDevices, APoseCountsOnlyAsFarAsItsBitsSay) {
  Wear(Busy(0.8), "head_inferred=0.1..0.2 head_turning_only=0.3..0.4 head_lost=0.5..0.6");
  const std::vector<Frame> frames = AllFrames();
  EXPECT_EQ(At(frames, 0.15).head.tracking, Tracking::kInferred);
  EXPECT_THAT(At(frames, 0.15).head.position, ElementsAre(0, 1.7F, 0));
  for (const double seconds : {0.35, 0.55}) {
    EXPECT_EQ(At(frames, seconds).head.tracking, Tracking::kLost);
    EXPECT_THAT(At(frames, seconds).head.position, ElementsAre(0, 0, 0));
  }
  EXPECT_EQ(At(frames, 0.7).head.tracking, Tracking::kTracked);
}

TEST_F(OpenXrDevices, InactiveActionsAreNeutralEvenIfTheRuntimeLeavesValuesInThem) {
  Wear(Busy(0.4), "careless right_off=0.1..0.2");
  const std::vector<Frame> frames = AllFrames();
  EXPECT_TRUE(IsNeutral(At(frames, 0.15).hands[kRight]));
  EXPECT_EQ(At(frames, 0.15).hands[kLeft].stick_y, 1);
  EXPECT_EQ(At(frames, 0.25).hands[kRight].stick_y, 1);
}

TEST_F(OpenXrDevices, WithoutFocusTheHandsAreNeutralAndTheHeadGoesOn) {
  for (const char* runtime : {"", "careless"}) {
    Wear(Busy(0.4), fmt::format("unfocus=0.1..0.2 {}", runtime));
    const std::vector<Frame> frames = AllFrames();
    const Frame& unfocused = At(frames, 0.15);
    EXPECT_TRUE(IsNeutral(unfocused.hands[kLeft]) && IsNeutral(unfocused.hands[kRight])) << runtime;
    EXPECT_EQ(unfocused.head.tracking, Tracking::kTracked);
    EXPECT_EQ(At(frames, 0.25).hands[kLeft].stick_y, 1);
  }
}

TEST_F(OpenXrDevices, ANewKindOfControllerStartsAfreshUnderItsOwnName) {
  Wear(Busy(0.4), "swap=0.2");
  openxr::HeadlessSession session = Must(openxr::HeadlessSession::Open());
  EXPECT_EQ(session.adapter().controller(kLeft), "");
  std::vector<Frame> frames = {Must(session.NextFrame()).value()};
  EXPECT_EQ(session.adapter().controller(kLeft), "/interaction_profiles/oculus/touch_controller");
  while (frames.size() < 30) frames.push_back(Must(session.NextFrame()).value());
  EXPECT_EQ(session.adapter().controller(kRight), "/interaction_profiles/khr/simple_controller");

  EXPECT_EQ(frames[17].hands[kLeft].stick_y, 1);
  EXPECT_TRUE(IsNeutral(frames[18].hands[kLeft]));  // 0.2 s at 90 Hz.
  EXPECT_EQ(frames[19].hands[kLeft].pose.tracking, Tracking::kTracked);
  EXPECT_EQ(frames[19].hands[kLeft].stick_y, 0);
  EXPECT_EQ(frames[19].hands[kLeft].trigger, 1);
}

}  // namespace
}  // namespace playspace::test
