#include "simulation/world/internals.h"
#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

// Plays a script, damages the state as a faulty tick would have, and returns what the check says.
std::string Complaints(const std::function<void(PawnState&)>& damage) {
  World world(MakeScene(Floor() + WallAt(-1)));
  EXPECT_TRUE(Replay(Standing().Wait(Seconds(0.1)).inputs(), world));
  EXPECT_THAT(world.CheckInvariants(), testing::IsEmpty());
  damage(const_cast<PawnState&>(Internals::Of(world).state().pawns[0]));
  return testing::PrintToString(world.CheckInvariants());
}

TEST(Invariants, EachKindOfDamageIsCaught) {
  EXPECT_THAT(Complaints([](PawnState& pawn) { pawn.velocity.y() = NAN; }),
              Mentions("invariant 1", "velocity.y"));
  EXPECT_THAT(Complaints([](PawnState& pawn) { pawn.rig.root.rotation.w() = 2; }),
              Mentions("invariant 1", "length"));
  EXPECT_THAT(Complaints([](PawnState& pawn) { pawn.body.feet.y() = -0.006; }),
              Mentions("invariant 2", "6 mm"));
  EXPECT_THAT(Complaints([](PawnState& pawn) { pawn.head.local.position.z() = -0.95; }),
              Mentions("invariant 3", "50 mm"));
  EXPECT_THAT(Complaints([](PawnState& pawn) { pawn.head.local.position.z() = -2; }),
              Mentions("invariant 3", "far side"));
  EXPECT_THAT(Complaints([](PawnState& pawn) { pawn.rig.root.position.x() = 0.001; }),
              Mentions("invariant 4"));
  EXPECT_THAT(Complaints([](PawnState& pawn) { pawn.mode = Mode::kFloating; }),
              Mentions("invariant 7"));
}

TEST(Invariants, ATurnThatMovesTheFeetIsCaught) {
  World world(MakeScene(Floor()));
  ASSERT_TRUE(Replay(Standing().HoldStick(kRight, 1, 0).Wait({}).inputs(), world));
  const_cast<PawnState&>(Internals::Of(world).state().pawns[0]).body.feet.x() = 0.01;
  EXPECT_THAT(world.CheckInvariants(), testing::ElementsAre(Mentions("invariant 5")));
}

TEST(Invariants, ShakingIsCaught) {
  World world(MakeScene(Floor()));
  std::vector<std::string> broken;
  ASSERT_TRUE(Replay(Standing().Wait(Seconds(0.2)).inputs(), world, [&] {
    const_cast<PawnState&>(Internals::Of(world).state().pawns[0]).body.feet.x() =
        world.tick() % 2 == 0 ? 0.001 : -0.001;
    broken = world.CheckInvariants();
  }));
  EXPECT_THAT(broken, testing::ElementsAre(Mentions("invariant 6")));
}

}  // namespace
}  // namespace playspace::test
