#include "support/files.h"
#include "support/items.h"

namespace playspace::test {
namespace {

std::vector<Frame> FramesIn(const Script& script) {
  std::vector<Frame> frames;
  for (const Input& input : script.inputs()) {
    if (const auto* frame = std::get_if<Frame>(&input)) frames.push_back(*frame);
  }
  return frames;
}

class Stepping : public testing::Test {
 protected:
  Status StepWith(World& world, std::size_t frame) const {
    return world.Step({&frames_.at(frame), 1});
  }

  // Before each tick, it runs ahead on wrong input and a wrong command, and goes back.
  void PlayWithRollbacks(World& world) const {
    world.Confirm(-1);
    ASSERT_TRUE(world.Submit(Join{0, Profile{}}));
    for (std::size_t tick = 0; tick < frames_.size(); ++tick) {
      const Snapshot before = world.TakeSnapshot();
      ASSERT_TRUE(world.Submit(Impulse{0, {3, 3, 0}}));
      for (int ahead = 0; ahead < 3; ++ahead) ASSERT_TRUE(StepWith(world, tick / 2));
      ASSERT_EQ(ErrorOf(world.Restore(before)), "no error");
      ASSERT_TRUE(StepWith(world, tick));
      world.Confirm(world.tick() - 2);
    }
  }

  std::vector<std::uint64_t> StraightHashes() const {
    World world(scene_);
    EXPECT_TRUE(world.Submit(Join{0, Profile{}}));
    std::vector<std::uint64_t> hashes;
    for (std::size_t tick = 0; tick < frames_.size(); ++tick) {
      EXPECT_TRUE(StepWith(world, tick));
      hashes.push_back(world.Hash());
    }
    return hashes;
  }

  Scene scene_ = MakeScene(Floor() + Thing("ball", "sphere: 0.2", {0, 0.2, -2}));
  std::vector<Frame> frames_ =
      FramesIn(Standing().Stick(0, 1, Seconds(6)).Step({1, 0, 0}, Seconds(1)));
  Scratch scratch_;
};

TEST_F(Stepping, RunsOneTickWhateverTheFramesTimesAre) {
  const std::vector<std::uint64_t> expected = StraightHashes();
  for (Frame& frame : frames_) frame.time_ns = -frame.time_ns * 7;
  EXPECT_EQ(StraightHashes(), expected);
  World world(scene_);
  ASSERT_TRUE(world.Submit(Join{0, Profile{}}));
  for (std::size_t tick = 0; tick <= 45; ++tick) ASSERT_TRUE(StepWith(world, tick));
  EXPECT_EQ(world.tick(), 45);
  EXPECT_THAT(world.Player(0)->feet, Near({0, 0, -1}, 0.01));
}

TEST_F(Stepping, IsRefusedWhileAPushedFrameWaits) {
  World world(scene_);
  world.Push(frames_[9]);
  EXPECT_THAT(ErrorOf(StepWith(world, 0)), Mentions("Push"));
  EXPECT_EQ(world.tick(), -1);
}

TEST_F(Stepping, ARecordingHasTheConfirmedTimelineAndNoMore) {
  const auto recorder = Must(Recorder::Create(scratch_ / "game.psrec"));
  World world(scene_, recorder);
  PlayWithRollbacks(world);
  ASSERT_TRUE(recorder->Close());
  std::vector<std::uint64_t> expected = StraightHashes();
  EXPECT_EQ(world.Hash(), expected.back());
  expected.resize(expected.size() - 2);
  EXPECT_EQ(Play(scene_, InputsOf(scratch_ / "game.psrec")).hashes, expected);
}

TEST_F(Stepping, TheFlightRecorderKeepsItsSecondsThroughRollbacks) {
  World world(scene_);
  world.KeepFlight(6);
  PlayWithRollbacks(world);
  const RunSummary flight = Must(SaveFlight(world.TakeFlight(), scratch_ / "bug"));
  EXPECT_EQ(flight.hash, world.Hash());
  EXPECT_NEAR(flight.seconds, 6, 0.05);
}

TEST_F(Stepping, ARecordedWorldGoesBackOnlyAlongItsUnconfirmedPast) {
  World world(scene_, Must(Recorder::Create(scratch_ / "game.psrec")));
  EXPECT_THAT(ErrorOf(world.Restore(world.TakeSnapshot())), Mentions("Confirm"));
  world.Confirm(-1);
  std::vector<Snapshot> after;
  for (std::size_t tick = 0; tick < 5; ++tick) {
    ASSERT_TRUE(StepWith(world, tick));
    after.push_back(world.TakeSnapshot());
  }
  world.Confirm(2);
  const std::uint64_t hash = world.Hash();
  EXPECT_THAT(ErrorOf(world.Restore(after[1])), Mentions("confirmed"));
  EXPECT_THAT(ErrorOf(world.Restore(World(scene_).TakeSnapshot())), Mentions("its own past"));
  EXPECT_EQ(world.Hash(), hash);
  ASSERT_TRUE(world.Restore(after[2]));
  ASSERT_TRUE(StepWith(world, 0) && StepWith(world, 0));
  EXPECT_FALSE(world.Restore(after[4]));  // That future has been rolled back.
}

}  // namespace
}  // namespace playspace::test
