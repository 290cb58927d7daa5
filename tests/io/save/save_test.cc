#include <sys/resource.h>

#include <csignal>

#include "io/save/save_file.h"
#include "playspace/io/schema/save.pb.h"
#include "simulation/reflect/visit_all.h"
#include "simulation/world/internals.h"
#include "support/files.h"
#include "support/watch.h"

namespace playspace::test {
namespace {

class Saving : public testing::Test {
 protected:
  // With a crate that the host has added, and a command and a frame that wait for their tick.
  static World Played() {
    World world(MakeScene(Floor()));
    Script player = Standing()
                        .Submit(AddActor{"crate", {.kind = Shape::Kind::kRamp}, {{3, 0, 0}}})
                        .Stick(0, 1, Seconds(30));
    EXPECT_TRUE(Replay(player.Submit(RemoveActor{"crate"}).inputs(), world));
    return world;
  }

  std::string MistakeOfLoading(const std::string& bytes) const {
    World world(MakeScene(Floor()));
    const std::uint64_t before = world.Hash();
    const std::string mistake = ErrorOf(world.Load(scratch_.Write("bad.pssave", bytes)));
    EXPECT_EQ(world.Hash(), before);
    return mistake;
  }

  Scratch scratch_;
  Path file_ = scratch_ / "game.pssave";
};

TEST_F(Saving, ALoadContinuesTheShowcaseBitForBit) {
  const Scene scene = Must(Scene::Load(SourcePath("replays/showcase/scene.txtpb")));
  const std::vector<Input> inputs = InputsOf(SourcePath("replays/showcase/input.psrec"));
  const std::vector<std::uint64_t> expected = Play(scene, inputs).hashes;
  std::vector<std::uint64_t> hashes;
  // An odd number, so that half of the saves have a frame waiting.
  constexpr std::size_t kStretch = 301;
  for (std::size_t first = 0; first < inputs.size(); first += kStretch) {
    World world(scene);
    ASSERT_TRUE(first == 0 || world.Load(file_));
    ASSERT_TRUE(Replay(std::span(inputs).subspan(first, std::min(kStretch, inputs.size() - first)),
                       world, [&] { hashes.push_back(world.Hash()); }));
    ASSERT_TRUE(world.Save(file_));
  }
  EXPECT_TRUE(hashes == expected);
}

TEST_F(Saving, PlayGoesOnOnAClockThatHasBegunAgainOrRunOn) {
  ASSERT_TRUE(Played().Save(file_));
  for (const double start : {0.0, 1e6}) {
    World world(MakeScene(Floor()));
    ASSERT_TRUE(world.Load(file_));
    EXPECT_EQ(world.ActorPose("crate")->position.x, 3);
    // The player has put the headset on somewhere else in their room.
    Script player = Script().Sleep(Seconds(start)).Edit([](Frame& frame) {
      frame.head.position = {1, 1.7F, 1};
    });
    ASSERT_TRUE(Replay(player.Wait({}).Stick(0, 1, Seconds(1)).inputs(), world));
    EXPECT_EQ(world.tick(), 2700 + 91);
    EXPECT_THAT(world.Player(0)->feet, Near({0, 0, -62}));
    EXPECT_FALSE(world.ActorPose("crate"));
  }
}

TEST_F(Saving, ASaveForAnotherSceneIsRefusedButHowASceneIsWrittenDoesNotMatter) {
  ASSERT_TRUE(Played().Save(file_));
  EXPECT_THAT(ErrorOf(World(MakeScene(Floor() + WallAt(9))).Load(file_)),
              Mentions("game.pssave: is a save for another scene"));
  const std::string json =
      R"({"spawns": [{}], "pawn": {"walkSpeed": 2}, "actors": [{"position": [0, -0.5, 0], "box": [200, 1, 200], "name": "floor"}]})";
  EXPECT_EQ(ErrorOf(World(MakeScene(json)).Load(file_)), "no error");
}

TEST_F(Saving, ASaveThatIsCutOrHasAnyByteChangedIsRefusedAndChangesNothing) {
  ASSERT_TRUE(Played().Save(file_));
  const std::string whole = Contents(file_);
  for (std::size_t at = 0; at < whole.size(); at += at < 100 ? 1 : 7) {
    std::string flipped = whole;
    flipped[at] ^= 1;
    ASSERT_THAT(MistakeOfLoading(flipped), Mentions("bad.pssave: ")) << at;
    ASSERT_THAT(MistakeOfLoading(whole.substr(0, at)), Mentions("bad.pssave: ")) << at;
  }
  EXPECT_THAT(MistakeOfLoading(whole.substr(0, whole.size() - 1)), Mentions("is a damaged save"));
}

TEST_F(Saving, ASaveFromANewerVersionIsRefused) {
  ASSERT_TRUE(Played().Save(file_));
  std::string newer = Contents(file_);
  ++newer[kSaveFormat.magic.size()];
  EXPECT_THAT(MistakeOfLoading(newer), Mentions("save of version 2", "newer Playspace"));

  schema::SavedWorld world;
  world.add_names("weather");
  world.mutable_state()->add_parts()->set_name(0);
  ChunkWriter chunks(Must(OutputFile::CreateWhole(file_)), kSaveFormat);
  chunks.Write(schema::SaveHeader());
  chunks.Write(world);
  ASSERT_TRUE(chunks.Close());
  EXPECT_THAT(MistakeOfLoading(Contents(file_)), Mentions("newer Playspace", "\"weather\""));
}

using SavingDeathTest = Saving;

TEST_F(SavingDeathTest, ACrashOrAFullDiskWhileSavingLeavesTheOldSave) {
  ASSERT_TRUE(World(MakeScene(Floor())).Save(file_));
  const std::string old = Contents(file_);
  const World world = Played();
  const auto save_into_200_bytes = [&](void (*at_the_limit)(int)) {
    const rlimit limit{200, 200};
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, at_the_limit);
    std::_Exit(world.Save(file_) ? 0 : 2);
  };
  EXPECT_EXIT(save_into_200_bytes([](int) { std::raise(SIGKILL); }),
              testing::KilledBySignal(SIGKILL), "");
  EXPECT_EXIT(save_into_200_bytes(SIG_IGN), testing::ExitedWithCode(2), "");
  EXPECT_EQ(Contents(file_), old);
}

// Written by the first release that had saves, and never written again.
TEST(FrozenFormats, ASaveOfVersion1LoadsAndItsStoryEnds) {
  const Path folder = SourcePath("tests/frozen/v1/showcase");
  EXPECT_TRUE(Must(RunCase(folder)).passed());
  World world(Must(Scene::Load(folder / "scene.txtpb")));
  ASSERT_EQ(ErrorOf(world.Load(folder / "attacked.pssave")), "no error");
  EXPECT_EQ(world.Sentry("watcher")->mode, SentryMode::kAttacking);
  EXPECT_EQ(world.Actions(0)->state, "torch_held");
  EXPECT_EQ(world.Stack("pallet")->boxes, 2);
  // A Join, and then a frame and an advance for each tick.
  const std::vector<Input> inputs = InputsOf(folder / "input.psrec");
  ASSERT_TRUE(Replay(std::span(inputs).subspan(1 + 2 * (world.tick() + 1)), world));
  EXPECT_THAT(world.Player(0)->feet, Near({2.7, 5.8, -43}, 0.01));
}

TEST(Saves, AnActorThatReleaseOneNumberedAfterTheScenesIsStillUnderThePlayer) {
  const Scene scene = MakeScene(Floor());
  World world(scene);
  const Script player =
      Standing()
          .Submit(AddActor{"step", {Shape::Kind::kBox, {2, 0.4, 2}}, {{0, 0, -2}}})
          .Stick(0, 1, Seconds(1));
  ASSERT_TRUE(Replay(player.inputs(), world));
  const Simulation& simulation = Internals::Of(world);
  State old = simulation.state();
  ASSERT_TRUE(old.pawns[0].body.ground.actor.is_added());
  VisitAll<ActorId>(old,
                    [](ActorId& id) { id.slot -= id.is_added() ? ActorId::kFirstAdded - 1 : 0; });
  FlatWriter bytes;
  bytes.Write(old);
  bytes.Write(simulation.pending());
  const Scratch scratch;
  ASSERT_TRUE(WriteSave(scratch / "old.pssave",
                        {0, std::string(bytes.bytes()), simulation.level().AddedMeshes(),
                         simulation.config().identity}));
  World loaded(scene);
  ASSERT_TRUE(loaded.Load(scratch / "old.pssave"));
  EXPECT_EQ(loaded.Hash(), world.Hash());
}

}  // namespace
}  // namespace playspace::test
