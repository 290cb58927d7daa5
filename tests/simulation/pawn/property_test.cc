#include <fmt/format.h>

#include "support/files.h"
#include "support/play.h"
#include "support/random_play.h"

namespace playspace::test {
namespace {

Settings RandomSettings(Random& random) {
  Settings settings;
  for (const char* name : {"head_fade", "edge_guard", "smooth_turn", "teleport", "hand_push"}) {
    settings.push_back(fmt::format("pawn.{}={}", name, random.Below(2)));
  }
  if (random.Chance(0.2))
    settings.push_back(fmt::format("pawn.walk_speed={}", random.Between(5, 50)));
  if (random.Chance(0.2))
    settings.push_back(fmt::format("pawn.step_height={}", random.Between(0, 0.6)));
  if (random.Chance(0.2)) settings.push_back(fmt::format("tick_rate={}", 30 + random.Below(120)));
  return settings;
}

void ExpectStaysInRoom(const Playthrough& run, double half_width) {
  for (const PlayerView& tick : run.ticks) {
    ASSERT_LT(std::max(std::fabs(tick.feet.x), std::fabs(tick.feet.z)), half_width);
    ASSERT_GT(tick.feet.y, -0.005);
  }
}

// Play checks every invariant on every tick.
void PlayRandomly(int seed, bool movers, bool commands) {
  SCOPED_TRACE(fmt::format("seed {}", seed));
  Random random(seed);
  const std::string room = RandomRoom(random, movers);
  const Scene scene = MakeScene(room, RandomSettings(random));
  std::vector<Input> inputs = RandomPlayer(random, 20);
  if (commands) AddRandomCommands(random, inputs);
  const Playthrough run = Play(scene, inputs);
  if (!commands) ExpectStaysInRoom(run, 4.5);
  if (seed % 4 == 0) ExpectRewindsExactly(scene, inputs, 61);
}

TEST(Property, InvariantsHoldInClutteredRooms) {
  for (int seed = 0; seed < Seeds(40); ++seed) PlayRandomly(seed, false, false);
}

TEST(Property, InvariantsHoldAmongMovers) {
  for (int seed = 0; seed < Seeds(20); ++seed) PlayRandomly(seed, true, false);
}

TEST(Property, InvariantsHoldWhateverTheHostCommands) {
  for (int seed = 0; seed < Seeds(20); ++seed) PlayRandomly(seed, seed % 2 == 0, true);
}

TEST(Property, AHeldStickNeverShakesThePawn) {
  for (int seed = 0; seed < Seeds(30); ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    Random random(seed);
    const std::string room = RandomRoom(random, false);
    Script player = Standing();
    for (int leg = 0; leg < 8; ++leg) {
      const double angle = random.Between(0, 2 * kPi);
      player.Stick(Sin(angle), Cos(angle), Seconds(3));
    }
    ExpectStaysInRoom(Play(room, player), 4.5);
  }
}

TEST(Property, RealMotionOnAnOpenFloorNeverMovesTheRig) {
  for (int seed = 0; seed < Seeds(10); ++seed) {
    Random random(seed);
    std::vector<Input> inputs = RandomPlayer(random, 10);
    for (Input& input : inputs) {
      if (auto* frame = std::get_if<Frame>(&input)) frame->hands = {};
    }
    EXPECT_THAT(Play(MakeScene(Floor(), {"pawn.physical_jump=false"}), inputs), RigNeverMoved())
        << seed;
  }
}

using RealMotion = CorpusTest;

TEST_F(RealMotion, HoldsTheInvariantsInACrampedRoomWithRandomSticks) {
  const Scene scene = MakeScene(CrampedRoom());
  Random random(7);
  for (const std::string& name : Recordings()) {
    SCOPED_TRACE(name);
    std::vector<Input> inputs = InputsOf(Recording(name));
    AddRandomControls(random, inputs);
    ExpectStaysInRoom(Play(scene, inputs), 1.5);
  }
}

// Nobody jumps in the corpus. They squat, rise at 2.4 m/s, stand on tiptoe, nod, dance and glitch.
TEST_F(RealMotion, IsNeverAJumpAndNeverMovesTheRigOnAnOpenFloor) {
  for (const std::string& name : Recordings()) {
    const Playthrough run = Play(MakeScene(Floor()), InputsOf(Recording(name)));
    EXPECT_EQ(run.Count(EventType::kJumped), 0) << name;
    EXPECT_THAT(run, RigNeverMoved()) << name;
  }
}

}  // namespace
}  // namespace playspace::test
