#include "io/chunks/chunk_file.h"
#include "io/chunks/frame_packing.h"
#include "io/recording/command_message.h"
#include "io/recording/psrec.h"
#include "io/schema/message_fields.h"
#include "io/schema/parse_chunk.h"
#include "playspace/io/schema/recording.pb.h"
#include "simulation/base/try.h"
#include "simulation/input/input_fields.h"

namespace playspace {
namespace {

using Chunk = schema::RecordingChunk;

class PsrecReader final : public RecordingReader {
 public:
  explicit PsrecReader(ChunkReader chunks) : chunks_(std::move(chunks)) {}

  // A missing header is no error, since the rest of the recording can still be read.
  Status ReadHeader() {
    PS_ASSIGN(const bool any, chunks_.Next());
    if (!any) return {};
    if (chunks_.index() > 0) return Unpack();
    schema::RecordingHeader message;
    PS_TRY(ParseChunk(chunks_, message));
    header_ = {message.device(), message.source(), {}, message.revision()};
    if (message.has_profile()) FromMessage(message.profile(), header_.profile.emplace());
    return {};
  }

  Result<const Input*> Next() override {
    while (next_ == inputs_.size()) {
      PS_ASSIGN(const bool more, chunks_.Next());
      if (!more) return nullptr;
      PS_TRY(Unpack());
    }
    return &inputs_[next_++];
  }

  const RecordingHeader& header() const override { return header_; }
  const std::vector<std::string>& notes() const override { return notes_; }
  const std::vector<std::string>& losses() const override { return chunks_.losses(); }
  double progress() const override { return chunks_.progress(); }

 private:
  Status Unpack() {
    PS_TRY(ParseChunk(chunks_, chunk_));
    inputs_.clear();
    next_ = 0;
    if (UnpackEntries()) return {};
    inputs_.clear();
    return chunks_.ErrorHere(kUnknownInput);
  }

  bool UnpackEntries() {
    const auto& order = chunk_.order();
    if (order.size() > kMaxChunkEntries ||
        chunk_.time_steps_size() + chunk_.commands_size() != order.size() ||
        std::count(order.begin(), order.end(), Chunk::COMMAND) != chunk_.commands_size()) {
      return false;
    }
    frames_.resize(std::count(order.begin(), order.end(), Chunk::FRAME));
    if (!UnpackFrames(chunk_.frames(), chunk_.joints(), frames_)) return false;

    auto frame = frames_.begin();
    auto message = chunk_.commands().begin();
    const auto* step = chunk_.time_steps().data();
    std::uint64_t time = 0;
    for (const int entry : order) {
      if (entry == Chunk::COMMAND) {
        std::optional<Command> command = ReadCommand(*message++);
        if (!command) return false;
        inputs_.emplace_back(*std::move(command));
        continue;
      }
      time += static_cast<std::uint64_t>(*step++);
      if (entry == Chunk::FRAME) {
        frame->time_ns = static_cast<std::int64_t>(time);
        inputs_.emplace_back(std::move(*frame++));
      } else {
        inputs_.emplace_back(Advance{static_cast<std::int64_t>(time), entry == Chunk::TICK});
      }
    }
    return true;
  }

  ChunkReader chunks_;
  RecordingHeader header_;
  std::vector<std::string> notes_;
  Chunk chunk_;
  std::vector<Frame> frames_;
  std::vector<Input> inputs_;
  std::size_t next_ = 0;
};

}  // namespace

Result<std::unique_ptr<RecordingReader>> RecordingReader::OpenPsrec(const Source& file) {
  PS_ASSIGN(ChunkReader chunks, ChunkReader::Open(file, kRecordingFormat));
  auto reader = std::make_unique<PsrecReader>(std::move(chunks));
  PS_TRY(reader->ReadHeader());
  return {std::move(reader)};
}

}  // namespace playspace
