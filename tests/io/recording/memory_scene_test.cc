#include "support/files.h"
#include "support/items.h"

namespace playspace::test {
namespace {

// It rises by a third toward -Z, and is level with the origin there.
const NamedMesh kHillside{"Assets/Hill #1",
                          {{{-9, -3, 9}, {9, -3, 9}, {9, 3, -9}, {-9, 3, -9}}, {0, 1, 2, 0, 2, 3}}};
const NamedMesh kRock{"rock", {{{0, 0, 0}, {0.1, 0, 0}, {0, 0.1, 0}, {0, 0, 0.1}}, {0, 1, 2}}};

Scene HillScene() {
  return Must(Scene::Build("actors { name: 'hill' mesh: 'Assets/Hill #1' tag: 'grüne Wiese' }" +
                               Thing("rock", "mesh: 'rock'", {2, 1, 0}),
                           {kHillside, kRock},
                           {.spawn = Vector3{}, .settings = {"pawn.walk_speed=1.1"}}));
}

// Returns the hash of every tick.
std::vector<std::uint64_t> RecordAWalk(const Scene& scene, const Path& file) {
  const auto recorder = Must(Recorder::Create(file));
  World world(scene, recorder);
  std::vector<std::uint64_t> hashes;
  const Script player = Standing().Stick(0, 1, Seconds(2));
  EXPECT_TRUE(Replay(player.inputs(), world, [&] { hashes.push_back(world.Hash()); }));
  EXPECT_TRUE(recorder->Close());
  return hashes;
}

TEST(SceneInMemory, IsWalkedOnLikeAnyOther) {
  const Vector3 feet = Play(HillScene(), Standing().Stick(0, 1, Seconds(2)).inputs()).End().feet;
  EXPECT_LT(feet.z, -1.5);
  // The round foot touches the slope beside its lowest point.
  EXPECT_NEAR(feet.y, -feet.z / 3 + kRadius * (std::sqrt(10.0 / 9) - 1), 1e-5);
}

TEST(SceneInMemory, SaysWhatIsWrongWithAMesh) {
  const auto error = [](std::vector<NamedMesh> meshes) {
    return ErrorOf(Scene::Build("\nactors { mesh: 'rocks' }", std::move(meshes)));
  };
  EXPECT_THAT(error({kRock}), Mentions("scene:2: actors[0].mesh", "\"rocks\"", "\"rock\""));
  EXPECT_THAT(error({kRock, kRock}), Mentions("\"rock\" is given twice"));
  EXPECT_THAT(error({{"rocks"}}), Mentions("\"rocks\"", "no triangles"));
  EXPECT_THAT(error({{"rocks", {{{}}, {0, 0, 7}}}}), Mentions("\"rocks\"", "7"));
  EXPECT_THAT(error({{"rocks", {{{NAN, 0, 0}}, {0, 0, 0}}}}), Mentions("\"rocks\"", "vertex 0"));
}

TEST(CarriedScene, LetsARecordingReplayByItself) {
  const Scratch scratch;
  const Path file = scratch / "a.psrec";
  const std::vector<std::uint64_t> live = RecordAWalk(HillScene(), file);
  const Scene carried = Must(Scene::Load(file));
  EXPECT_EQ(carried.hash(), HillScene().hash());
  EXPECT_EQ(Play(carried, InputsOf(file)).hashes, live);
  EXPECT_NE(Must(RunRecording(file, file, {{.settings = {"pawn.walk_speed=2"}}})).hash,
            live.back());

  Must(Import(file, scratch / "copy.psrec"));
  EXPECT_EQ(Must(Scene::Load(scratch / "copy.psrec")).hash(), carried.hash());
}

TEST(CarriedScene, BecomesFilesThatCanBeEditedInACase) {
  const Scratch scratch;
  const Path file = scratch / "a.psrec";
  const std::vector<std::uint64_t> live = RecordAWalk(HillScene(), file);
  EXPECT_EQ(Must(NewCase(scratch / "case", file, file)).hash, live.back());
  EXPECT_TRUE(Must(CutRecording(scratch / "cut", file, file, {1, 2})).passed());
  std::filesystem::remove(file);
  EXPECT_EQ(Must(Scene::Load(scratch / "case/scene.txtpb", {Vector3{}})).hash(),
            HillScene().hash());
  EXPECT_TRUE(Must(VerifyCase(scratch / "case")).passed());
  scratch.Write("case/scene.txtpb", Replaced(Contents(scratch / "case/scene.txtpb"),
                                             "walk_speed: 1.1", "walk_speed: 2"));
  EXPECT_FALSE(Must(VerifyCase(scratch / "case")).passed());
}

TEST(CarriedScene, HasTheMeshFilesThatItsTextNamedWithWhatCanBeClimbed) {
  const Scratch scratch;
  const Path mesh = scratch.Write("m.obj",
                                  "v -9 0 9\nv 9 0 9\nv 0 0 -9\nv 0 5 -9\n"
                                  "f 1 2 3\ng climb\nf 2 3 4\ng rest\nf 1 3 4\n");
  const Scene scene = MakeScene("actors { mesh: '" + PathText(mesh) + "' }");
  const Path file = scratch / "a.psrec";
  RecordAWalk(scene, file);
  std::filesystem::remove(mesh);
  Must(NewCase(scratch / "case", file, file));
  EXPECT_EQ(Must(Scene::Load(scratch / "case/scene.txtpb")).hash(), scene.hash());
}

TEST(CarriedScene, MayBeLargerThanAChunkIsMeantToBe) {
  const Scratch scratch;
  NamedMesh scan = kHillside;
  scan.triangles.vertices.resize(800'000, {1, 2, 3});  // 18 MiB
  const Scene scene = Must(Scene::Build("actors { mesh: 'Assets/Hill #1' } spawns {}", {scan}));
  RecordAWalk(scene, scratch / "a.psrec");
  EXPECT_EQ(Must(Scene::Load(scratch / "a.psrec")).hash(), scene.hash());
}

TEST(CarriedScene, ThatIsMissingOrDamagedIsAnErrorAndCostsNoInput) {
  const Scratch scratch;
  RecordAWalk(Must(Scene::Load(scratch.Write("s.txtpb", Floor()))), scratch / "plain.psrec");
  EXPECT_THAT(ErrorOf(Scene::Load(scratch / "plain.psrec")),
              Mentions("plain.psrec", "carries no scene"));

  RecordAWalk(HillScene(), scratch / "a.psrec");
  std::string bytes = Contents(scratch / "a.psrec");
  bytes[bytes.find("PSCHNK", bytes.find("PSCHNK") + 1) + 50] ^= 1;
  const Path damaged = scratch.Write("damaged.psrec", bytes);
  EXPECT_THAT(ErrorOf(Scene::Load(damaged)), Mentions("damaged.psrec", "no scene can be read"));
  EXPECT_EQ(Must(Import(damaged, scratch / "saved.psrec")).frames, 181);
}

TEST(CarriedScene, FromTheFirstReleaseThatHadThemStillReplays) {
  const Path file = SourcePath("tests/frozen/v1/carried.psrec");
  const RunSummary run = Must(RunRecording(file, file));
  const Vector3 feet = run.players.at(0).feet;
  EXPECT_NEAR(feet.z, -2, 0.3);
  EXPECT_NEAR(feet.y, -feet.z / 3, 0.02);
}

}  // namespace
}  // namespace playspace::test
