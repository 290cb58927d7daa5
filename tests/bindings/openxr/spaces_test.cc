// Which reference space is taken, and what happens when it moves.
#include <cstdlib>

#include "headset.h"
#include "host.h"

namespace playspace::test {
namespace {

class OpenXrSpaces : public HeadsetTest {
 protected:
  // The space in use after 1.5 s, and the head's height in it.
  std::pair<TrackingSpace, float> Chosen(const std::string& options) {
    Wear(Script().Stand(1.7).Wait(Seconds(2)), "rate=20 " + options);
    openxr::HeadlessSession session = Must(openxr::HeadlessSession::Open());
    Frame frame;
    for (int i = 0; i <= 30; ++i) frame = Must(session.NextFrame()).value();
    EXPECT_EQ(frame.head.tracking, Tracking::kTracked);
    return {session.adapter().tracking_space(), frame.head.position[1]};
  }

  // The player stands still off the middle of the room, so any move of the head is the space's.
  std::vector<Frame> StandThrough(const std::string& options) {
    Wear(Script().Stand(1.7).Step({0.25, 0, 0}, Seconds(0.2)).Wait(Seconds(0.8)), options);
    std::vector<Frame> frames = AllFrames();
    World world(Must(Scene::Parse(kRoomWithWall)));
    EXPECT_TRUE(world.Submit(Join{0, Profile{.eye_height = 1.7}}));
    for (const Frame& frame : frames) {
      world.Push(frame);
      world.AdvanceTo(frame.time_ns);
      if (world.time() < 0.25) continue;
      const Transform head = world.Player(0).value().head;
      EXPECT_NEAR(head.position.x, 0.25, 1e-5) << options << " at " << world.time();
      EXPECT_NEAR(head.position.z, 0, 1e-5);
      EXPECT_NEAR(head.rotation.y, 0, 1e-5);
    }
    return frames;
  }

  static std::vector<Frame> WithChanges(std::vector<Frame> frames) {
    std::erase_if(frames, [](const Frame& frame) { return !frame.space_change.announced; });
    return frames;
  }

  static constexpr std::pair kOnFloor{TrackingSpace::kFloorLevel, 1.7F};
  static constexpr std::pair kAtEyes{TrackingSpace::kEyeLevel, 0.0F};
};

TEST_F(OpenXrSpaces, TheStageIsTakenAndLocalIsTheFallback) {
  EXPECT_EQ(Chosen(""), kOnFloor);
  EXPECT_EQ(Chosen("no_stage"), kAtEyes);
  EXPECT_EQ(Chosen("unset_stage"), kAtEyes);
}

TEST_F(OpenXrSpaces, AHeadThatIsLostEverywhereIsNoReasonToLeaveTheStage) {
  EXPECT_EQ(Chosen("head_lost=0..1.3"), kOnFloor);
}

TEST_F(OpenXrSpaces, TheLocalFloorComesBeforeLocal) {
  unsetenv("XR_ENABLE_API_LAYERS");  // Debian 12's layer is older than this space, and refuses it.
  EXPECT_EQ(Chosen("no_stage local_floor"), kOnFloor);
  EXPECT_EQ(Chosen("unset_stage local_floor"), kOnFloor);
}

TEST_F(OpenXrSpaces, AChangeComesWithTheFirstFrameInTheNewSpaceAndThePlayerFeelsNothing) {
  const std::vector<Frame> frames = StandThrough("recenter=0.605");
  const std::vector<Frame> changes = WithChanges(frames);
  ASSERT_EQ(changes.size(), 1U);
  EXPECT_EQ(changes[0].time_ns, At(frames, 0.611).time_ns);
  EXPECT_EQ(changes[0].space_change.time_ns, kScriptStartNs + 605'000'000);
  EXPECT_TRUE(changes[0].space_change.has_pose);
  // The origin moves to (1, 0, -0.5) and turns left, so its -Z is the room's -X.
  EXPECT_EQ(At(frames, 0.6).head.position[0], 0.25);
  EXPECT_THAT(changes[0].head.position,
              testing::Pointwise(testing::FloatNear(1e-6F), {-0.5F, 1.7F, -0.75F}));
}

TEST_F(OpenXrSpaces, TwoChangesThatAreAnnouncedTogetherBothCount) {
  EXPECT_EQ(WithChanges(StandThrough("recenter=0.405 recenter=0.455")).size(), 2U);
}

TEST_F(OpenXrSpaces, AChangeThatNoPoseDescribesIsPassedOnWithoutOne) {
  for (const char* options : {"recenter_blind=0.5", "recenter=0.502 recenter=0.504"}) {
    const std::vector<Frame> changes = WithChanges(StandThrough(options));
    ASSERT_EQ(changes.size(), 1U);
    EXPECT_FALSE(changes[0].space_change.has_pose);
  }
}

TEST_F(OpenXrSpaces, AChangeOfAnotherSpaceIsPassedOver) {
  EXPECT_THAT(WithChanges(StandThrough("recenter_local=0.5")), testing::IsEmpty());
}

TEST_F(OpenXrSpaces, AHostThatAsksTwiceForAFrameGetsTheChangeBothTimes) {
  Wear(Script().Stand(1.7).Wait(Seconds(0.2)), "recenter=0.105");
  Host host;
  host.OpenSession();
  std::vector<Frame> frames;
  while (const std::optional<XrTime> time = host.NextTime()) {
    for (int i = 0; i < 2; ++i) frames.push_back(Must(host.adapter->FrameAt(*time)));
  }
  EXPECT_EQ(WithChanges(frames).size(), 2U);
}

}  // namespace
}  // namespace playspace::test
