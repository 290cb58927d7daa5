// Input that is past a limit is refused before it takes much memory or time.
#include <fmt/format.h>

#include "io/chunks/chunk_file.h"
#include "io/chunks/frame_packing.h"
#include "playspace/io/schema/recording.pb.h"
#include "robustness/typing.h"
#include "simulation/reflect/flat.h"
#include "support/play.h"

namespace playspace::test {
namespace {

constexpr std::size_t kMiB = 1U << 20U;
constexpr std::string_view kPoseColumns =
    "time,head_px,head_py,head_pz,head_qx,head_qy,head_qz,head_qw\n";

std::string Repeated(std::string_view text, std::size_t times) {
  std::string all;
  all.reserve(text.size() * times);
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

std::string FlatBytes(const auto&... values) {
  FlatWriter bytes;
  (bytes.Write(values), ...);
  return std::string(bytes.bytes());
}

class LongLimits : public Typing {
 protected:
  void SetUp() override {
    ASSERT_TRUE(Standing().Save(scratch_ / "in.psrec"));
    scratch_.Write("floor.txtpb", Floor());
  }

  // With 200 MB of address space, which is never less than the memory in use, and 10 s of
  // processor.
  Exit TypeTightly(const std::string& arguments) const {
    return Type(arguments, "ulimit -v 195000 && ulimit -t 10");
  }
  Exit Load(const std::string& name, std::string_view scene) const {
    scratch_.Write(name, scene);
    return TypeTightly("run " + name + " in.psrec");
  }
  // The rest is a hole, which takes no room on the disk.
  void WriteSparse(const std::string& name, std::string_view start, std::size_t size) const {
    std::filesystem::resize_file(scratch_.Write(name, start), size);
  }
  void WriteRecording(const google::protobuf::Message& chunk) const {
    ChunkWriter writer(Must(OutputFile::CreateWhole(scratch_ / "made.psrec")), kRecordingFormat);
    writer.Write(schema::RecordingHeader());
    writer.Write(chunk);
    ASSERT_TRUE(writer.Close());
  }
};

TEST_F(LongLimits, TheSizeOfAFile) {
  WriteSparse("big.txtpb", "pawn {", 64 * kMiB + 1);
  EXPECT_THAT(TypeTightly("run big.txtpb in.psrec"), Gives(2, "big.txtpb", "limit of 64 MiB"));
  EXPECT_THAT(TypeTightly("narrative check big.txtpb"), Gives(2, "big.txtpb", "limit of 64 MiB"));
  WriteSparse("big.json", "{\"camera\"", 256 * kMiB + 1);
  EXPECT_THAT(TypeTightly("info big.json"), Gives(2, "big.json", "limit of 256 MiB"));
  WriteSparse("big.glb", "glTF", 2000 * kMiB + 1);
  EXPECT_THAT(TypeTightly("run big.glb in.psrec"), Gives(2, "big.glb", "limit of 2000 MiB"));
}

TEST_F(LongLimits, TheLengthOfARow) {
  scratch_.Write("row.csv", fmt::format("{}{}", kPoseColumns, Repeated("0,", kMiB)));
  EXPECT_THAT(TypeTightly("info row.csv"), Gives(2, "row.csv:2", "limit of 1 MiB"));
  // Each line closes a quote and opens the next.
  scratch_.Write("quote.csv", fmt::format("{}\"\n{}", kPoseColumns, Repeated("\",\"\n", kMiB)));
  EXPECT_THAT(TypeTightly("info quote.csv"), Gives(2, "quote.csv:2", "never closes"));
  EXPECT_THAT(Load("row.obj", Repeated("f 1 2 3 \\\n", 3 * kMiB)),
              Gives(2, "row.obj:", "limit of 16 MiB"));
}

TEST_F(LongLimits, TheTrianglesOfAnObj) {
  const std::string face = fmt::format("f{}\n", Repeated(" 1 2 3", 334));
  EXPECT_THAT(Load("many.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\n" + Repeated(face, 16'001)),
              Gives(2, "many.obj:16004", "limit of 16000000 triangles"));
}

TEST_F(LongLimits, TheTrianglesOfAGltfBeforeItsBufferIsRead) {
  std::string json = R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}, {"mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 24000003, "type": "VEC3"}],
    "bufferViews": [{"buffer": 0, "byteLength": 288000036}], "buffers": [{"byteLength": 288000036}]})";
  json.resize(1000, ' ');
  const std::uint32_t buffer = 288'000'036;
  WriteSparse(
      "many.glb",
      fmt::format("glTF{}JSON{}{}BIN", FlatBytes(2, 1028 + buffer, 1000), json, FlatBytes(buffer)),
      1028 + buffer);
  EXPECT_THAT(TypeTightly("run many.glb in.psrec"),
              Gives(2, "many.glb", "limit of 16000000 triangles"));
}

TEST_F(LongLimits, TheTrianglesOfASceneThatPlacesOneMeshManyTimes) {
  scratch_.Write("part.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\n" + Repeated("f 1 2 3\n", 100'000));
  EXPECT_THAT(Load("many.txtpb", Repeated("actors { mesh: 'part.obj' }\n", 641)),
              Gives(2, "many.txtpb:641", "limit of 64000000 triangles"));
}

TEST_F(LongLimits, NestingAnywhereInALargeFileAndBehindAnyComment) {
  const std::string deep = Repeated("[", 101);
  WriteSparse("deep.json", "{\"camera\":\r\n" + deep, 250 * kMiB);
  EXPECT_THAT(TypeTightly("info deep.json"), Gives(2, "deep.json:2", "nested more than 100"));
  for (const char* before : {"/* \" */", "// \"\n", R"("\\": 1, "\"": 2, )", "/*/ ]]] */"}) {
    EXPECT_THAT(Load("deep.json", fmt::format("{{{}\"a\":{}", before, Repeated("[", 100))),
                Gives(2, "deep.json:", "nested more than 100"))
        << before;
  }
  EXPECT_THAT(Load("flat.json",
                   fmt::format("{{/*{}*/ \"actors\": {{\"box\": [9, 1, 9], \"name\": \"{}\"}}}}",
                               deep, deep)),
              Gives(0));
}

TEST_F(LongLimits, TheValuesAndNamesOfAScene) {
  EXPECT_THAT(Load("many.txtpb", Repeated("a{}", 4'000'001)),
              Gives(2, "many.txtpb", "limit of 4000000 values"));
  const std::string list = fmt::format("[{}1]", Repeated("1,", 100'000));
  const std::string name = Repeated("a", 100'000);
  EXPECT_THAT(Load("name.txtpb", fmt::format("{}:{}", name, list)),
              Gives(2, "name.txtpb:1", "limit of 1024 bytes"));
  EXPECT_THAT(Load("name.json", fmt::format("{{\"{}\":{}}}", name, list)),
              Gives(2, "name.json:1", "limit of 1024 bytes"));
}

TEST_F(LongLimits, CoordinatesTimesAndTheTickRate) {
  EXPECT_THAT(Load("far.obj", "v 0 0 0\nv 1000001 0 0\nv 0 0 1\nf 1 2 3\n"),
              Gives(2, "far.obj", "1,000 km"));
  EXPECT_THAT(Load("far.txtpb", "actors { box: [1, 1, 1] position: [0, 1000001, 0] }"),
              Gives(2, "far.txtpb:1", "position", "range"));
  EXPECT_THAT(Load("fast.txtpb", "tick_rate: 1001"), Gives(2, "fast.txtpb:1", "10 to 1000 Hz"));
  scratch_.Write("late.csv", fmt::format("{}4000000001,0,1.7,0,0,0,0,1\n", kPoseColumns));
  EXPECT_THAT(TypeTightly("info late.csv"), Gives(2, "late.csv:2", "time"));
}

TEST_F(LongLimits, TwoFramesAYearApartAreTwoTicks) {
  scratch_.Write("year.csv",
                 fmt::format("{}0,0,1.7,0,0,0,0,1\n31536000,0,1.7,0,0,0,0,1\n", kPoseColumns));
  EXPECT_THAT(TypeTightly("run floor.txtpb year.csv --json"),
              Gives(0, "\"ticks\": 2,", "input.gap"));
  EXPECT_THAT(TypeTightly("new year floor.txtpb year.csv"), Gives(0, " 2 ticks"));
  EXPECT_THAT(TypeTightly("verify year --report year.html"), Gives(0));
}

TEST_F(LongLimits, FramesPastTheQueueAreDroppedAndSaidToBe) {
  std::string rows(kPoseColumns);
  for (int i = 0; i < 70'000; ++i) rows += fmt::format("{}e-9,0,1.7,0,0,0,0,1\n", i);
  scratch_.Write("fast.csv", rows + "0.1,0,1.7,0,0,0,0,1\n");
  EXPECT_THAT(TypeTightly("run floor.txtpb fast.csv"), Gives(0, "input.dropped", "0.2 ms apart"));
}

TEST_F(LongLimits, TheUnpackedSizeOfAChunk) {
  // A Zstandard frame that says only how large its content is.
  const std::string data =
      fmt::format("{}{}{}", "\x28\xb5\x2f\xfd\xa0", FlatBytes(std::uint32_t{128 * kMiB + 1}),
                  std::string("\1\0\0", 3));
  const std::array place = {0U, static_cast<std::uint32_t>(data.size())};
  scratch_.Write(
      "made.psrec",
      fmt::format("{}{}{}{}{}", kRecordingFormat.magic, FlatBytes(1), "\xf5PSCHNK\x9a",
                  FlatBytes(place, static_cast<std::uint32_t>(HashFields(place)), HashBytes(data)),
                  data));
  EXPECT_THAT(TypeTightly("info made.psrec"), Gives(2, "made.psrec: chunk 0", "limit of 128 MiB"));
}

TEST_F(LongLimits, AChunkOfMillionsOfEmptyCommands) {
  schema::RecordingChunk chunk;
  for (int i = 0; i < 3'000'000; ++i) chunk.add_commands();
  WriteRecording(chunk);
  EXPECT_THAT(TypeTightly("info made.psrec"), Gives(2, "made.psrec: chunk 1", "limit of 160 MiB"));
}

TEST_F(LongLimits, TheLargestCommandStillFitsAChunk) {
  AddActor add{"soup", {Shape::Kind::kMesh}};
  add.shape.vertices.resize(3'000'000, {1, 2, 3});
  add.shape.indices.resize(3'000'000, 2'999'999);
  ASSERT_TRUE(Script().Submit(add).Save(scratch_ / "made.psrec"));
  EXPECT_EQ(Must(Inspect(scratch_ / "made.psrec")).commands, 1);
}

TEST_F(LongLimits, TheSizeOfACarriedScene) {
  schema::RecordingChunk chunk;
  chunk.set_frames(PackFrames({}));
  chunk.set_scene_pieces(129);
  chunk.set_scene_piece(std::string(16 * kMiB, 0));
  WriteRecording(chunk);
  EXPECT_THAT(TypeTightly("run made.psrec in.psrec"), Gives(2, "made.psrec", "limit of 2 GiB"));
}

TEST_F(LongLimits, ChunksThatEachClaimHalfTheFile) {
  const std::array place = {0U, std::uint32_t{14 * kMiB}};
  const std::string head = fmt::format(
      "{}{}", "\xf5PSCHNK\x9a",
      FlatBytes(place, static_cast<std::uint32_t>(HashFields(place)), std::uint64_t{0}));
  scratch_.Write("made.psrec",
                 fmt::format("{}{}{}", kRecordingFormat.magic, FlatBytes(1), Repeated(head, kMiB)));
  EXPECT_THAT(TypeTightly("info made.psrec"), Gives(2, "made.psrec", "chunks overlap"));
}

}  // namespace
}  // namespace playspace::test
