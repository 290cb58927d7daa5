#include "heap_count.h"
#include "simulation/collision/dynamic_tree.h"
#include "simulation/math/random.h"
#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

TEST(Allocations, AreCountedInTheLibraryAndInBullet) {
  const Scene scene = MakeScene(Floor());
  const std::int64_t before = HeapAllocations();
  World world(scene);
  EXPECT_GT(HeapAllocations(), before);

  // The tree's node for a second box is all that it needs, and that is Bullet's.
  DynamicTree tree;
  tree.Set(1, {Vec3::Zero(), Vec3::Ones()});
  const std::int64_t with_one = HeapAllocations();
  tree.Set(0, {Vec3::Zero(), Vec3::Ones()});
  EXPECT_GT(HeapAllocations(), with_one);
}

TEST(Allocations, AreNoneAsThingsComeAndGoInATree) {
  constexpr std::uint32_t kThings = 20;
  DynamicTree tree;
  std::array<Bounds, kThings> boxes;
  std::vector<std::uint32_t> found(kThings);
  const Bounds everywhere = Bounds{Vec3::Zero(), Vec3::Zero()}.Grown(100);
  for (std::uint32_t i = 0; i < kThings; ++i) tree.Set(i, everywhere);
  for (std::uint32_t i = 0; i < kThings; ++i) tree.Remove(i);
  Random random(1);
  for (int step = 0; step < 2000; ++step) {
    const auto thing = static_cast<std::uint32_t>(random.Below(kThings));
    const Vec3 place(step % 7, step % 11, step % 13);
    // It fills up and runs empty by turns.
    boxes[thing] = step / 200 % 2 == 0 && step % 4 != 0 ? Bounds{place, place} : Bounds{};
    const std::int64_t before = HeapAllocations();
    boxes[thing].Empty() ? tree.Remove(thing) : tree.Set(thing, boxes[thing]);
    ASSERT_EQ(HeapAllocations(), before);

    Bounds all;
    std::vector<std::uint32_t> there;
    for (std::uint32_t i = 0; i < kThings; ++i) {
      if (boxes[i].Empty()) continue;
      all.Add(boxes[i]);
      there.push_back(i);
    }
    found.clear();
    tree.Find(everywhere, found);
    std::sort(found.begin(), found.end());
    ASSERT_EQ(found, there);
    ASSERT_TRUE(tree.bounds().min == all.min && tree.bounds().max == all.max);
  }
}

TEST(Allocations, AreSeenInAWarmTickThatRefusesACommand) {
  const Scratch scratch;
  ASSERT_TRUE(Standing()
                  .Wait(Seconds(0.1))
                  .Submit(RemoveActor{"what is not there"})
                  .Wait(Seconds(0.1))
                  .Save(scratch / "in.psrec"));
  const Benchmark bench =
      Must(BenchRecording(scratch.Write("floor.txtpb", Floor()), scratch / "in.psrec",
                          {.passes = 3, .allocations = HeapAllocations}));
  EXPECT_THAT(bench.allocations, testing::Optional(testing::Gt(0)));
}

TEST(Allocations, AreNoneInAnyCaseAfterTheWarmUp) {
  for (const Path& folder : Must(FindCases(SourcePath("replays")))) {
    const Benchmark bench = Must(BenchCase(folder, {.passes = 3, .allocations = HeapAllocations}));
    EXPECT_THAT(bench.warm_up_allocations, testing::Optional(testing::Gt(0))) << folder;
    EXPECT_THAT(bench.allocations, testing::Optional(0)) << folder;
  }
}

}  // namespace
}  // namespace playspace::test
