#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

Script WithHeadAt(float y) {
  return Script().Edit([y](Frame& frame) { frame.head.position = {0.01F, y, 0}; });
}

Script Choosing(MenuKey key, double value) { return Standing().Submit(MenuChoice{0, key, value}); }

TEST(Players, SixteenJoinOnOneSpawnAndPassThroughEachOther) {
  Script all = Standing().Stick(0, 1, Seconds(1));
  for (int id = 1; id < kMaxPlayers; ++id)
    all.With(Script(60 + id, id)
                 .Sleep(Seconds(0.01 * id))
                 .Stand(1.6)
                 .Wait(Seconds(0.1))
                 .Step({0.1 * id, 0, 0}, Seconds(0.5)));
  const Scene scene = MakeScene(Floor());
  EXPECT_THAT(Play(scene, all.inputs(), 0).End().feet, Near({0, 0, -2}));
  EXPECT_THAT(Play(scene, all.inputs(), 15).End().feet, Near({1.5, 0, 0}, 0.04));
  EXPECT_EQ(ErrorOf(World(scene).Submit(Join{16})),
            "Join: the player must be from 0 to 15, not 16");
}

TEST(Players, TakeSpawnsInTurnOrByName) {
  World world(MakeScene(
      Floor() + "spawns { position: [1, 0, 0] } spawns { name: 'east' position: [2, 0, 0] }"));
  for (const Join& join : {Join{0}, Join{1}, Join{2}, Join{4, {}, "east"}})
    ASSERT_TRUE(world.Submit(join));
  world.AdvanceTo(0);
  std::vector<double> places;
  for (const int id : world.Players()) places.push_back(world.Player(id)->feet.x);
  EXPECT_THAT(places, testing::ElementsAre(1, 2, 1, 2));
  EXPECT_THAT(ErrorOf(world.Submit(Join{5, {}, "eats"})), Mentions("did you mean \"east\"?"));
}

TEST(Players, OneWhoLeavesIsGoneUntilTheyJoinAgain) {
  const auto run = Play(
      Floor(), Standing().Stick(0, 1, Seconds(1)).Submit(Leave{0}).Wait(Seconds(0.1)).Stand(1.7));
  EXPECT_EQ(run.ticks.size(), 92U);
  EXPECT_EQ(run.Count(EventType::kInputDropped), 9);
  EXPECT_THAT(run.End().feet, Near({0, 0, 0}));
  EXPECT_EQ(run.End().pawn, "player0");
}

TEST(Players, PossessingAnotherPawnLeavesTheOldOneWaiting) {
  Script player = Standing()
                      .Step({1, 0, 0}, Seconds(1))
                      .Submit(Possess{0, "robot"})
                      .Wait({})
                      .Stick(0, 1, Seconds(1));
  player.Submit(Possess{0, "player0"})
      .Wait({})
      .Submit(Possess{0, "player1"})
      .Submit(Possess{0, "robto"})
      .Wait({});
  const auto run = Play(Floor() + "pawns { name: 'robot' position: [9, 0, 9] heading: 90 }",
                        player.With(Script(90, 1).Stand(1.6)));
  EXPECT_THAT(run.At(2 + kTick).feet, Near({7, 0, 9}));
  EXPECT_THAT(run.End().head.position, Near({1, 1.7, 0}));
  EXPECT_EQ(run.Events(EventType::kCommandRefused).at(0).detail,
            "Possess: player 1 has \"player1\"");
  EXPECT_THAT(run.Events(EventType::kCommandRefused).at(1).detail,
              Mentions("did you mean \"robot\"?"));
}

TEST(Players, APawnWaitsUntilItIsTracked) {
  Script player;
  player.Submit(Join{0, Profile{}})
      .Edit([](Frame& frame) { frame.head.tracking = Tracking::kLost; })
      .Stick(0, 1, Seconds(1));
  player.Edit([](Frame& frame) { frame.head.tracking = Tracking::kTracked; }).Wait(Seconds(0.1));
  const auto run = Play(Floor() + "spawns { position: [0, 2, 0] }", player);
  EXPECT_EQ(run.At(0.9).mode, Mode::kWaiting);
  EXPECT_THAT(run.At(0.9).feet, Near({0, 2, 0}));
  EXPECT_EQ(run.End().mode, Mode::kFalling);
}

TEST(Calibration, MeasuresAStillHeadInAFloorLevelSpace) {
  const auto run = Play(Floor(), WithHeadAt(1.3F)
                                     .Duck(1.82, Seconds(1))
                                     .Wait(Seconds(0.5))
                                     .Stick(0, 1, Seconds(0.3))
                                     .Wait(Seconds(0.5)));
  EXPECT_EQ(run.At(1.7).calibration, CalibrationStep::kHoldStill);
  EXPECT_EQ(run.At(1.7).mode, Mode::kWaiting);
  EXPECT_FALSE(run.At(1.7).profile);
  EXPECT_THAT(run, RigNeverMoved());
  EXPECT_NEAR(run.End().profile->eye_height, 1.82, 1e-3);
  EXPECT_FALSE(run.End().profile->assumed);
  EXPECT_EQ(run.End().mode, Mode::kWalking);
}

TEST(Calibration, FindsTheFloorOfAnEyeLevelSpaceFromAController) {
  Script player = WithHeadAt(0.05F)
                      .Wait(Seconds(1.2))
                      .Duck(-0.8, Seconds(0.5))
                      .MoveHand(kRight, {0.2, -1.72, -0.3}, Seconds(0.5));
  player.Edit([](Frame& frame) { frame.hands[kRight].trigger = 1; })
      .Wait({})
      .Duck(0.05, Seconds(1));
  const auto run = Play(Floor(), player);
  EXPECT_EQ(run.At(1.1).calibration, CalibrationStep::kTouchFloor);
  EXPECT_EQ(run.End().profile->space, TrackingSpace::kEyeLevel);
  EXPECT_NEAR(run.End().profile->floor_height, -1.75, 1e-6);
  EXPECT_NEAR(run.End().head.position.y, 1.8, 1e-6);
}

TEST(Calibration, AssumesAHeightWhenTheFloorIsNotShown) {
  for (const Script& player : {WithHeadAt(0).Wait(Seconds(11.5)),
                               WithHeadAt(0).Wait(Seconds(1.5)).Press(kRight, kPrimary).Wait({})}) {
    const auto run = Play(Floor(), player);
    EXPECT_TRUE(run.End().profile->assumed);
    EXPECT_NEAR(run.End().head.position.y, 1.65, 1e-6);
    EXPECT_EQ(run.Count(EventType::kJumped), 0);
  }
}

TEST(Calibration, TakesAHeadThatIsNeverTrackedAtItsWord) {
  for (const float height : {1.6F, 0.05F}) {
    const auto run =
        Play(Floor(), WithHeadAt(height)
                          .Edit([](Frame& frame) { frame.head.tracking = Tracking::kInferred; })
                          .Wait(Seconds(5.5)));
    EXPECT_EQ(run.At(4.9).mode, Mode::kWaiting);
    EXPECT_EQ(run.End().mode, Mode::kWalking);
    EXPECT_NEAR(run.End().head.position.y, height > 1 ? 1.6 : 1.65, 1e-6);
    EXPECT_TRUE(run.End().profile->assumed);
    EXPECT_EQ(run.Events(EventType::kCalibrated).at(0).detail, "assumed");
  }
}

TEST(Calibration, TakesTheUsualHeightOfAPlayerWhoCannotHoldStill) {
  Script player = WithHeadAt(1.8F);
  for (int i = 0; i < 6; ++i) {
    player.Step({0.2, 0, 0}, Seconds(0.4)).Step({-0.2, 0, 0}, Seconds(0.4));
    if (i == 2) player.Duck(1, Seconds(0.5)).Duck(1.8, Seconds(0.5));
  }
  const auto run = Play(Floor(), player);
  EXPECT_NEAR(run.Events(EventType::kCalibrated).at(0).time, 5, 0.03);
  EXPECT_NEAR(run.End().profile->eye_height, 1.8, 1e-6);
  EXPECT_TRUE(run.End().profile->assumed);
}

TEST(Calibration, SittingLiftsTheViewToAStandingHeight) {
  for (const float head : {1.28F, 0.0F}) {
    const auto run = Play(Floor(), WithHeadAt(head)
                                       .Submit(Join{0})
                                       .Submit(MenuChoice{0, MenuKey::kSeated, 1})
                                       .Wait(Seconds(12)));
    EXPECT_NEAR(run.End().head.position.y, head > 0 ? 1.28 * 1.65 / 1.2 : 1.65, 1e-6);
  }
  Script known = Standing()
                     .Duck(1.15, Seconds(1))
                     .Submit(MenuChoice{0, MenuKey::kSeated, 1})
                     .Submit(MenuChoice{0, MenuKey::kCalibrate});
  const auto run = Play(Floor(), known.Wait(Seconds(1.5)));
  EXPECT_NEAR(run.End().head.position.y, 1.7, 1e-6);
  EXPECT_THAT(run, Always(Mode::kWalking));
}

TEST(Calibration, ASavedProfileIsNotAskedForAgain) {
  const Scratch scratch;
  const Profile measured =
      *Play(
           Floor(),
           WithHeadAt(1.8F).Wait(Seconds(1.5)).Submit(MenuChoice{0, MenuKey::kSpeed, 0.5}).Wait({}))
           .End()
           .profile;
  ASSERT_TRUE(SaveProfile(measured, scratch / "me.txtpb"));
  const Profile loaded = Must(LoadProfile(scratch / "me.txtpb"));
  EXPECT_EQ(loaded.eye_height, measured.eye_height);
  const auto next_level =
      Play(Floor(), WithHeadAt(1.8F).Submit(Join{0, loaded}).Wait({}).Stick(0, 1, Seconds(1)));
  EXPECT_EQ(next_level.Count(EventType::kCalibrationStep), 0);
  EXPECT_THAT(next_level.End().feet, Near({0, 0, -1}));
  EXPECT_THAT(ErrorOf(LoadProfile(scratch.Write("bad.txtpb", "eye_height: 170"))),
              Mentions("bad.txtpb", "0.2 to 3 m"));
}

TEST(Menu, EachChoiceAppliesOnTheNextTick) {
  EXPECT_NEAR(Play(Floor(), Choosing(MenuKey::kHeightOffset, 0.2).Wait({})).End().head.position.y,
              1.9, 1e-6);
  EXPECT_THAT(Play(Floor(), Choosing(MenuKey::kHeightOffset, 0.2).Wait(Seconds(1))),
              Always(Mode::kWalking));
  EXPECT_THAT(Play(Floor(), Choosing(MenuKey::kSpeed, 1.5).Stick(0, 1, Seconds(1))).End().feet,
              Near({0, 0, -3}));
  EXPECT_THAT(
      Play(Floor(),
           Choosing(MenuKey::kHandDirected, 1).PointHand(kLeft, -90, 20).Stick(0, 1, Seconds(1)))
          .End()
          .feet,
      Near({2, 0, 0}));
  EXPECT_THAT(
      Forward(Play(Floor(),
                   Choosing(MenuKey::kSmoothTurn, 1).HoldStick(kRight, -1, 0).Wait(Seconds(1.5)))
                  .End()
                  .head),
      Near({0, 0, 1}));
  const auto swapped = Play(Floor(), Choosing(MenuKey::kLeftHanded, 1)
                                         .HoldStick(kRight, 0, 1)
                                         .Wait(Seconds(1))
                                         .Press(kLeft, kPrimary));
  EXPECT_NEAR(swapped.At(1).feet.z, -2, 1e-6);
  EXPECT_EQ(swapped.Count(EventType::kJumped), 1);
}

TEST(Menu, ShowsThePlayersChoiceOrElseTheScenes) {
  World world(MakeScene(Floor(), {"pawn.smooth_turn=true"}));
  ASSERT_TRUE(Replay(Choosing(MenuKey::kSpeed, 0.5).Wait({}).inputs(), world));
  std::vector<double> values;
  for (const MenuItem& item : world.Menu(0)) values.push_back(item.value);
  EXPECT_THAT(values, testing::ElementsAre(0, 0, 0, 0, 0, 1, 0, 0.5));
  EXPECT_EQ(ErrorOf(world.Submit(MenuChoice{0, MenuKey::kSpeed, 9})),
            "MenuChoice: Speed must be from 0.25 to 2");
}

}  // namespace
}  // namespace playspace::test
