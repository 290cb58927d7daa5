// Frames, commands and snapshots as bytes, each in the form in which a recording or a save has it.
#include "io/chunks/frame_packing.h"
#include "io/recording/command_message.h"
#include "io/save/save_file.h"
#include "io/schema/parsed_size.h"
#include "playspace/io/schema/recording.pb.h"
#include "playspace/network.h"
#include "simulation/base/try.h"
#include "simulation/math/float_environment.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

template <class Message>
bool ParseFromPeer(std::string_view bytes, Message& message) {
  return bytes.size() <= kMaxChunkBytes &&
         ParsesWithin(*Message::descriptor(), bytes, kRecordingFormat.max_parsed_bytes) &&
         message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()));
}

}  // namespace

std::string EncodeFrame(const Frame& frame) {
  schema::RecordingChunk chunk;
  chunk.add_time_steps(frame.time_ns);
  chunk.set_frames(PackFrames({&frame, 1}));
  if (std::string joints = PackJoints({&frame, 1}); !joints.empty())
    chunk.set_joints(std::move(joints));
  return chunk.SerializeAsString();
}

Result<Frame> DecodeFrame(std::string_view bytes) {
  schema::RecordingChunk chunk;
  Frame frame;
  if (!ParseFromPeer(bytes, chunk) || chunk.time_steps_size() != 1 ||
      !UnpackFrames(chunk.frames(), chunk.joints(), {&frame, 1})) {
    return Error{"the bytes are not a frame from EncodeFrame"};
  }
  frame.time_ns = chunk.time_steps(0);
  return frame;
}

std::string EncodeCommand(const Command& command) {
  schema::Command message;
  WriteCommand(command, message);
  return message.SerializeAsString();
}

Result<Command> DecodeCommand(std::string_view bytes) {
  schema::Command message;
  std::optional<Command> command;
  if (ParseFromPeer(bytes, message)) command = ReadCommand(message);
  // A mark would make a world with rules drop the next command, whoever gave it.
  if (!command || std::holds_alternative<FromRules>(*command))
    return Error{"the bytes are not a command from this release's EncodeCommand"};
  return *std::move(command);
}

Result<std::string> EncodeSnapshot(const Snapshot& snapshot) {
  const DefaultFloatEnvironment environment;
  std::string bytes;
  const Sink append = [&](std::string_view piece) {
    bytes += piece;
    return Status();
  };
  PS_TRY(WriteSaveTo(append, Internals::Of(snapshot)));
  return bytes;
}

Result<Snapshot> DecodeSnapshot(std::string_view bytes, const Scene& scene) {
  const DefaultFloatEnvironment environment;
  if (!bytes.starts_with(kSaveFormat.magic))
    return Error{"the bytes are not a snapshot from EncodeSnapshot"};
  const Source source = Source::InMemory(std::string(bytes), "the snapshot");
  PS_ASSIGN(SavedGame game, ReadSave(source));
  if (game.scene_hash != scene.hash()) {
    return FileError(source, "is of scene " + HashText(game.scene_hash) + ", and this one is " +
                                 HashText(scene.hash()));
  }
  // The same hash is the same scene, however it was written.
  game.scene = Internals::Of(scene)->identity;
  PS_ASSIGN(SnapshotData snapshot, CheckedSnapshot(std::move(game), Internals::Of(scene), source));
  return Internals::MakeSnapshot(std::move(snapshot));
}

}  // namespace playspace
