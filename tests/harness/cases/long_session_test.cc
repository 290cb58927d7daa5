// A long session stays useful: anchored stretches, compact baselines, and edits that nobody meets.
#include <fmt/format.h>

#include "harness/compare/baseline.h"
#include "support/files.h"
#include "support/items.h"
#include "support/play.h"

namespace playspace::test {
namespace {

const std::string kRoad = "spawns {}" + Box({-3, -1, -700}, {3, 0, 5}, "name: 'road'");

// Each test runs with a full baseline and with a compact one.
class Session : public testing::TestWithParam<bool> {
 protected:
  void Record(const std::string& scene, const Script& player) {
    ASSERT_TRUE(player.Save(scratch_ / "in.psrec"));
    Must(NewCase(case_, scratch_.Write("scene.txtpb", scene), scratch_ / "in.psrec",
                 {.compact = GetParam()}));
  }
  Verdict VerifyIn(const std::string& scene, std::optional<double> anchor = {}) const {
    return Must(
        VerifyCase(case_, {.scene = scratch_.Write("today.txtpb", scene), .anchor = anchor}));
  }

  // A ball hangs by the road every 20 m, where the player stops for five seconds to pick it up.
  static std::string Balls(int count) {
    std::string text =
        "gravity_zones { position: [0.3, 1.2, 0] size: [0.2, 0.2, 999] strength: 0 }" +
        Thing("ball", "sphere: 0.03", {2, 0.03, 3});
    for (int i = 1; i <= count; ++i)
      text += fmt::format("items {{ name: 'b{}' kind: 'ball' position: [0.3, 1.2, {}] }}", i,
                          -20 * i - 0.5);
    return text;
  }
  static Script Collector(int count) {
    Script player = Standing();
    player.MoveHand(kRight, {0.3, 1.6, 0}, Seconds(0));
    for (int i = 0; i < count; ++i) {
      player.Stick(0, 1, Seconds(10))
          .MoveHand(kRight, {0.3, 1.2, -0.5}, Seconds(1))
          .Grip(kRight, 1);
      player.Wait(Seconds(1)).MoveHand(kRight, {1, 1.6, 0}, Seconds(1)).Wait(Seconds(1));
      player.Grip(kRight, 0).MoveHand(kRight, {0.3, 1.6, 0}, Seconds(1));
    }
    return player;
  }

  Scratch scratch_;
  Path case_ = scratch_ / "case";
};
INSTANTIATE_TEST_SUITE_P(FullAndCompact, Session, testing::Bool());

TEST_P(Session, AWallAcrossTheRoadIsReportedOnlyWhereThePlayerMeetsIt) {
  Record(kRoad, Standing().Stick(0, 1, Seconds(300)));
  EXPECT_TRUE(VerifyIn(kRoad, 10).passed());
  // First in the list, so that every other actor gets a new number.
  const Verdict verdict =
      VerifyIn(Box({-3, 0, -305.5}, {3, 3, -305.2}, "name: 'wall'") + kRoad, 10);
  EXPECT_FALSE(verdict.passed());
  EXPECT_EQ(verdict.stretches, 30);
  ASSERT_EQ(verdict.different_stretches.size(), 1);
  const Stretch& stretch = verdict.different_stretches[0];
  EXPECT_EQ(std::pair(stretch.from, stretch.to), std::pair(150.0, 160.0));
  EXPECT_NEAR(stretch.time, 305.0 / 2, 0.2);
  EXPECT_THAT(stretch.position, Near({0, 1, -305}, 1.1));
  EXPECT_NEAR(stretch.metres, 320 - 305, 0.1);
  EXPECT_THAT(stretch.text, Mentions("feet", "new pawn.contact", "wall"));
}

TEST_P(Session, TheWorstStretchComesFirstAndALengthBetweenAnchorsIsRounded) {
  Record(kRoad, Standing().Stick(0, 1, Seconds(40)));
  const Verdict verdict =
      VerifyIn(kRoad + Box({-3, 0, -18}, {3, 3, -17.2}) + Box({-3, 0, -44}, {3, 3, -43.2}), 10.2);
  ASSERT_EQ(verdict.different_stretches.size(), 2);
  EXPECT_NEAR(verdict.different_stretches[0].metres, 60 - 43, 0.1);
  EXPECT_NEAR(verdict.different_stretches[1].metres, 20 - 17, 0.1);
  EXPECT_THAT(verdict.run.notes, testing::Contains(Mentions("stretches are 10 s long")));
}

TEST_P(Session, AFasterWalkLosesEveryPickupUnlessTheRunIsAnchored) {
  const auto pickups = [](const Verdict& verdict) {
    for (const auto& [type, count] : verdict.run.events) {
      if (type == EventType::kItemPickedUp) return count;
    }
    return std::int64_t{0};
  };
  Record(kRoad + Balls(6), Collector(6));
  ASSERT_EQ(pickups(VerifyIn(kRoad + Balls(6))), 6);
  const std::string faster = kRoad + Balls(6) + "pawn { walk_speed: 2.1 }";
  const Verdict whole = VerifyIn(faster);
  EXPECT_EQ(pickups(whole), 0);
  EXPECT_THAT(whole.divergence->events,
              testing::Contains(testing::FieldsAre(Mentions("item.pickup", "b1"),
                                                   testing::StartsWith("11.0"), "(absent)")));

  const Verdict anchored = VerifyIn(faster, 5);
  EXPECT_EQ(pickups(anchored), 6);
  ASSERT_EQ(anchored.different_stretches.size(), 12);  // Those in which the player walks.
  EXPECT_NEAR(anchored.different_stretches[0].metres, 0.1 * 5, 0.01);
}

TEST_P(Session, AnItemThatIsRemovedMovedOrAddedIsReportedOnlyWhereItIsMet) {
  const std::string scene = kRoad + Balls(4);
  Record(scene, Collector(4));
  const auto differing = [&](const std::string& edited) {
    std::vector<double> starts;
    const Verdict verdict = VerifyIn(edited, 5);
    for (const Stretch& stretch : verdict.different_stretches) starts.push_back(stretch.from);
    EXPECT_EQ(verdict.run.broken_ticks, 0);
    return starts;
  };
  const std::string first = "items { name: 'new' kind: 'ball' position: [-2, 0.03, 4] }";
  EXPECT_THAT(differing(first + scene), testing::IsEmpty());
  // The third is picked up at 41 s, and then rolls for a while.
  for (const std::string& edited : {Replaced(scene, "name: 'b3'", "name: 'other'"),
                                    Replaced(scene, "1.2, -60.5", "1.2, -90.5")}) {
    EXPECT_THAT(differing(edited),
                testing::AllOf(testing::Contains(40), testing::Each(testing::Ge(40))));
  }
}

TEST_P(Session, AToleranceLetsAnEditPassThatOnlyRenumbersTheActors) {
  const std::string scene = kRoad + Balls(1);
  Record(scene, Collector(1));
  const Path edited = scratch_.Write("today.txtpb", Box({9, 0, 0}, {10, 1, 1}) + scene);
  EXPECT_TRUE(Must(VerifyCase(case_, {.tolerance = 0.001, .scene = edited})).passed());
}

TEST_P(Session, ADroneThatIsRemovedOrAddedIsReportedWhereItFlies) {
  const std::string with_drone = kRoad + "drones { name: 'buddy' position: [0, 2, 1] }";
  const Script player = Standing().Wait(Seconds(10)).Stick(0, 1, Seconds(10));
  Record(with_drone, player);
  const auto in_the_walk = [](const char* text) {
    return testing::Contains(testing::AllOf(testing::Field(&Stretch::from, 10),
                                            testing::Field(&Stretch::text, Mentions(text))));
  };
  const Verdict removed = VerifyIn(kRoad, 5);
  EXPECT_THAT(removed.different_stretches, in_the_walk("\"buddy\" moved, and is now gone"));
  EXPECT_THAT(removed.run.notes, testing::Contains(Mentions("the scene differs", "drones")));
  std::filesystem::remove_all(case_);
  Record(kRoad, player);
  EXPECT_THAT(VerifyIn(with_drone, 5).different_stretches, in_the_walk("\"buddy\" is new"));
}

TEST_P(Session, AFailureIsFoundOnItsTickHoweverSmall) {
  Record(kRoad, Standing().Wait(Seconds(3)).Press(kRight, kPrimary).Wait(Seconds(2)));
  const Verdict verdict = VerifyIn(kRoad + "pawn { jump_speed: 3.200000001 }");
  ASSERT_TRUE(verdict.divergence);
  const auto jump =
      Play(kRoad, Standing().Wait(Seconds(3)).Press(kRight, kPrimary)).Events(EventType::kJumped);
  EXPECT_EQ(verdict.divergence->tick, jump.at(0).tick);
}

TEST_P(Session, TheBaselineKnowsWhereThePlayerWasOnEveryTickAndStaysItsKindWhenBlessed) {
  Record(kRoad, Standing().Stick(0, 1, Seconds(31.05)));
  ASSERT_TRUE(Must(VerifyCase(case_, {.bless = true})).blessed);
  const Playthrough run = Play(kRoad, Standing().Stick(0, 1, Seconds(31.05)));
  const auto baseline = Must(BaselineReader::Open(case_ / kBaselineName));
  EXPECT_EQ(baseline->compact, GetParam());
  for (const PlayerView& player : run.ticks) {
    ASSERT_TRUE(Must(baseline->Next()));
    StateTable& state = baseline->Values();
    const StatePart& pawn = state.parts()[state.PartAt("pawns[0]")];
    ASSERT_THAT(ToPublic(pawn.VectorAt(pawn.layout->Find("body.feet.x"))),
                Near(player.feet, GetParam() ? 0.025 : 1e-6));
  }
  EXPECT_FALSE(Must(baseline->Next()));
}

TEST_P(Session, AFailureSaysWhenAMissingEventShouldHaveCome) {
  const std::string kerb = Box({-3, 0, -9}, {3, 3, -6.2}, "name: 'kerb'");
  Record(kRoad + kerb, Standing().Stick(0, 1, Seconds(5)));
  scratch_.Write("case/case.txtpb",
                 Contents(case_ / "case.txtpb") + "expect { event: 'pawn.contact' }");
  const Failure unmet = VerifyIn(kRoad).run.unmet_expectations.at(0);
  EXPECT_NEAR(static_cast<double>(unmet.tick) * kTick, 6.0 / 2, 0.05);
  EXPECT_THAT(unmet.text, Mentions("the baseline has one more at 3.0"));
}

TEST_P(Session, AnActorThatNobodyMeetsChangesNoHashEvenIfTheHostAddsOthers) {
  Record(kRoad, Standing()
                    .Submit(AddActor{"step", {Shape::Kind::kBox, {2, 0.4, 2}}, {{0, 0, -2}}})
                    .Stick(0, 1, Seconds(3)));
  EXPECT_TRUE(VerifyIn(kRoad + Box({50, 0, 50}, {51, 1, 51})).passed());
}

TEST(Anchor, IsRefusedWhereItCannotWork) {
  const Path stairs = SourcePath("replays/stairs");
  EXPECT_THAT(ErrorOf(VerifyCase(stairs, {.anchor = 0})), Mentions("over 0 seconds"));
  EXPECT_THAT(ErrorOf(VerifyCase(stairs, {.bless = true, .anchor = 5})), Mentions("blessed"));
  EXPECT_THAT(ErrorOf(VerifyCase(stairs, {.settings = {"tick_rate=60"}, .anchor = 5})),
              Mentions("90 Hz"));
  EXPECT_THAT(ErrorOf(VerifyCase(SourcePath("tests/frozen/v1"), {.anchor = 5})), Mentions("Bless"));
}

// The new item changes every hash, so the state is replaced at every anchor.
TEST(Anchor, RestartsEveryReplayExactlyInASceneWithThingsAdded) {
  const Scratch scratch;
  for (const Path& folder : Must(FindCases(SourcePath("replays")))) {
    if (!std::filesystem::exists(folder / kBaselineName)) continue;
    const Path copy = scratch / PathText(folder.filename());
    std::filesystem::copy(folder, copy, std::filesystem::copy_options::recursive);
    const Path scene = scratch.Write(PathText(folder.filename() / "edited.txtpb"),
                                     "actors { box: [1, 1, 1] position: [900, 0, 0] layers: 0 }" +
                                         Contents(folder / "scene.txtpb") + "\n" +
                                         "item_kinds { name: 'far' fixed: true components { name: "
                                         "'body' shapes { sphere: 0.1 } } }"
                                         "items { name: 'far' kind: 'far' position: [900, 1, 0] }");
    const Verdict verdict = Must(VerifyCase(copy, {.tolerance = 0, .scene = scene, .anchor = 1}));
    EXPECT_TRUE(verdict.run.passed()) << folder;
    for (const Stretch& stretch : verdict.different_stretches)
      ADD_FAILURE() << folder << " at " << stretch.time << ": " << stretch.text;
  }
}

TEST(Anchor, SurvivesTheLossOfAnyItemOfAStackOrAGun) {
  const Scratch scratch;
  for (const char* name : {"rifle", "pallet-crush"}) {
    const Path folder = scratch / name;
    std::filesystem::copy(SourcePath("replays") / name, folder);
    // Without its expectations, which name the items.
    scratch.Write(std::string(name) + "/case.txtpb", "scene: 'scene.txtpb' input: 'input.psrec'");
    const std::string scene = Contents(folder / "scene.txtpb");
    int edits = 0;
    for (const std::string& item : World(Must(Scene::Parse(scene))).Items()) {
      // By another name it is a new item, and the old one has gone.
      const auto verdict = VerifyCase(
          folder, {.settings = {fmt::format("items[{0}].name=new {0}", item)}, .anchor = 1});
      edits += verdict ? 1 : 0;
      EXPECT_TRUE(!verdict || verdict->run.passed()) << name << ", " << item;
    }
    EXPECT_GT(edits, 0) << name;
  }
}

TEST(Baseline, ASleepingItemAddsNothingToItAfterTheFirstTick) {
  const Scratch scratch;
  const auto bytes = [&](int items, double seconds) {
    std::string scene = Floor() + "spawns {}" + Thing("ball", "sphere: 0.05", {9, 0.05, 9});
    for (int i = 0; i < items; ++i)
      scene += fmt::format("items {{ name: 'b{}' kind: 'ball' position: [{}, 0.05, {}] }}", i,
                           2 + i % 30 * 0.2, 2 + std::floor(i / 30.0) * 0.2);
    EXPECT_TRUE(Standing().Wait(Seconds(seconds)).Save(scratch / "in.psrec"));
    const Path folder = scratch / fmt::format("{}-{}", items, seconds);
    Must(NewCase(folder, scratch.Write("scene.txtpb", scene), scratch / "in.psrec"));
    return static_cast<double>(std::filesystem::file_size(folder / kBaselineName));
  };
  EXPECT_NEAR(bytes(600, 30) - bytes(600, 5), bytes(0, 30) - bytes(0, 5), 500);
}

class LongSession : public CorpusTest {};

TEST_F(LongSession, FiveMinutesOnTheDungeonTakeUnder400KilobytesAndNewSuggestsThat) {
  const Scratch scratch;
  const auto make = [&](const std::string& name, bool compact) {
    return Must(NewCase(scratch / name, Level("dungeon.obj"), Recording("beatsaber-vive.bsor"),
                        {.compact = compact}));
  };
  EXPECT_THAT(make("full", false).notes, testing::Contains(Mentions("--compact")));
  EXPECT_THAT(make("small", true).notes, testing::Not(testing::Contains(Mentions("--compact"))));
  EXPECT_LT(std::filesystem::file_size(scratch / "small/baseline.psbase"), 400'000);
  EXPECT_FALSE(Must(DiffRuns(scratch / "full", scratch / "small")));
  const auto first_tick = [&](const std::string& name) {
    return Must(VerifyCase(scratch / name, {{"pawn.hand_radius=0.06"}})).divergence->tick;
  };
  EXPECT_EQ(first_tick("small"), first_tick("full"));
}

}  // namespace
}  // namespace playspace::test
