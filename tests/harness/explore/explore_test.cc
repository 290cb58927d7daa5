#include <fmt/format.h>

#include "support/files.h"
#include "support/items.h"

namespace playspace::test {
namespace {

using Kind = Finding::Kind;

// Sixteen metres square, with no floor of its own.
std::string Walls() {
  return Box({-8.2, -3, -8}, {-8, 4, 8}) + Box({8, -3, -8}, {8.2, 4, 8}) +
         Box({-8, -3, -8.2}, {8, 4, -8}) + Box({-8, -3, 8}, {8, 4, 8.2}) +
         "spawns { position: [-6, 0, 6] }\n";
}

// With a square cut out of it, from 4, -4 toward the corner.
std::string FloorWithGap(double side) {
  return Box({-8, -3, -8}, {4, 0, 8}) + Box({4 + side, -3, -8}, {8, 0, 8}) +
         Box({4, -3, -4}, {4 + side, 0, 8}) + Box({4, -3, -8}, {4 + side, 0, -4 - side});
}

std::string Hole(bool mended) {
  return Walls() + FloorWithGap(0.8) + (mended ? Box({4, -3, -4.8}, {4.8, 0, -4}) : "");
}

// With a swing of the arms, a jump gets out of a pit a metre deep. The mend is two high steps.
std::string Pit(bool mended) {
  return Walls() + FloorWithGap(2) + Box({4, -3, -6}, {6, -1.5, -4}) +
         (mended ? Box({4, -2, -6}, {6, -1, -4.8}) + Box({4, -2, -6}, {6, -0.5, -5.4}) : "");
}

// A corner behind two fences. A jump rises 0.52 m, so only the crate leads over them.
std::string Vault(bool mended) {
  const double height = mended ? 3 : 0.9;
  return Walls() + Box({-8, -3, -8}, {8, 0, 8}) + Box({3.8, 0, -8}, {4, height, -3.8}) +
         Box({4, 0, -4}, {8, height, -3.8}) + Box({2.8, 0, -7}, {3.8, 0.45, -6}) +
         "volumes { name: 'vault' forbidden: true position: [6.2, 0.3, -6.2] size: [3.6, 0.6, 3.6] "
         "}";
}

// The only way into the vault is a doorway, which is stopped by that.
std::string VaultBehind(const std::string& obstacle) {
  return Floor() + Box({-3.2, 0, -5}, {-3, 4, 3}) + Box({3, 0, -5}, {3.2, 4, 3}) +
         Box({-3, 0, 3}, {3, 4, 3.2}) + Box({-3, 0, -5.2}, {3, 4, -5}) +
         Box({-3, 0, -1.05}, {-0.46, 4, -0.95}) + Box({0.46, 0, -1.05}, {3, 4, -0.95}) +
         Box({-1, 2.02, -1.05}, {1, 4, -0.95}) + obstacle +
         "spawns {} volumes { name: 'vault' forbidden: true position: [0, 1, -3.5] size: [6, 2, 3] "
         "}";
}

class Exploring : public testing::Test {
 protected:
  Exploration Run(const std::string& level, ExploreOptions options = {}) {
    options.out = scratch_ / "found";
    return Must(Explore(scratch_.Write("level.txtpb", level), options));
  }

  // It is found within 200,000 ticks, is a case of under 10 s that fails, and goes with the mend.
  Finding ExpectFoundUntilMended(std::string (*level)(bool), Kind kind) {
    const Exploration exploration = Run(level(false), {.ticks = 199'000});
    EXPECT_LE(exploration.ticks, 200'000);
    EXPECT_EQ(exploration.findings.size(), 1U);
    Finding finding = exploration.findings.at(0);
    EXPECT_EQ(finding.kind, kind) << finding.text;
    const Path folder = scratch_ / "found" / finding.name;
    const Verdict verdict = Must(VerifyCase(folder));
    EXPECT_FALSE(verdict.passed());
    EXPECT_LT(verdict.run.seconds, 10);

    scratch_.Write("found/" + finding.name + "/level.txtpb", level(true));
    EXPECT_TRUE(Must(VerifyCase(folder)).passed());
    for (const Finding& left : Run(level(true)).findings) ADD_FAILURE() << left.text;
    return finding;
  }

  Scratch scratch_;
};
using LongExploring = Exploring;

TEST_F(LongExploring, ItOpensADoorAndPushesACrateAsideButNotASafe) {
  const auto finds_a_way = [&](const std::string& obstacle) {
    std::filesystem::remove_all(scratch_ / "found");
    const std::vector<Finding> findings = Run(VaultBehind(obstacle), {.ticks = 60'000}).findings;
    EXPECT_THAT(findings, testing::Each(testing::Field(&Finding::kind, Kind::kForbidden)));
    return !findings.empty();
  };
  EXPECT_TRUE(finds_a_way(Door("swing { latch: true }")));
  EXPECT_TRUE(finds_a_way(Boxes("crate", {1.4, 2, 1.4}, {{0, 1, -1.76}}, "mass: 55")));
  EXPECT_FALSE(finds_a_way(Boxes("safe", {1.4, 2, 1.4}, {{0, 1, -1.76}}, "mass: 900")));
}

TEST_F(LongExploring, FindsAGapInTheFloor) {
  EXPECT_THAT(ExpectFoundUntilMended(Hole, Kind::kHole).position, Near({4.4, 0, -4.4}, 0.9));
}

TEST_F(LongExploring, FindsAPitWithNoWayOut) {
  EXPECT_THAT(ExpectFoundUntilMended(Pit, Kind::kTrap).position, Near({5, -1.5, -5}, 1.2));
}

TEST_F(LongExploring, FindsAForbiddenRoomThatAJumpReaches) {
  EXPECT_THAT(ExpectFoundUntilMended(Vault, Kind::kForbidden).text, Mentions("\"vault\""));
}

TEST_F(LongExploring, APitThatIsMeantIsNoFinding) {
  const std::string meant =
      "volumes { name: 'end' dead_end: true position: [5, -1.2, -5] size: [2, 1, 2] }";
  EXPECT_THAT(Run(Pit(false) + meant).findings, testing::IsEmpty());
}

TEST_F(Exploring, TheOuterEdgeIsANoteAndNotAHole) {
  const Exploration exploration = Run(Box({-2, -1, -2}, {2, 0, 2}), {.ticks = 10'000});
  EXPECT_THAT(exploration.findings, testing::IsEmpty());
  EXPECT_THAT(exploration.notes, testing::ElementsAre(Mentions("outer edge")));
}

TEST_F(Exploring, FindsTheSameWithAnyNumberOfJobs) {
  ASSERT_TRUE(Standing().Step({1, -0.5, 0}, Seconds(2)).Save(scratch_ / "motion.psrec"));
  const auto outcome = [&](int jobs, std::uint64_t seed) {
    const Exploration exploration = Run(Vault(false), {.scene = {.spawn = Vector3{3.3, 0.45, -6.5}},
                                                       .motion = {scratch_ / "motion.psrec"},
                                                       .seed = seed,
                                                       .ticks = 15'000,
                                                       .jobs = jobs});
    return fmt::format("{} {} {}", exploration.ticks, exploration.places,
                       exploration.findings.at(0).name);
  };
  EXPECT_EQ(outcome(1, 5), outcome(7, 5));
  EXPECT_NE(outcome(1, 5), outcome(1, 6));
}

TEST_F(Exploring, ReachesTheModesThatALevelOffers) {
  const std::string level = Floor() + WallAt(-1, "climbable: true") +
                            "seats { name: 'chair' position: [1, 0, 0] } spawns {}" +
                            "gravity_zones { kind: NONE position: [-2, 1, 0] size: [2, 2, 2] }";
  EXPECT_THAT(
      Run(level, {.ticks = 40'000}).modes,
      testing::IsSupersetOf({Mode::kWalking, Mode::kClimbing, Mode::kSeated, Mode::kFloating}));
}

// The only way in is by a lever, or by three presses in the right order.
TEST_F(LongExploring, WorksLeversAndButtons) {
  const std::string walls =
      Box({-1.2, 0, -6}, {-1, 4, 1}) + Box({1, 0, -6}, {1.2, 4, 1}) + Box({-1, 0, 1}, {1, 4, 1.2}) +
      "volumes { name: 'beyond' forbidden: true position: [0, 1, -4.5] size: [1, 2, 1] }";
  for (const char* name : {"lever", "airlock"}) {
    const Exploration exploration =
        Run(Contents(SourcePath(fmt::format("replays/{}/scene.txtpb", name))) + walls);
    ASSERT_EQ(exploration.findings.size(), 1U) << name;
    EXPECT_FALSE(Must(VerifyCase(scratch_ / "found" / exploration.findings[0].name)).passed());
  }
}

TEST_F(LongExploring, ClimbsARopeAndDiesWithoutCallingThatAFall) {
  const std::string summit =
      "volumes { name: 'summit' forbidden: true position: [0, 4.5, -4] size: [1, 1, 1] }";
  const Exploration climbed =
      Run(Contents(SourcePath("replays/rope/scene.txtpb")) + summit, {.ticks = 100'000});
  EXPECT_THAT(climbed.modes, testing::Contains(Mode::kRoped));
  ASSERT_EQ(climbed.findings.size(), 1U);
  EXPECT_FALSE(Must(VerifyCase(scratch_ / "found" / climbed.findings[0].name)).passed());

  const std::string cell = Box({-3, 0, -3}, {3, 9, -2}) + Box({-3, 0, 2}, {3, 9, 3}) +
                           Box({-3, 0, -3}, {-2, 9, 3}) + Box({2, 0, -3}, {3, 9, 3});
  const Exploration killed = Run(Floor() + cell +
                                     "spawns {} sentries { name: 'eye' sweep_radius: 1 "
                                     "sweep_duration: 1 damage: 100 } health { respawn_time: 0 }",
                                 {.ticks = 20'000});
  EXPECT_THAT(killed.findings, testing::IsEmpty());
  EXPECT_THAT(killed.notes, testing::Not(testing::Contains(Mentions("left the level"))));
}

TEST_F(LongExploring, BreaksNoInvariantAmongSentriesDronesAndActions) {
  for (const std::string name : {"sentry", "drone", "desert", "showcase"}) {
    const Exploration exploration =
        Must(Explore(SourcePath("replays/" + name + "/scene.txtpb"), {.ticks = 40'000}));
    for (const Finding& finding : exploration.findings)
      EXPECT_NE(finding.kind, Finding::Kind::kInvariant) << name;
    EXPECT_GE(exploration.ticks, 40'000);
  }
}

TEST_F(Exploring, BadInputIsNamed) {
  const Path level = scratch_.Write("level.txtpb", Floor());
  EXPECT_THAT(ErrorOf(Explore(level, {.ticks = 0})), Mentions("1 or more"));
  EXPECT_THAT(ErrorOf(Explore(level, {.motion = {"absent.csv"}})), Mentions("absent.csv"));
  EXPECT_THAT(ErrorOf(Explore(level, {.report = level})), Mentions("also an input"));
  EXPECT_THAT(ErrorOf(Explore(scratch_.Write("void.txtpb", "spawns {}"))),
              Mentions("void.txtpb", "no spawn"));
}

}  // namespace
}  // namespace playspace::test
