#include <map>
#include <thread>

#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

// A game's pack of files, none of which is on the disk.
class Pack final : public HostFiles {
 public:
  explicit Pack(std::map<std::string, std::string> files) : files_(std::move(files)) {}

  Result<std::uint64_t> SizeOf(const std::string& path) const override {
    if (!files_.contains(path)) return Error{"is not in the pack"};
    return std::uint64_t{files_.at(path).size()};
  }
  Status Read(const std::string& path, std::uint64_t offset, std::span<char> bytes) const override {
    if (path.starts_with("broken")) return Error{"the disc is scratched"};
    EXPECT_EQ(files_.at(path).copy(bytes.data(), bytes.size(), offset), bytes.size());
    return {};
  }

 private:
  std::map<std::string, std::string> files_;
};

// A floor 2 m up, as glTF with its buffer in a second file.
std::shared_ptr<const Pack> GamePack() {
  const std::array<float, 9> corners = {-30, 2, 30, 30, 2, 30, 0, 2, -30};
  return std::make_shared<const Pack>(std::map<std::string, std::string>{
      {"уровни/hall.txtpb", "actors { mesh: '../art/floor.gltf' } spawns { position: [0, 2, 0] }"},
      {"уровни/lost.txtpb", "\nactors { mesh: 'gone.obj' }"},
      {"broken.txtpb", "spawns {}"},
      {"art/floor.bin", std::string(reinterpret_cast<const char*>(corners.data()), sizeof corners)},
      {"art/floor.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
         "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
         "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
         "bufferViews": [{"buffer": 0, "byteLength": 36}],
         "buffers": [{"uri": "floor.bin", "byteLength": 36}]})"}});
}

Scene PackedHall() {
  return Must(Scene::LoadFrom({PathFromText("уровни/hall.txtpb"), GamePack()}));
}

Sink Into(std::string& bytes) {
  return [&bytes](std::string_view piece) {
    bytes += piece;
    return Status();
  };
}

TEST(HostStreams, ASceneFindsItsMeshesAndTheirBuffersInThePack) {
  const Vector3 feet = Play(PackedHall(), Standing().Stick(0, 1, Seconds(2)).inputs()).End().feet;
  EXPECT_NEAR(feet.y, 2, 1e-6);
  EXPECT_LT(feet.z, -3);
}

TEST(HostStreams, ErrorsNameTheFileAndGiveTheHostsReason) {
  const auto error = [](const std::string& path) {
    return ErrorOf(Scene::LoadFrom({PathFromText(path), GamePack()}));
  };
  EXPECT_THAT(error("none.txtpb"), Mentions("none.txtpb", "is not in the pack"));
  EXPECT_THAT(error("уровни/lost.txtpb"),
              Mentions("lost.txtpb:2", "gone.obj", "is not in the pack"));
  EXPECT_THAT(error("broken.txtpb"), Mentions("broken.txtpb", "scratched"));
}

TEST(HostStreams, ASceneInMemoryReadsNoFileOfTheDisk) {
  const Scratch scratch;
  scratch.Write("floor.obj", "v -9 0 9\nv 9 0 9\nv 0 0 -9\nf 1 2 3\n");
  EXPECT_THAT(ErrorOf(Scene::LoadFrom(
                  Source::InMemory("actors { mesh: 'floor.obj' }", scratch / "a.txtpb"))),
              Mentions("floor.obj"));
  EXPECT_EQ(
      Must(Scene::LoadFrom(Source::InMemory(Contents(scratch / "floor.obj"), "floor.obj"))).hash(),
      Must(Scene::Load(scratch / "floor.obj")).hash());
}

TEST(HostStreams, ARecordingIsWrittenOnTheWorldsThreadAndCarriesItsScene) {
  std::string bytes;
  int writes = 0;
  const auto recorder =
      Must(Recorder::CreateTo([&, thread = std::this_thread::get_id()](std::string_view piece) {
        EXPECT_EQ(std::this_thread::get_id(), thread);
        ++writes;
        return Into(bytes)(piece);
      }));
  World world(PackedHall(), recorder);
  ASSERT_TRUE(Replay(Standing().Stick(0, 1, Seconds(5)).inputs(), world));
  EXPECT_GE(writes, 4) << "a crash should lose no more than a second";
  ASSERT_TRUE(recorder->Close());

  World again(PackedHall());
  ASSERT_TRUE(Replay(*Must(RecordingReader::OpenPsrec(Source::InMemory(bytes))), again));
  EXPECT_EQ(again.Hash(), world.Hash());
  const Scratch scratch;
  EXPECT_EQ(Must(Scene::Load(scratch.Write("a.psrec", bytes))).hash(), PackedHall().hash());
}

TEST(HostStreams, ARecorderWhoseSinkFailsSaysSoAndLetsTheGameGoOn) {
  int writes = 0;
  const auto recorder = Must(Recorder::CreateTo([&](std::string_view /*piece*/) {
    return ++writes < 3 ? Status() : Error{"the card is full"};
  }));
  World world(PackedHall(), recorder);
  ASSERT_TRUE(Replay(Standing().Stick(0, 1, Seconds(8)).inputs(), world));
  EXPECT_LT(world.Player(0)->feet.z, -15);
  EXPECT_THAT(ErrorOf(recorder->status()), Mentions("the card is full"));
  EXPECT_THAT(ErrorOf(recorder->Close()), Mentions("the card is full"));
  EXPECT_EQ(writes, 3);
}

TEST(HostStreams, ASaveInMemoryIsTheFileThatSaveWrites) {
  const Scratch scratch;
  World world(PackedHall());
  ASSERT_TRUE(Replay(Standing().Stick(0, 1, Seconds(1)).inputs(), world));
  std::string bytes;
  ASSERT_TRUE(world.SaveTo(Into(bytes)));
  ASSERT_TRUE(world.Save(scratch / "a.pssave"));
  EXPECT_EQ(bytes, Contents(scratch / "a.pssave"));

  World loaded(PackedHall());
  EXPECT_THAT(
      ErrorOf(loaded.LoadFrom(Source::InMemory(bytes.substr(0, bytes.size() / 2), "slot 1"))),
      Mentions("slot 1"));
  EXPECT_EQ(loaded.tick(), -1);
  ASSERT_TRUE(loaded.LoadFrom(Source::InMemory(bytes)));
  EXPECT_EQ(loaded.Hash(), world.Hash());
}

}  // namespace
}  // namespace playspace::test
