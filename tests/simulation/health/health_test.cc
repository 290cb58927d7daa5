#include "support/items.h"
#include "support/watch.h"

namespace playspace::test {
namespace {

TEST(Health, HealingStopsAtFullAndDoesNotRaiseTheDead) {
  Script player = Standing().Submit(Hurt{0, 30}).Wait({}).Submit(Hurt{0, -50}).Wait({});
  const auto run =
      Play(Floor(), player.Submit(Hurt{0, 500}).Wait({}).Submit(Hurt{0, -50}).Wait({}));
  std::vector<double> health;
  for (const PlayerView& tick : run.ticks) health.push_back(tick.health);
  EXPECT_THAT(health, testing::ElementsAre(100, 70, 100, 0, 0));
  EXPECT_EQ(run.Count(EventType::kDied), 1);
}

TEST(Health, TheDeadLookAboutButGoNowhereAndThenRespawn) {
  Script player =
      Standing().Stick(0, 1, Seconds(1)).Wait({}).Submit(Hurt{0, 100}).HoldStick(kLeft, 0, 1);
  player.Press(kRight, kPrimary)
      .SnapTurn(kLeft)
      .Duck(1.2, Seconds(0.5))
      .HoldStick(kLeft, 0, 0)
      .Wait(Seconds(1));
  const auto run = Play(Floor() + "health { respawn_time: 1 }", player);
  const std::int64_t died = run.Events(EventType::kDied).at(0).tick;
  EXPECT_THAT(run.ticks[died + 89].head.position, Near({0, 1.2, -2}));
  EXPECT_EQ(run.Count(EventType::kJumped) + run.Count(EventType::kTurned), 0);
  EXPECT_THAT(run.ticks[died + 90].feet, Near({0, 0, 0}));
  EXPECT_EQ(run.ticks[died + 90].health, 100);
}

TEST(Health, DyingOpensTheHands) {
  Script player = Standing()
                      .MoveHand(kRight, {0, 1, -0.4}, Seconds(0.1))
                      .Grip(kRight, 1)
                      .Submit(GiveItem{0, kRight, "cup"})
                      .Wait(Seconds(0.2));
  const ItemRun run(Floor() + Thing("cup", "box: [0.1, 0.1, 0.1]", {3, 0.05, 0}),
                    player.Submit(Hurt{0, 100}).Wait(Seconds(1)));
  EXPECT_EQ(run.Count(EventType::kItemDropped), 1);
  EXPECT_NEAR(run.Position("cup").y, 0.05, 0.01);
}

TEST(Health, WhoeverJoinsAgainIsUnhurt) {
  Script player = Standing().Submit(Hurt{0, 30}).Submit(Leave{0}).Submit(Join{0, Profile{}});
  EXPECT_EQ(Play(Floor(), player.Wait({})).End().health, 100);
}

}  // namespace
}  // namespace playspace::test
