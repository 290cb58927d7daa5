// The law: the pawn never shakes, nor breaks any other invariant. The bot of `explore` plays seeded
// terrain and real levels. `tools/dev endure` runs these tests for 50 million ticks.
#include <fmt/format.h>

#include <cstdlib>
#include <iostream>

#include "playspace/explore.h"
#include "support/files.h"
#include "support/random_play.h"
#include "support/terrain.h"

namespace playspace::test {
namespace {

// With $PLAYSPACE_FOUND set, each finding is kept there as a case.
std::int64_t ExpectNothingBreaks(const Path& level, ExploreOptions options) {
  if (const char* found = std::getenv("PLAYSPACE_FOUND")) options.out = found;
  options.trap_area = 0;
  const Exploration exploration = Must(Explore(level, options));
  for (const Finding& finding : exploration.findings) {
    EXPECT_NE(finding.kind, Finding::Kind::kInvariant)
        << "seed " << options.seed << ", " << finding.name << ": " << finding.text;
  }
  EXPECT_GT(exploration.places, 30) << "the bot got nowhere with seed " << options.seed;
  return exploration.ticks;
}

void Endure(std::string (*terrain)(Random&)) {
  const Scratch scratch;
  std::int64_t ticks = 0;
  for (int seed = 0; seed < Seeds(1); ++seed) {
    Random random(seed);
    ticks += ExpectNothingBreaks(scratch.Write("scene.txtpb", terrain(random)),
                                 {.seed = static_cast<std::uint64_t>(seed), .ticks = 40'000});
  }
  std::cout << ticks << " ticks\n";
}

TEST(Endurance, OnStraightStairs) { Endure(StraightStairs); }
TEST(Endurance, OnSpiralStairs) { Endure(SpiralStairs); }
TEST(Endurance, OnRubble) { Endure(Rubble); }
TEST(Endurance, AmongTiltedBoxes) {
  Endure([](Random& random) { return RandomRoom(random, false); });
}
TEST(Endurance, AmongMovers) {
  Endure([](Random& random) { return RandomRoom(random, true); });
}

using EnduranceOnRealLevels = CorpusTest;

TEST_F(EnduranceOnRealLevels, WithRealMotion) {
  std::int64_t ticks = 0;
  for (const char* name : {"dungeon.obj", "nav_test.obj", "undulating.obj"}) {
    ticks += ExpectNothingBreaks(Level(name), {.motion = {Recording("aframe-floor-grab.json"),
                                                          Recording("questset-steps.csv")},
                                               .ticks = 17'000L * Seeds(1)});
  }
  std::cout << ticks << " ticks\n";
}

}  // namespace
}  // namespace playspace::test
