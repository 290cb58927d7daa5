// Recordings with and without a scene, baselines and saves. A flipped byte only ever meets a
// checksum, so most inputs are edits of a sample's messages, which are then packed as a writer
// would.
#include "bindings/api_layer/playback.h"
#include "edit_message.h"
#include "io/save/save_file.h"
#include "io/schema/message_fields.h"
#include "io/schema/parse_chunk.h"
#include "playspace/harness.h"
#include "playspace/harness/schema/baseline.pb.h"
#include "playspace/io/schema/recording.pb.h"
#include "playspace/io/schema/save.pb.h"
#include "playspace/script.h"
#include "target.h"

namespace playspace::fuzz {
namespace {

using Chunks = std::vector<std::shared_ptr<const Message>>;

// The last of the types serves for all the chunks that remain.
template <class... Types>
Chunks Unpacked(const Path& file, const ChunkFormat& format) {
  const std::array<const Message*, sizeof...(Types)> types = {&Types::default_instance()...};
  ChunkReader reader = Must(ChunkReader::Open(file, format));
  Chunks chunks;
  while (Must(reader.Next())) {
    const std::shared_ptr<Message> chunk(types[std::min(chunks.size(), types.size() - 1)]->New());
    if (!ParseChunk(reader, *chunk)) Fail("cannot unpack " + PathText(file));
    chunks.push_back(chunk);
  }
  return chunks;
}

void EditChunk(Message& message, Dice& dice) {
  auto* chunk = dynamic_cast<schema::RecordingChunk*>(&message);
  schema::CarriedScene scene;
  if (chunk == nullptr || !chunk->has_scene_piece() || dice.Below(4) == 0 ||
      !scene.ParseFromString(chunk->scene_piece())) {
    return EditMessage(message, dice);
  }
  EditMessage(scene, dice);
  chunk->set_scene_piece(scene.SerializeAsString());
}

Reader Repacking(const Chunks& sample, const ChunkFormat& format, void (*read)(const Path&)) {
  const auto repack = [=](std::string_view bytes) {
    Dice dice(bytes);
    Chunks chunks = sample;
    for (int i = 0; i < 8 && !dice.empty(); ++i) {
      std::shared_ptr<const Message>& chunk = chunks[dice.Below(chunks.size())];
      const std::shared_ptr<Message> edited(chunk->New());
      edited->CopyFrom(*chunk);
      EditChunk(*edited, dice);
      chunk = edited;
    }
    const Path file = ScratchPath("packed");
    ChunkWriter writer(Must(OutputFile::CreateInPlace(file)), format);
    for (const auto& chunk : chunks) writer.Write(*chunk);
    if (!writer.Close()) Fail("cannot write " + PathText(file));
    read(file);
  };
  return {repack, Throws(12, 24)};
}

// The API layer has a reader of its own.
void PlayAsTheLayerDoes(const Path& file) {
  Result<api_layer::Playback> playback = api_layer::Playback::Open(file);
  for (std::int64_t time = 0; playback && !playback->ended() && time < kSecondNs;
       time += kSecondNs / 200) {
    if (!playback->AdvanceTo(time, [](const auto& /*frame*/) {})) return;
    static_cast<void>(
        playback->Device(2, time).RelativeTo({Tracking::kTracked, playback->Local(time)}));
    static_cast<void>(playback->Joints(kRight, time));
  }
}

void ReadRecording(const Path& file) {
  PlayAsTheLayerDoes(file);
  Accepted(Inspect(file));
  // The mistake may be in one of the scene's settings, which names itself.
  if (const Result<Scene> scene = Scene::Load(file)) Visit(*scene);
}

void ReadBaseline(const Path& file) {
  Accepted(DiffRuns(file, ScratchPath("short/baseline.psbase")));
  Accepted(DiffRuns(file, file, {.tolerance = 0.01}));
}

// The target "states" goes on to run what a save holds.
void ReadSavedGame(const Path& file) { Accepted(ReadSave(file)); }

// A few frames and commands, with a scene in memory.
void WriteShortSamples() {
  const Triangles floor{{{-9, 0, 9}, {9, 0, 9}, {0, 0, -9}}, {0, 1, 2}};
  World world(Must(Scene::Build("actors { mesh: 'floor' }", {{"floor", floor}}, {Vector3{}})),
              Must(Recorder::Create(ScratchPath("short.psrec"), {"headset", "fuzz", Profile{}})));
  const Script player = Script().Stand(1.7).Step({0.05, 0, 0}, Seconds(0.05));
  if (!world.Submit(AddActor{"crate", {}, {{0, 0, -2}}}) || !Replay(player.inputs(), world) ||
      !world.Save(ScratchPath("short.pssave"))) {
    Fail("cannot play the short sample");
  }
}

}  // namespace

Target ContainerTarget() {
  WriteShortSamples();
  const Path recording = ScratchPath("short.psrec");
  Must(NewCase(ScratchPath("short"), recording, recording));
  const auto save = [](const Path& file) {
    return Repacking(
        Unpacked<schema::SaveHeader, schema::SavedWorld, schema::Shape>(file, kSaveFormat),
        kSaveFormat, ReadSavedGame);
  };
  const auto blocks = [](const Path& file) {
    return Repacking(Unpacked<schema::BaselineHeader, schema::BaselineBlock>(file, kBaselineFormat),
                     kBaselineFormat, ReadBaseline);
  };
  return {{[](std::string_view bytes) { ReadRecording(Put("raw.psrec", bytes)); },
           {Contents(recording), Frozen("carried.psrec")}},
          Repacking(Unpacked<schema::RecordingHeader, schema::RecordingChunk>(recording,
                                                                              kRecordingFormat),
                    kRecordingFormat, ReadRecording),
          Repacking(Unpacked<schema::RecordingHeader, schema::RecordingChunk>(
                        SourcePath("tests/frozen/v2/hands.psrec"), kRecordingFormat),
                    kRecordingFormat, ReadRecording),
          blocks(ScratchPath("short/baseline.psbase")),
          blocks(SourcePath("tests/frozen/v2/compact/baseline.psbase")),
          Repacking(Unpacked<schema::BaselineHeader, schema::BaselineChunk>(
                        SourcePath("tests/frozen/v1/baseline.psbase"), kBaselineFormat),
                    {kBaselineFormat.magic, 1, kBaselineFormat.name}, ReadBaseline),
          save(ScratchPath("short.pssave")),
          save(SourcePath("tests/frozen/v1/showcase/attacked.pssave"))};
}

}  // namespace playspace::fuzz
