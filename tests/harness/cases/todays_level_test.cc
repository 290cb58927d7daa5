#include "support/files.h"
#include "support/items.h"

namespace playspace::test {
namespace {

// As an engine builds it: meshes that are no files, under names that no file may have.
Scene EngineLevel(double wall_z) {
  const NamedMesh floor{"Level/Floor:0", {{{-9, 0, 9}, {9, 0, 9}, {0.1, 0, -19}}, {0, 1, 2}}};
  const NamedMesh rock{"level/floor:0",
                       {{{0, 0, 0}, {0.1, 0, 0}, {0, 0.1, 0}, {0, 0, 0.1}}, {0, 1, 2}}};
  return Must(Scene::Build("actors { mesh: 'Level/Floor:0' } spawns {}" +
                               WallAt(wall_z, "name: 'wall'") +
                               Thing("rock", "mesh: 'level/floor:0'", {2, 1, 0}),
                           {floor, rock}, {.settings = {"pawn.walk_speed=3"}}));
}

class TodaysLevel : public testing::Test {
 protected:
  void SetUp() override {
    World world(EngineLevel(-3));
    world.KeepFlight();
    ASSERT_TRUE(Replay(Standing().Stick(0, 1, Seconds(2)).inputs(), world));
    Must(SaveFlight(world.TakeFlight(), scratch_ / "case"));
  }

  Exit VerifyWithTheWallAt(double z, const std::string& more = "") const {
    EXPECT_TRUE(ExportScene(EngineLevel(z), scratch_ / "today"));
    return RunProgram("playspace", "verify case --scene today/scene.txtpb " + more,
                      scratch_.path());
  }

  Scratch scratch_;
};

TEST_F(TodaysLevel, IsExportedAsTheSameScene) {
  ASSERT_TRUE(ExportScene(EngineLevel(-3), scratch_ / "today"));
  EXPECT_EQ(Must(Scene::Load(scratch_ / "today/scene.txtpb")).hash(), EngineLevel(-3).hash());
}

TEST_F(TodaysLevel, PassesACaseUntilAWallMoves) {
  EXPECT_THAT(VerifyWithTheWallAt(-3), testing::FieldsAre(0, Mentions("1 ok")));
  EXPECT_THAT(VerifyWithTheWallAt(-2), testing::FieldsAre(1, Mentions("first differs", "wall")));
  EXPECT_EQ(RunProgram("playspace", "verify case", scratch_.path()).status, 0);
}

TEST_F(TodaysLevel, IsWhatABlessedBaselineThenHolds) {
  EXPECT_EQ(VerifyWithTheWallAt(-2, "--bless").status, 0);
  EXPECT_EQ(VerifyWithTheWallAt(-2).status, 0);
}

TEST_F(TodaysLevel, ThatIsMissingIsBadInput) {
  EXPECT_THAT(RunProgram("playspace", "verify case --scene none.txtpb", scratch_.path()),
              testing::FieldsAre(2, Mentions("none.txtpb")));
}

TEST(ExportScene, KeepsEveryCaseOfTheProjectTheSameScene) {
  const Scratch scratch;
  for (const Path& folder : Must(FindCases(SourcePath("replays")))) {
    const Scene scene = Must(Scene::Load(folder / "scene.txtpb"));
    ASSERT_EQ(ErrorOf(ExportScene(scene, scratch.path() / folder.filename())), "no error");
    EXPECT_EQ(Must(Scene::Load(scratch.path() / folder.filename() / "scene.txtpb")).hash(),
              scene.hash())
        << folder;
  }
}

}  // namespace
}  // namespace playspace::test
