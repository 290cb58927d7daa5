// The adapter and the API layer on a real runtime, with other people's games. Khronos's validation
// layer stands between them and Monado, and a test fails if it says anything.
#include <fmt/format.h>

#include <iostream>

#include "bindings/api_layer/seen.h"
#include "playspace/harness.h"
#include "playspace/script.h"
#include "remote_driver.h"
#include "simulation/input/devices.h"
#include "simulation/input/hand_joints.h"
#include "simulation/input/sample.h"

namespace playspace::test {
namespace {

constexpr std::array<const char*, 3> kDevices = {"head", "left", "right"};

// To a millimetre, and to the turn that moves a point 0.2 m away by that.
bool Same(const std::optional<Pose>& a, const std::optional<Pose>& b) {
  if (!a || !b) return !a && !b;
  return (a->position - b->position).norm() < 0.001 &&
         RotationVector(a->rotation * b->rotation.conjugate()).norm() < 0.005;
}

Pose PrintedPose(const std::vector<double>& line) {
  return {{line.at(1), line[2], line[3]}, Quat(line.at(7), line[4], line[5], line[6]).normalized()};
}

// Between the two frames round that moment.
std::optional<Pose> PoseAt(const std::vector<Frame>& frames, std::size_t device, double seconds) {
  const auto since = [&](const Frame& frame) {
    return static_cast<double>(frame.time_ns - frames[0].time_ns) / 1e9;
  };
  const auto next =
      std::partition_point(frames.begin() + 1, frames.end() - 1,
                           [&](const Frame& frame) { return since(frame) <= seconds; });
  const std::optional<Pose> from = UsablePose(DeviceOf(next[-1], device));
  const std::optional<Pose> to = UsablePose(DeviceOf(*next, device));
  if (!from || !to) return from;
  return Blend(
      *from, *to,
      std::clamp((seconds - since(next[-1])) / (since(*next) - since(next[-1])), 0.0, 1.0));
}

std::size_t Presses(const std::vector<Frame>& frames, Side side, const auto& is_down) {
  std::size_t presses = 0;
  for (std::size_t i = 1; i < frames.size(); ++i)
    presses += is_down(frames[i].hands[side]) && !is_down(frames[i - 1].hands[side]) ? 1 : 0;
  return presses;
}

bool Pulled(const Controller& hand) { return hand.trigger > 0.5; }

class Monado : public CorpusTest {
 protected:
  void SetUp() override {
    CorpusTest::SetUp();
    setenv("XR_ENABLE_API_LAYERS", "XR_APILAYER_LUNARG_core_validation", 1);
    setenv("XR_CORE_VALIDATION_EXPORT_TYPE", "text", 1);
    setenv("XR_CORE_VALIDATION_FILE_NAME", scratch_.Write("validation.txt", "").c_str(), 1);
    std::filesystem::copy(SourcePath("tests/monado/godot_game"), scratch_ / "godot_game");
  }

  // It says when it starts and stops, which shows that it was there.
  void TearDown() override {
    std::istringstream said(Contents(scratch_ / "validation.txt"));
    int lines = 0;
    for (std::string line; std::getline(said, line); ++lines)
      ASSERT_THAT(line, testing::ContainsRegex("VUID-CoreValidation-(Initialize|Destroy)"));
    EXPECT_TRUE(lines > 0 || IsSkipped() || !validated_);
  }

  Exit Type(const std::string& line) const {
    return Shell(fmt::format("cd {} && PATH={}:$PATH && {}", Word(scratch_.path()),
                             Word(PLAYSPACE_BIN_DIR), line));
  }

  static constexpr const char* kGodot = "godot --audio-driver Dummy --path godot_game";
  Scratch scratch_;
  bool validated_ = true;
};

class RemoteMonado : public Monado {
 protected:
  void SetUp() override {
    Monado::SetUp();
    if (!IsSkipped() && !HasFailure()) fed_ = FramesOf(Recording("aframe-hand-pass.json"));
  }

  bool WasFed(std::size_t device, const std::optional<Pose>& pose) const {
    return std::ranges::any_of(
        fed_, [&](const Frame& fed) { return Same(UsablePose(DeviceOf(fed, device)), pose); });
  }

  // The driver gives its latest message whatever time is asked for, so any fed pose may come.
  std::vector<Frame> ExpectFedPoses(const std::string& file, std::size_t least_frames) const {
    std::vector<Frame> frames = FramesOf(scratch_ / file);
    EXPECT_THAT(Must(Inspect(scratch_ / file)).losses, testing::IsEmpty());
    for (std::size_t device = 0; device < kDevices.size(); ++device) {
      std::size_t seen = 0;
      for (const Frame& frame : frames) {
        const std::optional<Pose> pose = UsablePose(DeviceOf(frame, device));
        seen += pose ? 1 : 0;
        EXPECT_TRUE(!pose || WasFed(device, pose))
            << file << ": " << kDevices[device] << " at " << frame.time_ns;
      }
      EXPECT_GE(seen, least_frames) << file << ": " << kDevices[device];
    }
    return frames;
  }

  std::vector<Frame> fed_;
};

class SimulatedMonado : public Monado {};

TEST_F(RemoteMonado, TheAdapterAndTheLayerRecordTheSamePosesAndReplayToTheLiveHash) {
  // A third of its frames, so that each is there for more than one reading.
  std::erase_if(fed_, [i = 0](const Frame& /*frame*/) mutable { return i++ % 3 != 0; });
  const RemoteDriver driver(fed_, true);
  const Path level = Level("nav_test.obj");
  const Exit live = Type(
      "playspace record -o layer.psrec -- playspace record -o adapter.psrec --seconds 13 --scene " +
      Word(level));
  ASSERT_EQ(live.status, 0) << live.output;
  const std::vector<Frame> adapters = ExpectFedPoses("adapter.psrec", 500);
  const std::vector<Frame> layers = ExpectFedPoses("layer.psrec", 500);
  EXPECT_THAT(
      live.output,
      Mentions(fmt::format("{:016x}", Must(RunRecording(level, scratch_ / "adapter.psrec")).hash)));
  EXPECT_THAT(Must(RunRecording(level, scratch_ / "layer.psrec")).broken_invariants,
              testing::IsEmpty());

  // The layer reads a frame between the adapter's reading of it and of the next. If no message came
  // in that time, the two have to agree.
  const auto same = [](const Frame& a, const Frame& b) {
    return std::ranges::all_of(std::array{0, 1, 2}, [&](std::size_t device) {
      return Same(UsablePose(DeviceOf(a, device)), UsablePose(DeviceOf(b, device)));
    });
  };
  const auto poses = [](const Frame& frame) {
    return std::array{frame.head.position, frame.hands[kLeft].pose.position,
                      frame.hands[kRight].pose.position};
  };
  std::size_t compared = 0;
  for (const Frame& frame : layers) {
    const auto twin = std::ranges::find(adapters, frame.time_ns, &Frame::time_ns);
    ASSERT_NE(twin, adapters.end());
    for (const Side side : {kLeft, kRight})
      EXPECT_EQ(frame.hands[side].trigger, twin->hands[side].trigger);
    if (twin + 1 == adapters.end() || poses(twin[0]) != poses(twin[1])) continue;
    EXPECT_TRUE(same(frame, *twin)) << frame.time_ns;
    ++compared;
  }
  EXPECT_GT(compared, 300U);
  for (const Frame& frame : {adapters.back(), layers.back()}) {
    ASSERT_EQ(frame.joints[kLeft].size(), kHandJoints);
    EXPECT_THAT(CurlsOf(frame.joints[kLeft]),
                testing::ElementsAre(testing::_, testing::Lt(0.2), testing::Gt(0.5),
                                     testing::Gt(0.5), testing::Gt(0.5)));
    EXPECT_NE(frame.hands[kLeft].buttons & kControllerHeld, 0U);
  }
  EXPECT_EQ(Presses(layers, kLeft, Pulled) + Presses(layers, kRight, Pulled), 2U);
}

// With a player who stands still, what the game prints can be compared.
TEST_F(RemoteMonado, AGameSeesTheSameWhileItIsRecorded) {
  fed_ = {fed_[600], fed_[600]};
  fed_[1].time_ns += 10'000'000;
  for (Frame& frame : fed_)
    frame.hands[kLeft] = {frame.hands[kLeft].pose, {}, 0.25, 0.75, 0.5, -1, kSecondary};
  const RemoteDriver driver(fed_);
  const std::string game = "playspace_test_game simple index menus clock exit; test $? = 7";
  Seen alone(Type(game));
  Seen recorded(Type("playspace record -o out.psrec -- " + game));
  for (const char* name : {"axes", "head", "sword", "right_eye"})
    EXPECT_EQ(recorded.At(name, 2), alone.At(name, 2)) << name;
  for (const char* name : {"index_controller", "state"})
    EXPECT_EQ(recorded.Count(name), alone.Count(name)) << name;
  const Controller left = ExpectFedPoses("out.psrec", 50).back().hands[kLeft];
  EXPECT_THAT((std::array{left.grip, left.trigger, left.stick_x, left.stick_y}),
              testing::ElementsAre(0.25, 0.75, 0.5, -1));
  EXPECT_EQ(left.buttons, kSecondary);
}

// It quits at the end of its input.
TEST_F(RemoteMonado, HelloXrIsRecorded) {
  const RemoteDriver driver(fed_);
  const Exit exit = Type("sleep 8 | playspace record -o out.psrec -- hello_xr -g Vulkan2");
  ASSERT_EQ(exit.status, 0) << exit.output;
  // It has no action for the stick, the buttons or the trigger of an Index controller.
  const std::vector<Frame> frames = ExpectFedPoses("out.psrec", 20);
  EXPECT_GT(Presses(frames, kLeft, Pulled) + Presses(frames, kRight, Pulled), 0U);
}

TEST_F(RemoteMonado, AGodotGameIsRecorded) {
  const RemoteDriver driver(fed_);
  Seen seen(Type(fmt::format("playspace record -o out.psrec -- {} -- 8", kGodot)));
  ExpectFedPoses("out.psrec", 20);
  for (std::size_t device = 0; device < kDevices.size(); ++device) {
    ASSERT_GT(seen.Count(kDevices[device]), 20U);
    EXPECT_TRUE(WasFed(device, PrintedPose(seen[kDevices[device]].back())));
  }
}

TEST_F(RemoteMonado, AGameGetsARealRecordingsJoints) {
  const std::vector<Frame> frames = FramesOf(HandRecording());
  Seen seen(Type("playspace play " + Word(HandRecording()) +
                 " -- playspace_test_game touch joints clock"));
  ASSERT_GT(seen.Count("fingertip"), 100U);
  EXPECT_NEAR(seen["fingertip"].front()[0], 10.66, 0.2);
  for (const std::vector<double>& line : seen["fingertip"]) {
    // It is between two frames, which are at most 5 cm apart.
    EXPECT_TRUE(std::ranges::any_of(frames, [&](const Frame& frame) {
      return !frame.joints[kRight].empty() &&
             std::fabs(static_cast<double>(frame.time_ns) / 1e9 - line[0]) < 0.1 &&
             (PositionOf(frame.joints[kRight][kIndexTipJoint]) - PrintedPose(line).position)
                     .norm() < 0.025;
    })) << line[0];
  }
}

// A measurement for the docs. It asserts no time.
TEST_F(RemoteMonado, PrintsWhatRecordingCostsAGame) {
  unsetenv("XR_ENABLE_API_LAYERS");
  validated_ = false;
  const RemoteDriver driver(fed_, true);
  for (const std::string& game :
       {std::string("playspace_test_game index clock brief"), kGodot + std::string(" -- 10")}) {
    const Exit exit = Type("playspace record -o out.psrec -- " + game + " 2>&1 | grep ^cost");
    EXPECT_EQ(exit.status, 0);
    std::cout << game << ": " << exit.output;
  }
}

TEST_F(SimulatedMonado, ARecordingMovesAGodotGameAndFiresEachActionOnceForEachPress) {
  std::vector<Frame> frames = FramesOf(Recording("aframe-table.json"));
  // It has only triggers. These presses last one frame of 11 ms, and the game's frames last longer.
  for (std::size_t i = 200; i < 2000; i += 300) {
    frames[i].hands[kRight].buttons = frames[i + 2].hands[kRight].buttons = kPrimary;
    frames[i].hands[kLeft].buttons = kSecondary | kStickClick | kMenu;
    frames[i].hands[kLeft].grip = 1;
  }
  const auto recorder = Must(Recorder::Create(scratch_ / "in.psrec"));
  for (const Frame& frame : frames) recorder->Write(frame);
  ASSERT_TRUE(recorder->Close());
  Seen seen(Type(fmt::format("playspace play in.psrec -- {}", kGodot)));

  EXPECT_EQ(seen.Count("left_trigger_click"), Presses(frames, kLeft, Pulled));
  EXPECT_EQ(seen.Count("left_trigger_click") + seen.Count("right_trigger_click"), 18U);
  EXPECT_EQ(seen.Count("right_ax_button"), 12U);
  for (const char* action :
       {"left_by_button", "left_primary_click", "left_menu_button", "left_grip_click"})
    EXPECT_EQ(seen.Count(action), 6U) << action;
  EXPECT_EQ(seen.Count("left_ax_button") + seen.Count("right_by_button"), 0U);

  // The recording's clock: it starts with focus, and a stall counts as a second.
  std::map<double, double> played;
  for (const std::vector<double>& line : seen["head"]) {
    const auto last = played.rbegin();
    played.emplace(line[0],
                   played.empty() ? 0 : last->second + std::min(line[0] - last->first, 1.0));
  }
  EXPECT_NEAR(played.rbegin()->second, 29.24, 1.5);
  for (std::size_t device = 0; device < kDevices.size(); ++device) {
    EXPECT_GT(seen.Count(kDevices[device]), 100U);
    for (const std::vector<double>& line : seen[kDevices[device]]) {
      const std::optional<Pose> pose = PoseAt(frames, device, played.at(line[0]));
      ASSERT_TRUE(Same(PrintedPose(line), pose))
          << kDevices[device] << " at " << played.at(line[0]) << " is off by "
          << (pose->position - PrintedPose(line).position).norm();
    }
  }
}

// Its action on the menu button ends its session. Its process then stays until its input ends.
TEST_F(SimulatedMonado, HelloXrIsPlayedToTheEndOrUntilItsMenuButton) {
  const auto play = [&](const Script& script) {
    EXPECT_TRUE(script.Save(scratch_ / "in.psrec"));
    const Exit exit = Type(
        "rm -f log; timeout 60 sh -c 'until grep -qs EXITING log; do sleep 0.1; done' | "
        "playspace play in.psrec -- stdbuf -oL hello_xr -g Vulkan2 >log 2>&1");
    EXPECT_EQ(exit.status, 0);
    return Contents(scratch_ / "log");
  };
  Script script = Script().Stand(1.7).Wait(Seconds(2));
  EXPECT_THAT(play(script),
              testing::AllOf(Mentions("EXITING"), testing::Not(Mentions("left before"))));
  EXPECT_THAT(play(script.Press(kLeft, kMenu).Wait(Seconds(100))),
              Mentions("EXITING", "left before the recording ended"));
}

}  // namespace
}  // namespace playspace::test
