// The law: the same at any tick rate from 45 to 240 Hz. docs/determinism.md states the tolerance.
#include <fmt/format.h>

#include "support/items.h"
#include "support/random_play.h"

namespace playspace::test {
namespace {

// Every rate has a tick at each multiple of this many seconds.
constexpr double kCommonTick = 1.0 / 3;
constexpr double kSlowestTick = 1.0 / 45;
constexpr int kLeeway = 4;  // Ticks at 90 Hz by which anything may come sooner or later.

std::vector<Mode> ModesOf(const Playthrough& run) {
  std::vector<Mode> modes;
  for (const PlayerView& tick : run.ticks) {
    if (modes.empty() || modes.back() != tick.mode) modes.push_back(tick.mode);
  }
  return modes;
}

double DistanceFrom(const Playthrough& usual, const PlayerView& found, double seconds) {
  double least = 1;
  for (int shift = -kLeeway; shift <= kLeeway; ++shift) {
    const PlayerView& expected = usual.At(seconds + shift * kTick);
    least = std::min(least, std::max(Distance(found.feet, expected.feet),
                                     Distance(found.head.position, expected.head.position)));
  }
  return least;
}

// An input may be seen a tick sooner or later, which at the top speed is that much way.
void ExpectSameAtAnyRate(const std::string& scene, const Script& player, double top_speed,
                         Settings settings = {}) {
  const Playthrough usual = Play(scene, player, settings);
  EXPECT_GT(usual.LargestMove(Feet), 0);
  settings.emplace_back();
  for (const int rate : {45, 72, 120, 240}) {
    settings.back() = fmt::format("tick_rate={}", rate);
    const Playthrough run = Play(scene, player, settings);
    EXPECT_EQ(ModesOf(run), ModesOf(usual)) << rate;
    const double end = static_cast<double>(usual.ticks.size() - kLeeway - 2) * kTick;
    double farthest = 0;
    for (int i = 1; i * kCommonTick < end; ++i)
      farthest = std::max(farthest, DistanceFrom(usual, run.At(i * kCommonTick), i * kCommonTick));
    EXPECT_LE(farthest, 0.01 + top_speed * kSlowestTick) << "at " << rate;
  }
}

void ForSeeds(void (*check)(Random&)) {
  for (int seed = 0; seed < Seeds(4); ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    Random random(seed);
    check(random);
  }
}

Script Ready(Random& random) { return Standing().Wait(Seconds(random.Between(0.1, 0.3))); }

TEST(AtAnyTickRate, WalkingUpStairsAndSlopesAndAlongWalls) {
  ForSeeds([](Random& random) {
    std::string stairs = Floor() + WallAt(-4);
    const double rise = random.Between(0.1, 0.25);
    for (int i = 0; i < 6; ++i) stairs += Box({-9, 0, -9}, {9, rise * (i + 1), -1 - 0.3 * i});
    const double aside = random.Between(-0.5, 0.5);
    const Script player = Ready(random).Stick(aside, 1, Seconds(3)).Stick(0, -1, Seconds(2));
    ExpectSameAtAnyRate(stairs, player, 3);
    ExpectSameAtAnyRate(Floor() + Slope(random.Between(10, 40)), player, 3);
  });
}

TEST(AtAnyTickRate, TurningCrouchingAndLeaning) {
  ForSeeds([](Random& random) {
    const Script turning = Ready(random)
                               .HoldStick(kRight, random.Between(0.7, 1), 0)
                               .Stick(0, 1, Seconds(random.Between(1, 2)));
    ExpectSameAtAnyRate(Floor(), turning, 2, {"pawn.smooth_turn=true"});
    ExpectSameAtAnyRate(Floor() + Box({-2, random.Between(1.1, 1.6), -3}, {2, 2, -2}),
                        Ready(random).Stick(0, 1, Seconds(3)).Wait(Seconds(1)), 2.5);
    ExpectSameAtAnyRate(Floor() + Box({-2, 0, -0.9}, {2, 0.9, -0.6}),
                        Ready(random).Step({0.3, 0, -1.4}, Seconds(1.5)).Wait(Seconds(1)), 1);
  });
}

TEST(AtAnyTickRate, JumpingSteeringFallingAndSliding) {
  ForSeeds([](Random& random) {
    ExpectSameAtAnyRate(Floor() + WallAt(-2),
                        Ready(random)
                            .HoldStick(kLeft, 0, 1)
                            .Wait(Seconds(random.Between(0.1, 0.6)))
                            .Press(kRight, kPrimary)
                            .Stick(random.Between(-1, 1), 0, Seconds(1)),
                        4);
    const Vector3 push{random.Between(1, 4), random.Chance(0.5) ? 4.0 : 0.0, 2};
    ExpectSameAtAnyRate(Floor(), Ready(random).Submit(Impulse{0, push}).Wait(Seconds(2)), 6);
  });
}

TEST(AtAnyTickRate, ClimbingVaultingAndFloating) {
  ForSeeds([](Random& random) {
    const std::string wall = Floor() + Box({-2, 0, -3}, {2, 2, -0.4}, "climbable: true");
    const Script climber = Ready(random)
                               .MoveHand(kRight, {0.2, 1.95, -0.34}, Seconds(0.4))
                               .Grip(kRight, 1)
                               .Wait(Seconds(0.1))
                               .MoveHand(kRight, {0.2, 1, -0.34}, Seconds(random.Between(1, 2)))
                               .Grip(kRight, 0)
                               .Wait(Seconds(2));
    ExpectSameAtAnyRate(wall, climber, 3);
    ExpectSameAtAnyRate(
        WallAt(-2) + "spawns { position: [0, 1, 0] }",
        Ready(random).Stick(random.Between(-0.3, 0.3), 1, Seconds(1)).Wait(Seconds(2)), 3,
        kWeightless);
  });
}

TEST(AtAnyTickRate, RidingATurningLiftAndBeingPushed) {
  ForSeeds([](Random& random) {
    const std::string path = fmt::format(
        "path {{ keys {{}} keys {{ time: 3 position: [2, {}, 0] rotation: [0, 90, 0] }} ease: true "
        "repeat: ONCE }}",
        random.Between(-3, 3));
    ExpectSameAtAnyRate(Box({-4, -0.2, -4}, {4, 0, 4}, path),
                        Ready(random).Stick(0, 1, Seconds(1)).Wait(Seconds(2)), 2);
    ExpectSameAtAnyRate(
        Floor() + Box({-2, 0, 1}, {2, 3, 1.1},
                      "path { keys {} keys { time: 2 position: [0, 1.5, -3] } repeat: ONCE }"),
        Ready(random).Wait(Seconds(2.5)), 0);
  });
}

}  // namespace
}  // namespace playspace::test
