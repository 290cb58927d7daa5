#include "core/input_fields.h"
#include "core/limits.h"
#include "core/try.h"
#include "playspace/schema/recording.pb.h"
#include "replay/carried_scene.h"
#include "replay/frame_packing.h"
#include "replay/psrec.h"
#include "replay/replaced_file.h"
#include "scene/message_fields.h"
#include "world/internals.h"

namespace playspace {
namespace {

using Chunk = schema::RecordingChunk;

// More than this in commands ends a chunk, which leaves room for the largest one.
constexpr std::size_t kCommandBytes = 1U << 20U;

class PsrecWriter final : public Recorder {
 public:
  PsrecWriter(OutputFile file, const RecordingHeader& header, const SceneSource* scene)
      : in_place_(file.in_place()), chunks_(std::move(file), kRecordingFormat) {
    schema::RecordingHeader message;
    message.set_device(header.device);
    message.set_source(header.source);
    if (header.profile) ToMessage(*header.profile, *message.mutable_profile());
    chunks_.Write(message);
    if (scene != nullptr) WriteCarriedScene(*scene, chunks_);
  }

  // A file that is to appear whole is given up, unless it was closed.
  ~PsrecWriter() override {
    if (in_place_) static_cast<void>(Close());
  }

  // From here on it serves a host's frame loop.
  void GoLive(ReplacedFile replaced) {
    replaced_ = std::move(replaced);
    chunks_.file().StartThread();
    awaits_scene_ = true;
  }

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

  void Add(const Command& command) {
    chunk_.add_order(Chunk::COMMAND);
    schema::Command& message = *chunk_.add_commands();
    const FieldDescriptor* field =
        schema::Command::descriptor()->FindFieldByNumber(static_cast<int>(command.index()) + 1);
    std::visit([&](const auto& held) { ToMessage(held, AddMessage(message, *field)); }, command);
    command_bytes_ += message.ByteSizeLong();
  }

  // In unsigned arithmetic, which wraps, because a host may give any time at all.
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

Result<std::shared_ptr<Recorder>> Recorder::Create(const Path& file,
                                                   const RecordingHeader& header) {
  PS_ASSIGN(const ReplacedFile replaced, ReplacedFile::SetAside(file));
  Result<std::shared_ptr<Recorder>> recorder = BeginLive(file, header, replaced);
  if (!recorder) replaced.PutBack();
  return recorder;
}

}  // namespace playspace
