// The hash is kept up to date item by item, and has to be what hashing everything would give.
#include "harness/cases/case_file.h"
#include "simulation/world/internals.h"
#include "support/files.h"

namespace playspace::test {
namespace {

TEST(Hash, OfAWorldThatIsHashedOnEveryTickIsThatOfAFreshCopy) {
  for (const char* name : {"showcase", "rifle", "pallet-crush", "warehouse-topple"}) {
    const Case played = Must(LoadCase(SourcePath("replays") / name));
    const Scene scene = Must(Scene::Load(played.scene, played.options));
    World world(scene);
    World copy(scene);
    int mismatches = 0;
    for (const Input& input : InputsOf(played.input)) {
      ASSERT_TRUE(Feed(world, input, [&] {
        const std::uint64_t hash = world.Hash();
        if (world.tick() % 7 != 0) return;
        mismatches += copy.Restore(world.TakeSnapshot()) && copy.Hash() == hash ? 0 : 1;
      }));
    }
    EXPECT_EQ(mismatches, 0) << name;
  }
}

}  // namespace
}  // namespace playspace::test
