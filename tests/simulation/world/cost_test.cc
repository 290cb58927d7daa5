#include "support/items.h"

namespace playspace::test {
namespace {

TEST(Costs, ShareOutTheWholeTickAndChangeNoHash) {
  const Scene scene = MakeScene(Floor() + Thing("ball", "sphere: 0.1", {1, 1, 1}));
  const Script player = Standing().Stick(0, 1, Seconds(0.5));
  World world(scene);
  // Every reading takes a microsecond, and the first of a tick ends nothing.
  std::int64_t readings = 0;
  world.MeasureCosts([&] { return 1000 * ++readings; });
  EXPECT_THAT(world.Costs(), testing::IsEmpty());
  std::vector<std::uint64_t> hashes;
  std::int64_t readings_before = 0;
  ASSERT_TRUE(Replay(player.inputs(), world, [&] {
    std::int64_t sum = 0;
    for (const SystemCost& cost : world.Costs()) sum += cost.last_ns;
    EXPECT_EQ(sum, 1000 * (readings - readings_before - 1));
    readings_before = readings;
    hashes.push_back(world.Hash());
  }));
  EXPECT_EQ(hashes, Play(scene, player.inputs()).hashes);
  EXPECT_THAT(world.Costs(), testing::Contains(testing::FieldsAre("bodies", 1000, 1000, 1000)));

  world.MeasureCosts({});
  EXPECT_GT(world.AdvanceTo(Seconds(0.6).ns), 0);
  EXPECT_EQ(readings, readings_before);
  EXPECT_THAT(world.Costs(), testing::IsEmpty());
}

TEST(Costs, KeepTheMeanAndTheWorstWhateverTheClockDoes) {
  World world(MakeScene(Floor()));
  std::int64_t now = 0;
  std::int64_t step = 0;
  world.MeasureCosts([&] { return now += step; });
  for (const int tick_step : {100, 500, -70}) {
    step = tick_step;
    ASSERT_TRUE(world.Tick(Seconds(0.1).ns + Seconds(0.02).ns * (world.tick() + 1)));
  }
  EXPECT_THAT(world.Costs(), testing::Contains(testing::FieldsAre("level", 0, 200, 500)));
}

}  // namespace
}  // namespace playspace::test
