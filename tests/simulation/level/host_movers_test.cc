#include <random>

#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

constexpr double kCartSpeed = 3;

double SecondsOf(std::int64_t time_ns) { return static_cast<double>(time_ns) / 1e9; }

MoveActor CartAt(std::int64_t time_ns) {
  return {"cart", {.position = {kCartSpeed * SecondsOf(time_ns), -0.5, 0}}, time_ns};
}

// An engine that moves a cart along +X on each of its frames, which come up to 2 ms early or late.
// The player stands on it, and jumps after two seconds.
std::vector<Input> CartRide(int frames_per_second) {
  std::mt19937 random(frames_per_second);
  Script player(frames_per_second);
  player.Stand(1.7).Wait(Seconds(2)).Press(kRight, kPrimary).Wait(Seconds(2));
  std::vector<Input> inputs;
  for (const Input& input : player.inputs()) {
    if (const auto* command = std::get_if<Command>(&input)) inputs.emplace_back(*command);
    if (!std::holds_alternative<Frame>(input)) continue;
    Frame frame = std::get<Frame>(input);
    if (frame.time_ns > 0) frame.time_ns += static_cast<int>(random() % 4'000'001) - 2'000'000;
    inputs.insert(inputs.end(), {frame, Command(CartAt(frame.time_ns)), Advance{frame.time_ns}});
  }
  return inputs;
}

Scene CartScene() {
  return MakeScene("actors { name: 'cart' box: [8, 1, 4] position: [0, -0.5, 0] }");
}

class HostCart : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(FramesPerSecond, HostCart, testing::Values(60, 72, 120));

TEST_P(HostCart, IsDrawnAtItsSpeedAndSoIsItsRiderUpToTheLanding) {
  constexpr double kLanding = 2 + 2 * kJumpSpeed / kGravity;
  World world(CartScene());
  std::int64_t before_ns = 0;
  double cart_before = 0;
  double rig_before = 0;
  int frames = 0;
  for (const Input& input : CartRide(GetParam())) {
    ASSERT_TRUE(Replay({&input, 1}, world));
    const auto* advance = std::get_if<Advance>(&input);
    if (advance == nullptr) continue;
    const double cart = world.ActorPoseAt("cart", advance->time_ns)->position.x;
    const double rig = world.PlayerAt(0, advance->time_ns)->rig.position.x;
    if (SecondsOf(before_ns) > 0.1) {
      const double seconds = SecondsOf(advance->time_ns - before_ns);
      ASSERT_NEAR((cart - cart_before) / seconds, kCartSpeed, 0.01 * kCartSpeed) << before_ns;
      if (SecondsOf(advance->time_ns) < kLanding - kTick) {
        ASSERT_NEAR((rig - rig_before) / seconds, kCartSpeed, 0.01 * kCartSpeed) << before_ns;
      }
      ++frames;
    }
    std::tie(before_ns, cart_before, rig_before) = std::tuple(advance->time_ns, cart, rig);
  }
  EXPECT_GT(frames, 3 * GetParam());
}

TEST_P(HostCart, HasAStandingJumpLandWhereItBegan) {
  const Playthrough ride = Play(CartScene(), CartRide(GetParam()));
  const auto on_cart = [&](double seconds) {
    return ride.At(seconds).feet.x - kCartSpeed * seconds;
  };
  EXPECT_NEAR(ride.Highest(), kJumpSpeed * kJumpSpeed / (2 * kGravity), 0.03);
  EXPECT_TRUE(ride.At(3.5).grounded);
  EXPECT_NEAR(on_cart(3.5), on_cart(1.5), 0.02);
}

TEST(TimedMoves, RewindExactly) { ExpectRewindsExactly(CartScene(), CartRide(72), 37); }

TEST(TimedMoves, AreRecorded) {
  const Scratch scratch;
  const auto recorder = Must(Recorder::Create(scratch / "ride.psrec"));
  World world(CartScene(), recorder);
  ASSERT_TRUE(Replay(CartRide(72), world));
  ASSERT_TRUE(recorder->Close());
  EXPECT_EQ(Play(CartScene(), InputsOf(scratch / "ride.psrec")).hashes.back(), world.Hash());
}

// The cart's x after that long, with those commands given at the start.
double CartAfter(double seconds, std::initializer_list<MoveActor> moves) {
  Script script = Standing();
  for (const MoveActor& move : moves) script.Submit(move);
  World world(CartScene());
  EXPECT_TRUE(Replay(script.Wait(Seconds(seconds)).inputs(), world));
  return world.ActorPose("cart")->position.x;
}

MoveActor To(double x, double seconds) {
  return {"cart", {.position = {x, -0.5, 0}}, Seconds(seconds).ns};
}

TEST(TimedMoves, MayBeGivenAheadOfTime) {
  EXPECT_EQ(CartAfter(0.4, {To(0, 0.5), To(1, 0.7)}), 0);
  EXPECT_NEAR(CartAfter(0.6, {To(0, 0.5), To(1, 0.7)}), 0.5, 1e-6);
  EXPECT_EQ(CartAfter(2, {To(0, 0.5), To(1, 0.7)}), 1);
}

TEST(TimedMoves, AreReplacedFromAnEarlierTimeOn) {
  EXPECT_EQ(CartAfter(1, {To(0, 0.5), To(1, 0.7), To(-0.25, 0.6)}), -0.25);
}

TEST(TimedMoves, GiveWayToAMoveWithNoTime) {
  EXPECT_EQ(CartAfter(1, {To(0, 0.5), To(1, 0.7), {"cart", {.position = {0.1, -0.5, 0}}}}), 0.1);
}

TEST(TimedMoves, ThatWaitInASaveDoNotHappenOnTheNextGamesClock) {
  const Scratch scratch;
  World world(CartScene());
  const Script script = Standing().Wait(Seconds(2)).Submit(To(1, 2.5)).Wait(Seconds(0.1));
  ASSERT_TRUE(Replay(script.inputs(), world));
  ASSERT_TRUE(world.Submit(To(2, 2.6)));
  ASSERT_TRUE(world.Save(scratch / "a.pssave"));
  World next(CartScene());
  ASSERT_TRUE(next.Load(scratch / "a.pssave"));
  ASSERT_TRUE(Replay(Standing().Wait(Seconds(4)).inputs(), next));
  EXPECT_EQ(next.ActorPose("cart")->position.x, 0);
}

TEST(TimedMoves, AreRefusedWhenTooManyWait) {
  Script script = Standing();
  for (int i = 0; i <= 4096; ++i) script.Submit(To(0, 100 + i)).Wait(Seconds(kTick));
  const Playthrough run = Play(CartScene(), script.Wait(Seconds(0.1)).inputs());
  ASSERT_EQ(run.Count(EventType::kCommandRefused), 1);
  EXPECT_THAT(run.Events(EventType::kCommandRefused)[0].detail, Mentions("4096"));
}

}  // namespace
}  // namespace playspace::test
