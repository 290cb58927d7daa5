#include "support/play.h"

namespace playspace::test {
namespace {

const std::string kChair = Box({1.7, 0, -0.3}, {2.3, 0.5, 0.3}, "name: 'chair'") +
                           "seats { name: 'chair' position: [2, 0, 0] heading: 90 }";

Script Seated() {
  return Standing().Look(30, 0, Seconds(0.1)).Submit(Sit{0, "chair"}).Look(30, 0, Seconds(0.1));
}

TEST(Seat, PutsTheEyesInPlaceAndFixesTheBody) {
  const auto run = Play(Floor() + kChair, Seated()
                                              .Stick(0, 1, Seconds(1))
                                              .Press(kRight, kPrimary)
                                              .Submit(Impulse{0, {0, 5, 0}})
                                              .Wait(Seconds(0.5)));
  EXPECT_EQ(run.End().mode, Mode::kSeated);
  EXPECT_THAT(run.End().head.position, Near({2, 1.2, 0}));
  EXPECT_THAT(Forward(run.End().head), Near({-1, 0, 0}));
  EXPECT_THAT(run, AtRestFrom(0.2));
  EXPECT_EQ(run.Count(EventType::kCommandRefused), 1);
}

TEST(Seat, LimitsTheLeanAndTheTurn) {
  Script player =
      Seated().LeanForward(0.3, Seconds(0.5)).LeanForward(0.7, Seconds(1)).Wait(Seconds(1));
  for (int i = 0; i < 4; ++i) player.SnapTurn(kRight);
  const auto run = Play(Floor() + kChair, player);
  EXPECT_THAT(run.At(0.7).head.position, Near({1.7, 1.2, 0}));
  EXPECT_THAT(run.End().head.position, Near({1.6, 1.2, 0}));
  EXPECT_THAT(run.End().feet, Near({2, 0, 0}));
  EXPECT_THAT(Forward(run.End().head), Near({0, 0, -1}));
}

TEST(Seat, TheHeadStillStopsAtAWall) {
  const auto run = Play(Floor() + kChair + Box({1.7, 0, -2}, {1.6, 3, 2}),
                        Seated().LeanForward(0.39, Seconds(1)));
  EXPECT_THAT(run.End().head.position, Near({1.7 + kHeadRadius, 1.2, 0}));
}

TEST(Seat, MovesAndRollsWithItsActor) {
  const std::string ship =
      "actors { name: 'ship' box: [1, 0.2, 1] position: [0, 5, 0] path { keys { time: 1 } keys { "
      "time: 2 position: [4, 5, 0] "
      "rotation: [0, 0, 90] } repeat: ONCE } } seats { name: 'chair' actor: 'ship' }";
  const auto run = Play(Floor() + ship, Seated().Wait(Seconds(2)));
  EXPECT_THAT(run.End().head.position, Near({4 - 1.2, 5, 0}));
  EXPECT_THAT(run.End().up, Near({-1, 0, 0}));
}

TEST(Seat, LeavingFindsAFreeSpotOnThisSideOfAnyWall) {
  const std::string wall_in_front = Box({1.6, 0, -9}, {1.59, 3, 9});
  for (const Command& leave : {Command(LeaveSeat{0}), Command(Teleport{0, {2, 0, 0.5}})}) {
    const auto run =
        Play(Floor() + kChair + wall_in_front, Seated().Submit(leave).Wait(Seconds(0.5)));
    EXPECT_EQ(run.End().mode, Mode::kWalking);
    EXPECT_NEAR(run.End().head.position.y, 1.7, 1e-5);
    EXPECT_GT(run.End().feet.x, 1.6);
    EXPECT_THAT(run.End().feet, Near({2, 0, 0}, 0.8));
  }
}

TEST(Seat, TakesOnePlayerAndEndsWithItsActor) {
  const std::string bench = Box({1, 0, 0}, {2, 0.5, 1}, "name: 'bench'") +
                            "seats { name: 'chair' actor: 'bench' position: [0, -0.25, 0] }";
  Script second =
      Script(90, 1).Stand(1.6).Wait(Seconds(0.3)).Submit(Sit{1, "chair"}).Wait(Seconds(0.1));
  const auto run = Play(
      Floor() + bench,
      Seated().Wait(Seconds(0.3)).Submit(RemoveActor{"bench"}).Wait(Seconds(0.2)).With(second));
  EXPECT_EQ(run.Events(EventType::kCommandRefused).at(0).detail,
            "Sit: the seat \"chair\" is taken");
  EXPECT_EQ(run.Count(EventType::kStood), 1);
  EXPECT_THAT(run.End().feet, Near({1.5, 0, 0.5}));
}

TEST(Seat, CanBeGivenBeforeThePlayerIsReady) {
  const auto run =
      Play(Floor() + kChair, Script().Submit(Join{0}).Submit(Sit{0, "chair"}).Wait(Seconds(1.5)));
  EXPECT_THAT(run, Never(Mode::kWalking));
  EXPECT_THAT(run.End().head.position, Near({2, 1.2, 0}));
}

}  // namespace
}  // namespace playspace::test
