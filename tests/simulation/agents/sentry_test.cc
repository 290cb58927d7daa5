#include "simulation/agents/sentry.h"

#include "support/files.h"
#include "support/items.h"
#include "support/watch.h"

namespace playspace::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// Its gaze starts 5 m to the right of it and comes round to the origin, 5 m ahead of it, after 2 s.
std::string Guard(const std::string& more = "") {
  return "sentries { name: 'eye' position: [0, 0, 5] rotation: [0, -90, 0] " + more + " }\n";
}

Watch<SentryView> Guarded(const std::string& text, const Script& script,
                          const Settings& settings = {}) {
  return {MakeScene(Floor() + text, settings), script.inputs(),
          [](const World& world) { return *world.Sentry("eye"); }};
}

// The sphere's centre is on the floor, and touches the body when it is 1.2 m from the centre of the
// body's round end, which is 0.2 m up.
const std::int64_t kSighted = std::lround(std::ceil(
    (kPi / 2 - 2 * std::asin(std::sqrt(1.2 * 1.2 - 0.2 * 0.2) / 10)) / (2 * kPi) * 8 * 90));
const std::int64_t kAttacks = kSighted + 135;

// The line from the eye to a standing head passes it at 1.86 m, and to one at 0.8 m at 1.14 m.
const std::string kLowCover = Box({-3, 0, 0.95}, {3, 1.4, 1});

// Puts up a wall between the two on the next tick.
const AddActor kScreen{"screen", {.size = {6, 10, 0.1}}, {{0, 0, 1}}};

Script Until(std::int64_t tick) { return Standing().Wait(Seconds(static_cast<double>(tick) / 90)); }

TEST(Sentry, AnEditorSeesItsCircleAndAPitchThatFollowsFromTheRadius) {
  const SentryView view =
      *World(MakeScene(Floor() + Guard("eye_height: 3 sweep_radius: 4"))).Sentry("eye");
  EXPECT_THAT(view.base.position, Near({0, 0, 5}));
  EXPECT_EQ(view.sweep_radius, 4);
  EXPECT_THAT(view.eye.position, Near({0, 3, 5}));
  EXPECT_THAT(Forward(view.eye), Near({0.8, -0.6, 0}));
  EXPECT_THAT(view.gaze, Near({4, 0, 5}));
}

TEST(Sentry, TheGazeGoesRoundOnceInTheSweepsDurationAndAWallShortensItsArm) {
  const auto run =
      Guarded(Guard() + "spawns { position: [50, 0, 0] }" + Box({-2.1, 0, 4}, {-2, 5, 6}),
              Standing().Wait(Seconds(8)));
  EXPECT_THAT(run.At(2).gaze, Near({0, 0, 0}));
  EXPECT_THAT(run.At(4).gaze, Near({-2, 1.5, 5}));
  EXPECT_THAT(run.At(8).gaze, Near({5, 0, 5}));
  EXPECT_THAT(Guarded(Guard("clockwise: true"), Standing().Wait(Seconds(2))).At(2).gaze,
              Near({0, 0, 10}));
}

TEST(Sentry, ArmsAttacksKillsAndSearchesAgainEachOnItsTick) {
  const auto run = Guarded(Guard("damage: 40"), Standing().Wait(Seconds(8.5)));
  EXPECT_THAT(run.Ticks(EventType::kSentryArming), ElementsAre(kSighted));
  EXPECT_THAT(run.Ticks(EventType::kSentryAttacking), ElementsAre(kAttacks));
  EXPECT_THAT(run.Ticks(EventType::kSentryHit),
              ElementsAre(kAttacks + 45, kAttacks + 90, kAttacks + 135));
  EXPECT_EQ(run.players[kAttacks + 90].health, 20);
  EXPECT_THAT(run.Ticks(EventType::kDied), ElementsAre(kAttacks + 135));
  EXPECT_THAT(run.Ticks(EventType::kSentrySearching), ElementsAre(kAttacks + 136));
  EXPECT_THAT(run.Ticks(EventType::kRespawned), ElementsAre(kAttacks + 135 + 270));
  EXPECT_EQ(run.players.back().health, 100);
}

TEST(Sentry, AnIntervalThatIsNoWholeNumberOfTicksDoesNotDrift) {
  const auto run = Guarded(Guard("damage: 0 damage_interval: 0.125"), Until(kAttacks + 900));
  EXPECT_EQ(run.Ticks(EventType::kSentryHit).size(), 80U);
  EXPECT_EQ(run.Ticks(EventType::kSentryHit).back(), kAttacks + 900);
}

TEST(Sentry, WhatIsInPlainViewButNotInTheSphereIsSafe) {
  const auto run =
      Guarded(Guard() + "spawns { position: [0, 0, 1.3] }", Standing().Wait(Seconds(8)));
  EXPECT_THAT(run.Ticks(EventType::kSentryArming), IsEmpty());
}

TEST(Sentry, ReallyDuckingBehindCoverHides) {
  // The cover shortens the arm, so the sphere is made large enough to reach over it.
  const std::string level = Guard("sight_radius: 2") + kLowCover;
  EXPECT_EQ(Guarded(level, Standing().Wait(Seconds(4))).Ticks(EventType::kSentryArming).size(), 1U);
  const std::string walled = level + Box({-3, 0, -2}, {-0.5, 3, 1}) + Box({0.5, 0, -2}, {3, 3, 1});
  EXPECT_EQ(Guarded(walled, Standing().Wait(Seconds(4))).Ticks(EventType::kSentryArming).size(),
            1U);
  EXPECT_THAT(Guarded(walled, Standing().Duck(0.8, Seconds(0.5)).Wait(Seconds(4)))
                  .Ticks(EventType::kSentryArming),
              IsEmpty());
}

TEST(Sentry, AFastSweepDoesNotSkipATarget) {
  // The gaze jumps 90 degrees in a tick, and is 45 degrees to either side on the two nearest.
  const auto run = Guarded(Guard("sweep_duration: 0.04444444444 sight_radius: 0.3"),
                           Standing().Wait(Seconds(0.1)), {"sentries[eye].rotation=0,-135,0"});
  EXPECT_THAT(run.Ticks(EventType::kSentryArming), ElementsAre(2));
  EXPECT_THAT(MistakeIn(Guard("sweep_duration: 0.01 sight_radius: 0.01")),
              Mentions("sweep_duration: is too short"));
}

TEST(Sentry, WhileArmingItTracksATargetThatHasLeftTheSphereAndItsSight) {
  const auto run =
      Guarded(Guard(), Until(kSighted).Submit(kScreen).Stick(1, 0, Seconds(1)).Wait(Seconds(1)));
  const SentryView& last = run.ticks[kAttacks - 1];
  EXPECT_EQ(last.mode, SentryMode::kArming);
  EXPECT_EQ(last.target, "player0");
  EXPECT_THAT(Forward(last.eye), Near(ToPublic(Vec3(2, 1.7 - 2.5, -5).normalized())));
  EXPECT_THAT(run.Ticks(EventType::kSentryAttacking), ElementsAre(kAttacks));
}

TEST(Sentry, CoverStopsTheDamageAndEachSightingRestartsTheGivingUp) {
  Script player = Until(kAttacks + 50).Submit(kScreen).Wait(Seconds(2));
  player.Submit(RemoveActor{"screen"}).Wait({}).Submit(kScreen).Wait(Seconds(3.5));
  const auto run = Guarded(Guard(), player);
  const std::int64_t glimpse = kAttacks + 50 + 180 + 1;
  EXPECT_THAT(run.Ticks(EventType::kSentryHit), ElementsAre(kAttacks + 45));
  EXPECT_THAT(run.Ticks(EventType::kSentrySearching), ElementsAre(glimpse + 270));
  const SentryView& after = run.ticks[glimpse + 270];
  EXPECT_THAT(Forward(after.eye), Near(ToPublic(Vec3(0, -2.5, -5).normalized())));
  EXPECT_EQ(after.target, "");
}

TEST(Sentry, ItsTimersStartAfreshForTheNextTarget) {
  Script player = Until(kAttacks + 30)
                      .Submit(kScreen)
                      .Wait(Seconds(3))
                      .Submit(RemoveActor{"screen"})
                      .Wait(Seconds(2.1));
  const auto run = Guarded(Guard(), player);
  const std::int64_t again = kAttacks + 30 + 270 + 1;
  EXPECT_THAT(run.Ticks(EventType::kSentryArming), ElementsAre(kSighted, again));
  EXPECT_THAT(run.Ticks(EventType::kSentryHit), ElementsAre(again + 135 + 45));
}

TEST(Sentry, ItAttacksWhatIsTaggedAndNothingElse) {
  const std::string away = "spawns { position: [50, 0, 0] }";
  const std::string things[] = {
      Box({-0.2, 0, -0.2}, {0.2, 0.4, 0.2}, "name: 'dog' tag: 'dog'"),
      Thing("dog", "box: [0.4, 0.4, 0.4]", {0, 0.2, 0}),
      "drones { name: 'dog' tag: 'dog' position: [0, 0.5, 0] height: 0.5 follows: false }"};
  for (const std::string& thing : things) {
    const Script player = Standing().Wait(Seconds(4));
    EXPECT_THAT(
        Guarded(Guard("target_tags: 'dog'") + away + thing, player).Details(EventType::kSentryHit),
        ElementsAre("dog"))
        << thing;
    EXPECT_THAT(
        Guarded(Guard("target_tags: 'cat'") + away + thing, player).Ticks(EventType::kSentryArming),
        IsEmpty());
  }
}

TEST(Sentry, OfSeveralItTakesAPawnAndOfThoseTheNearest) {
  const std::string level =
      "sentries { name: 'eye' position: [0, 0, 5] sight_radius: 3 target_tags: 'dog' }" +
      Box({0.9, 0, 1.9}, {1.1, 1, 2.1}, "tag: 'dog'") +
      "pawns { name: 'far' position: [0, 0, -1] } pawns { name: 'near' position: [-1, 0, 1] }";
  EXPECT_EQ(Guarded(level, Standing()).ticks[0].target, "near");
}

TEST(Sentry, ItsOwnBodyHidesNothing) {
  const std::string housing = Box({-0.5, 0, 4.5}, {0.5, 3, 5.5}, "name: 'housing'");
  EXPECT_THAT(Guarded(Guard() + housing, Until(kSighted)).Ticks(EventType::kSentryArming),
              IsEmpty());
  EXPECT_THAT(
      Guarded(Guard("body: 'housing'") + housing, Until(kSighted)).Ticks(EventType::kSentryArming),
      ElementsAre(kSighted));
}

TEST(Sentry, EveryTransitionHappensAndIsInTheDocs) {
  std::set<std::string> changes;
  Guarded(Guard(), Until(kSighted + 9).Submit(Leave{0}).Wait({})).AddChanges(changes);
  Guarded(Guard(), Until(kAttacks).Submit(AimSentry{"eye", 0}).Wait({})).AddChanges(changes);
  EXPECT_EQ(changes, ChangesIn(kSentryTransitions));
  ExpectDiagramIs("docs/agents.md", kSentryTransitions);
}

TEST(Transitions, OneThatATableLacksBreaksTheSeventhInvariant) {
  TransitionCheck check;
  SentryMode mode = SentryMode::kSearching;
  check.Change(kSentryTransitions, "eye", mode, SentryMode::kAttacking);
  check.Change(kSentryTransitions, "eye", mode, SentryMode::kSearching);
  EXPECT_THAT(check.violations(),
              ElementsAre(Mentions("invariant 7, eye", "from searching to attacking")));
}

}  // namespace
}  // namespace playspace::test
