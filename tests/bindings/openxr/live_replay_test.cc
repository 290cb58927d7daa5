// What was played live replays to the same hash on every tick.
#include <fmt/format.h>

#include <set>

#include "headset.h"
#include "host.h"

namespace playspace::test {
namespace {

constexpr std::string_view kEveryFault =
    " jitter=0.002 drop=0.1 head_inferred=1.4..1.5 recenter=1.7 right_off=1.9..2 unfocus=2.2..2.4"
    " head_lost=2.6..2.7 recenter_blind=2.9 pause=3.1..3.6 swap=4.2 lose_session=4.4";

// Calibrates, knocks on the wall, backs away, turns and jumps.
Script Restless() {
  Script script;
  script.Stand(1.7).Wait(Seconds(1.3)).MoveHand(kRight, {0.2, 1.3, -0.7}, Seconds(0.3));
  script.Stick(0.3, -1, Seconds(0.9)).Look(40, -10, Seconds(0.3)).Step({0.3, 0, 0}, Seconds(0.9));
  script.HoldStick(kRight, 1, 0).Edit([](Frame& frame) { frame.hands[kRight].buttons = kPrimary; });
  return script.Wait(Seconds(1.3));
}

class OpenXrLive : public HeadsetTest, public testing::WithParamInterface<int> {
 protected:
  void SetUp() override {
    HeadsetTest::SetUp();
    Wear(Restless(), fmt::format("rate={}{}", GetParam(), kEveryFault));
  }

  void Play(const Frame& frame, openxr::Adapter& adapter) {
    times_.push_back(frame.time_ns);
    world_.Push(frame);
    while (world_.Tick(frame.time_ns)) {
      hashes_.push_back(world_.Hash());
      for (const Event& event : world_.events()) happened_.insert(event.type);
      EXPECT_THAT(world_.CheckInvariants(), testing::IsEmpty()) << world_.time();
      EXPECT_TRUE(adapter.PlayHaptics(world_.events()));
    }
  }

  void ExpectTheSameFromTheFile() {
    ASSERT_TRUE(recorder_->Close());
    World again(scene_);
    std::vector<std::uint64_t> hashes;
    ASSERT_TRUE(Replay(*Must(RecordingReader::Open(scratch_ / "live.psrec")), again,
                       [&] { hashes.push_back(again.Hash()); }));
    EXPECT_EQ(hashes, hashes_);
    EXPECT_THAT(happened_, testing::IsSupersetOf({EventType::kCalibrated, EventType::kFootstep,
                                                  EventType::kRecentered, EventType::kTrackingLost,
                                                  EventType::kInputGap, EventType::kTurned,
                                                  EventType::kJumped}));
    EXPECT_THAT(RuntimeLog(), Mentions("pulse right", "session ended\nsession begun"));
  }

  // Or else the run above proves less than it claims.
  void ExpectUnevenFrames() const {
    const double period = 1e9 / GetParam();
    int early = 0;
    int after_a_drop = 0;
    for (std::size_t i = 1; i < times_.size(); ++i) {
      const auto step = static_cast<double>(times_[i] - times_[i - 1]);
      early += step < period - 1e6 ? 1 : 0;
      after_a_drop += step > 1.5 * period ? 1 : 0;
    }
    EXPECT_GT(early, 20);
    EXPECT_GT(after_a_drop, 10);
  }

  Scene scene_ = Must(Scene::Parse(kRoomWithWall));
  std::shared_ptr<Recorder> recorder_ = Must(Recorder::Create(scratch_ / "live.psrec"));
  World world_{scene_, recorder_};
  std::vector<std::int64_t> times_;
  std::vector<std::uint64_t> hashes_;
  std::set<EventType> happened_;
};

TEST_P(OpenXrLive, AnAttachedRunReplays) {
  Host host;
  for (int sessions = 0; sessions < 2; ++sessions) {
    host.OpenSession();
    while (const std::optional<XrTime> time = host.NextTime())
      Play(Must(host.adapter->FrameAt(*time)), *host.adapter);
  }
  EXPECT_NEAR(world_.time(), 5 - 0.5, 0.1);  // The pause is skipped.
  ExpectTheSameFromTheFile();
  ExpectUnevenFrames();
}

TEST_P(OpenXrLive, AHeadlessRunReplays) {
  openxr::HeadlessSession session = Must(openxr::HeadlessSession::Open());
  while (const Result<std::optional<Frame>> frame = session.NextFrame()) {
    ASSERT_FALSE(session.ended());
    if (*frame) Play(**frame, session.adapter());
  }
  EXPECT_NEAR(world_.time(), 4.4 - 0.5, 0.1);
  ExpectTheSameFromTheFile();
  ExpectUnevenFrames();
}

INSTANTIATE_TEST_SUITE_P(Hertz, OpenXrLive, testing::Values(72, 90, 120),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace playspace::test
