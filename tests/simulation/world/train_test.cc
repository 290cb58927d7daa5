// The law: on a deck or in a lift at a steady velocity, all is the same as on land.
#include "support/train.h"

#include "harness/cases/case_file.h"
#include "io/scene/load_scene.h"
#include "support/files.h"
#include "support/items.h"
#include "support/random_play.h"

namespace playspace::test {
namespace {

Vector3 RandomVelocity(Random& random) {
  const Vec3 way(random.Between(-1, 1), random.Between(-1, 1), random.Between(-1, 1));
  return ToPublic(way.normalized() * random.Between(1, 30));
}

TEST(OnATrain, EveryCaseInReplaysPlaysAsOnLand) {
  for (const Path& folder : Must(FindCases(SourcePath("replays")))) {
    const Case played = Must(LoadCase(folder));
    const SceneDescription scene = Must(LoadScene(played.scene, played.options)).description;
    const std::vector<Input> inputs = InputsOf(played.input);
    for (const Vector3& velocity : {Vector3{24, 0, -18}, Vector3{0, 30, 0}, Vector3{-2, -6, 1}})
      EXPECT_EQ(DifferenceOnATrain(scene, inputs, velocity), "")
          << folder.filename() << " at " << velocity.y;
  }
}

TEST(OnATrain, ARandomPlayerInARandomRoomFaresAsOnLand) {
  for (int seed = 0; seed < Seeds(12); ++seed) {
    Random random(seed);
    const SceneDescription scene = Described(
        RandomRoom(random, seed % 2 == 1), {seed % 3 == 0 ? "gravity=0,0,0" : "pawn.teleport=true",
                                            seed % 4 == 0 ? "tick_rate=45" : "tick_rate=90"});
    std::vector<Input> inputs = RandomPlayer(random, 10);
    EXPECT_EQ(DifferenceOnATrain(scene, inputs, RandomVelocity(random)), "") << "seed " << seed;
  }
}

}  // namespace
}  // namespace playspace::test
