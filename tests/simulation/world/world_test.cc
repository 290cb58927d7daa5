#include <cfenv>
#include <thread>

#include "simulation/input/input_fields.h"
#include "simulation/reflect/flat.h"
#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

Script Busy() {
  Script player = Script(72).Stand(1.7).Look(33, 10, Seconds(0.3)).Stick(0.3, 1, Seconds(0.7));
  player.Submit(AddActor{"a", {}, {{0, 0.5, -4}}})
      .Submit(SetSetting{"pawn.walk_speed", 3})
      .Press(kRight, kPrimary);
  player.Stick(0, 1, Seconds(0.5))
      .Submit(RemoveActor{"a"})
      .Submit(AddActor{"b", {.kind = Shape::Kind::kRamp}, {{1, 0, -4}}});
  return player.Submit(MoveActor{"floor", {{0, -0.6, 0}}})
      .Submit(SetGravity{{1, -9, 0}})
      .Stick(1, 0, Seconds(0.5));
}

const std::string kRoom = Floor() + Slope(20);

TEST(World, ASnapshotAtAnyMomentContinuesInAFreshWorld) {
  ExpectRewindsExactly(MakeScene(kRoom), Busy().inputs(), 1);
}

TEST(World, ASnapshotRewindsAWorldThatHasGoneOn) {
  const Script player = Busy();
  const std::span<const Input> inputs = player.inputs();
  World world(MakeScene(kRoom));
  ASSERT_TRUE(Replay(inputs.first(160), world));
  const Snapshot early = world.TakeSnapshot();
  ASSERT_TRUE(Replay(inputs.subspan(160), world));
  const std::uint64_t end = world.Hash();

  ASSERT_TRUE(world.Restore(early));
  EXPECT_TRUE(world.ActorPose("a"));
  EXPECT_FALSE(world.ActorPose("b"));
  EXPECT_EQ(world.ActorPose("floor")->position.y, -0.5);
  ASSERT_TRUE(Replay(inputs.subspan(160), world));
  EXPECT_EQ(world.Hash(), end);
  EXPECT_THAT(ErrorOf(World(MakeScene(Floor())).Restore(early)),
              Mentions("the snapshot is of scene"));
}

TEST(World, ADiffNamesTheFieldsWithBothValues) {
  World first(MakeScene(Floor()));
  World second(MakeScene(Floor()));
  ASSERT_TRUE(Replay(Standing().Wait({}).inputs(), first));
  ASSERT_TRUE(Replay(Standing().Submit(SetSpeedScale{0, 0.5}).Wait({}).inputs(), second));
  EXPECT_THAT(Diff(first.TakeSnapshot(), second.TakeSnapshot()),
              testing::ElementsAre(testing::FieldsAre("pawns[0].speed_scale", "1", "0.5")));
  EXPECT_NE(first.Hash(), second.Hash());
}

TEST(World, WhatARunNeverTouchesIsNotInItsHash) {
  const Script player = Standing().Stick(0, 1, Seconds(1));
  EXPECT_EQ(Play(Floor(), player).hashes,
            Play(Floor() + WallAt(9), player, {"pawn.thrust=9"}).hashes);
}

TEST(World, HowTheHostBatchesItsCallsChangesNothing) {
  const Script player = Script(72).Stand(1.7).Look(40, 0, Seconds(1)).Stick(0, 1, Seconds(1));
  World batched(MakeScene(kRoom));
  for (const Input& input : player.inputs()) {
    if (const auto* frame = std::get_if<Frame>(&input)) batched.Push(*frame);
  }
  ASSERT_TRUE(batched.Submit(std::get<Command>(player.inputs()[0])));
  EXPECT_EQ(batched.AdvanceTo(Seconds(2).ns), 181);
  EXPECT_EQ(batched.Hash(), Play(kRoom, player).hashes.back());
  EXPECT_EQ(batched.events().back().type, EventType::kFootstep);
}

TEST(World, TheHostsRoundingModeChangesNothingAndIsLeftAsItWas) {
  const Script player = Busy();
  const std::string text =
      kRoom + "actors { box: [0.3, 0.7, 0.1] rotation: [10, 20, 30] scale: 0.7 }";
  const std::vector<std::uint64_t> expected = Play(text, player).hashes;
  std::fesetround(FE_UPWARD);
  const std::vector<std::uint64_t> upward = Play(text, player).hashes;
  volatile double third = 1;
  third = third / 3;
  std::fesetround(FE_TONEAREST);
  EXPECT_EQ(upward, expected);
  EXPECT_GT(third, 1.0 / 3);
}

TEST(World, WorldsOnSeparateThreadsShareAScene) {
  const Scene scene = MakeScene(kRoom);
  const Script player = Busy();
  std::array<std::vector<std::uint64_t>, 4> hashes;
  std::vector<std::thread> threads;
  for (auto& result : hashes)
    threads.emplace_back([&] { result = Play(scene, player.inputs()).hashes; });
  for (std::thread& thread : threads) thread.join();
  EXPECT_THAT(hashes, testing::Each(Play(scene, player.inputs()).hashes));
}

TEST(Commands, AMalformedOneIsAnErrorAtOnce) {
  World world(MakeScene(Floor()));
  EXPECT_THAT(ErrorOf(world.Submit(AddActor{"x", {.size = {1, 0, 1}}})),
              Mentions("AddActor", "size"));
  EXPECT_THAT(ErrorOf(world.Submit(AddActor{"x", {Shape::Kind::kMesh, {}, {{}}, {0, 0, 1}}})),
              Mentions("index 1"));
  EXPECT_THAT(ErrorOf(world.Submit(MoveActor{"floor", {{NAN, 0, 0}}})),
              Mentions("position", "nan"));
  EXPECT_THAT(ErrorOf(world.Submit(MoveActor{"floor", {{}, {0, 0, 0, 0}}})), Mentions("rotation"));
  EXPECT_THAT(ErrorOf(world.Submit(SetSetting{"pawn.walkspeed", 1})),
              Mentions("did you mean \"pawn.walk_speed\"?"));
  EXPECT_THAT(ErrorOf(world.Submit(SetSetting{"pawn.radius", 0})), Mentions("from 0.05 to 1"));
}

TEST(Commands, OneThatDoesNotFitTheStateIsRefusedWithAnEvent) {
  Script player = Standing()
                      .Submit(RemoveActor{"flor"})
                      .Submit(AddActor{"floor"})
                      .Submit(Impulse{3})
                      .Submit(Join{0});
  std::vector<std::string> reasons;
  for (const Event& event : Play(Floor(), player.Wait({})).Events(EventType::kCommandRefused))
    reasons.push_back(event.detail);
  EXPECT_THAT(reasons, testing::ElementsAre(
                           Mentions("did you mean \"floor\"?"), Mentions("already an actor"),
                           Mentions("has not joined"), Mentions("already joined")));
}

TEST(Commands, AnActorInAFreedSlotIsNotTheOldOne) {
  Script player;
  player.Submit(AddActor{"raft", {}, {{0, -0.5, 0}}}).Stand(1.7);
  player.Submit(RemoveActor{"raft"})
      .Submit(AddActor{"other", {}, {{5, 0, 0}}})
      .Submit(MoveActor{"other", {{6, 0, 0}}})
      .Wait({});
  EXPECT_THAT(Play("", player).End().feet, Near({0, 0, 0}));
}

TEST(Commands, AWiderBodyIsPushedOutOfTheWall) {
  const auto run =
      Play(Floor() + WallAt(-0.2), Standing().Submit(SetSetting{"pawn.radius", 0.4}).Wait({}));
  EXPECT_THAT(run.End().feet, Near({0, 0, 0.2}));
}

}  // namespace
}  // namespace playspace::test
