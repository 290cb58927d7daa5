#include <numeric>

#include "support/items.h"

namespace playspace::test {
namespace {

TEST(Costs, ShareOutTheWholeTickAndChangeNoHash) {
  const Scene scene = MakeScene(Floor() + Thing("ball", "sphere: 0.1", {1, 1, 1}));
  const Script player = Standing().Stick(0, 1, Seconds(0.5));
  World world(scene);
  std::int64_t now = 0;
  std::optional<std::int64_t> tick_start;
  world.MeasureCosts([&] {
    now += 1000 + now % 7;
    if (!tick_start) tick_start = now;
    return now;
  });
  EXPECT_THAT(world.Costs(), testing::IsEmpty());
  std::vector<std::uint64_t> hashes;
  ASSERT_TRUE(Replay(player.inputs(), world, [&] {
    std::int64_t sum = 0;
    for (const SystemCost& cost : world.Costs()) sum += cost.last_ns;
    EXPECT_EQ(sum, now - tick_start.value_or(0));
    tick_start.reset();
    hashes.push_back(world.Hash());
  }));
  EXPECT_EQ(hashes, Play(scene, player.inputs()).hashes);
  // The player walks and the ball falls.
  const auto charged = testing::Gt(0);
  for (const char* system : {"pawn", "items", "bodies"})
    EXPECT_THAT(world.Costs(),
                testing::Contains(testing::FieldsAre(system, charged, charged, charged)));

  world.MeasureCosts({});
  EXPECT_GT(world.AdvanceTo(Seconds(0.6).ns), 0);
  EXPECT_FALSE(tick_start) << "the clock was read after it was taken away";
  EXPECT_THAT(world.Costs(), testing::IsEmpty());
}

TEST(Costs, KeepTheMeanAndTheWorstWhateverTheClockDoes) {
  World world(MakeScene(Floor()));
  std::int64_t now = 0;
  std::int64_t step = 0;
  world.MeasureCosts([&] { return now += step; });
  std::map<std::string_view, std::vector<std::int64_t>> ticks;
  for (const int tick_step : {100, 500, -70}) {
    step = tick_step;
    ASSERT_TRUE(world.Tick(Seconds(0.1).ns + Seconds(0.02).ns * (world.tick() + 1)));
    for (const SystemCost& cost : world.Costs()) ticks[cost.system].push_back(cost.last_ns);
  }
  ASSERT_THAT(ticks["level"], testing::Contains(testing::Gt(0)));
  for (const SystemCost& cost : world.Costs()) {
    SCOPED_TRACE(std::string(cost.system));
    const std::vector<std::int64_t>& own = ticks[cost.system];
    EXPECT_EQ(cost.last_ns, 0) << "a clock that runs backward costs nothing";
    EXPECT_EQ(cost.mean_ns, std::reduce(own.begin(), own.end()) / std::ssize(own));
    EXPECT_EQ(cost.worst_ns, *std::max_element(own.begin(), own.end()));
  }
}

}  // namespace
}  // namespace playspace::test
