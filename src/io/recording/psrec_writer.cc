#include "io/chunks/frame_packing.h"
#include "io/files/replaced_file.h"
#include "io/recording/carried_scene.h"
#include "io/recording/command_message.h"
#include "io/recording/psrec.h"
#include "io/schema/message_fields.h"
#include "playspace/io/schema/recording.pb.h"
#include "simulation/base/limits.h"
#include "simulation/base/revision.h"
#include "simulation/base/try.h"
#include "simulation/input/input_fields.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

using Chunk = schema::RecordingChunk;

// A chunk ends once its commands exceed this size, which leaves room for one of the largest.
constexpr std::size_t kCommandBytes = 1U << 20U;

// Returns the command's size in bytes.
std::size_t AppendCommand(const Command& command, Chunk& chunk) {
  chunk.add_order(Chunk::COMMAND);
  schema::Command& message = *chunk.add_commands();
  WriteCommand(command, message);
  return message.ByteSizeLong();
}

class PsrecWriter final : public Recorder {
 public:
  PsrecWriter(OutputFile file, const RecordingHeader& header, const SceneSource* scene)
      : in_place_(file.in_place()), chunks_(std::move(file), kRecordingFormat) {
    schema::RecordingHeader message;
    message.set_device(header.device);
    message.set_source(header.source);
    message.set_revision(header.revision != 0 ? header.revision : kBehaviourRevision);
    if (header.profile) ToMessage(*header.profile, *message.mutable_profile());
    chunks_.Write(message);
    if (scene != nullptr) WriteCarriedScene(*scene, chunks_);
  }

  // A recording that is written in place is closed. One that is written atomically is discarded
  // unless Close was called.
  ~PsrecWriter() override {
    if (in_place_) static_cast<void>(Close());
  }

  // Moves the writing to a background thread, so that a host's frame loop never waits for the disk.
  void GoLive(ReplacedFile replaced) {
    replaced_ = std::move(replaced);
    chunks_.file().StartThread();
    AwaitScene();
  }

  // Makes it carry the scene of the world that it is given to.
  void AwaitScene() { awaits_scene_ = true; }

  void Begin(const Scene& scene) override {
    const SceneSource* source = Internals::SourceOf(scene).get();
    if (std::exchange(awaits_scene_, false) && source != nullptr && !closed_)
      WriteCarriedScene(*source, chunks_);
  }

  void Write(const Input& input) override {
    awaits_scene_ = false;
    if (closed_) return;
    std::visit([this](const auto& held) { Add(held); }, input);
    if (chunk_.order_size() >= kMaxChunkEntries || command_bytes_ > kCommandBytes) Flush();
  }

  // The command gets a chunk of its own, which the file's thread fills.
  void WritePrepared(const AddActor& command, const PreparedShape& prepared) override {
    awaits_scene_ = false;
    if (closed_) return;
    Flush();
    // A low estimate, since the shape is shared with the world and takes no more memory to wait.
    chunks_.WriteLater(sizeof command + prepared.shape().indices.size(), [command, prepared] {
      Chunk chunk;
      AppendCommand(WithShape(command, prepared.shape()), chunk);
      chunk.set_frames(PackFrames({}));
      return chunk.SerializeAsString();
    });
  }

  Status status() const override { return chunks_.status(); }

  Status Close() override {
    if (std::exchange(closed_, true)) return status();
    Flush();
    PS_TRY(chunks_.Close());
    replaced_.Discard();
    return {};
  }

 private:
  void Add(const Frame& frame) {
    AddTimed(Chunk::FRAME, frame.time_ns);
    frames_.push_back(frame);
  }

  void Add(const Advance& advance) {
    AddTimed(advance.one_tick ? Chunk::TICK : Chunk::ADVANCE, advance.time_ns);
  }

  void Add(const Command& command) { command_bytes_ += AppendCommand(command, chunk_); }

  // Uses unsigned arithmetic, which wraps, because a host may give any time at all.
  void AddTimed(Chunk::Entry entry, std::int64_t time_ns) {
    const auto time = static_cast<std::uint64_t>(time_ns);
    if (chunk_.time_steps_size() > 0 &&
        std::min(time - first_time_, first_time_ - time) >= kSecondNs)
      Flush();
    if (chunk_.time_steps_size() == 0) first_time_ = time;
    chunk_.add_order(entry);
    chunk_.add_time_steps(static_cast<std::int64_t>(time - std::exchange(last_time_, time)));
  }

  void Flush() {
    if (chunk_.order_size() == 0) return;
    chunk_.set_frames(PackFrames(frames_));
    if (std::string joints = PackJoints(frames_); !joints.empty())
      chunk_.set_joints(std::move(joints));
    chunks_.Write(chunk_);
    chunk_.Clear();
    frames_.clear();
    last_time_ = 0;
    command_bytes_ = 0;
  }

  bool in_place_;
  ReplacedFile replaced_;
  ChunkWriter chunks_;
  Chunk chunk_;
  std::vector<Frame> frames_;
  std::uint64_t first_time_ = 0;
  std::uint64_t last_time_ = 0;
  std::size_t command_bytes_ = 0;
  bool awaits_scene_ = false;
  bool closed_ = false;
};

Result<std::shared_ptr<Recorder>> BeginLive(const Path& file, const RecordingHeader& header,
                                            const ReplacedFile& replaced) {
  PS_ASSIGN(OutputFile output, OutputFile::CreateInPlace(file));
  auto recorder = std::make_shared<PsrecWriter>(std::move(output), header, nullptr);
  recorder->GoLive(replaced);
  PS_TRY(recorder->status());
  return {std::move(recorder)};
}

}  // namespace

std::shared_ptr<Recorder> MakeRecorder(OutputFile file, const RecordingHeader& header,
                                       const SceneSource* scene) {
  return std::make_shared<PsrecWriter>(std::move(file), header, scene);
}

Result<std::shared_ptr<Recorder>> Recorder::CreateTo(Sink sink, const RecordingHeader& header) {
  auto recorder = std::make_shared<PsrecWriter>(
      OutputFile::CreateOn(std::move(sink), "the recording"), header, nullptr);
  recorder->AwaitScene();
  PS_TRY(recorder->status());
  return {std::move(recorder)};
}

Result<std::shared_ptr<Recorder>> Recorder::Create(const Path& file,
                                                   const RecordingHeader& header) {
  PS_ASSIGN(const ReplacedFile replaced, ReplacedFile::SetAside(file));
  Result<std::shared_ptr<Recorder>> recorder = BeginLive(file, header, replaced);
  if (!recorder) replaced.PutBack();
  return recorder;
}

}  // namespace playspace
