#include "bindings/api_layer/frame_writer.h"

#include <cerrno>
#include <fstream>
#include <utility>

#include "bindings/api_layer/log.h"
#include "io/chunks/frame_packing.h"
#include "simulation/base/limits.h"
#include "simulation/base/try.h"

namespace playspace::api_layer {
namespace {

// A crash loses this much, and whatever the disk is still busy with.
constexpr std::chrono::milliseconds kWriteEvery(500);
constexpr std::chrono::seconds kLongestDrain(5);
// Five minutes at 120 Hz, and 75 MB with the joints of both hands.
constexpr std::size_t kMostWaitingFrames = 36'000;
constexpr std::size_t kMostChunkFrames = kMaxChunkEntries / 2;

Status Overwrite(const Path& file, std::uint64_t offset, std::size_t old_size,
                 const std::string& bytes) {
  std::error_code error;
  if (std::filesystem::file_size(file, error) != offset + old_size)
    return FileError(file, "has been removed or changed by another program");
  errno = 0;
  std::fstream stream(file, std::ios::in | std::ios::out | std::ios::binary);
  stream.seekp(static_cast<std::streamoff>(offset));
  if (stream << bytes << std::flush) return {};
  return FileError(file, "cannot write: " + std::generic_category().message(errno));
}

}  // namespace

FrameWriter::FrameWriter(Path file) : file_(std::move(file)) {}

FrameWriter::~FrameWriter() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

void FrameWriter::BeginSession(const std::string& device) {
  const std::lock_guard lock(mutex_);
  device_ = device;
  shift_ns_.reset();
}

void FrameWriter::Add(FrameInRoom next) {
  std::unique_lock lock(mutex_);
  if (failed_) return;
  Frame& frame = next.frame;
  if (!shift_ns_) shift_ns_ = last_ns_ >= frame.time_ns ? *last_ns_ + kSecondNs - frame.time_ns : 0;
  last_ns_ = frame.time_ns += *shift_ns_;
  if (frame.space_change.announced) frame.space_change.time_ns += *shift_ns_;
  waiting_.push_back(std::move(next));
  if (waiting_.size() < kMostWaitingFrames) return;
  failed_ = true;
  lock.unlock();
  Warn("cannot record: " + FileError(file_, "the disk is minutes behind, so it ends here").message);
}

void FrameWriter::Drain() {
  std::unique_lock lock(mutex_);
  draining_ = true;
  changed_.notify_all();
  changed_.wait_for(lock, kLongestDrain, [this] { return !draining_; });
}

void FrameWriter::Run() {
  std::unique_lock lock(mutex_);
  while (!stopping_ || !waiting_.empty()) {
    changed_.wait_for(lock, kWriteEvery, [this] { return draining_ || stopping_; });
    if (!waiting_.empty()) {
      std::vector<FrameInRoom> batch = std::exchange(waiting_, {});
      const std::string device = device_;
      lock.unlock();
      const Status written = Write(std::move(batch), device);
      if (!written) Warn("cannot record: " + written.error().message);
      lock.lock();
      failed_ |= !written;
      if (!written) waiting_.clear();
    }
    if (waiting_.empty()) draining_ = false;
    changed_.notify_all();
  }
}

Status FrameWriter::Append(const std::string& message, std::string& bytes) {
  PS_ASSIGN(const std::string chunk, PackChunk(next_chunk_++, message));
  bytes += chunk;
  return {};
}

Status FrameWriter::Write(std::vector<FrameInRoom> batch, const std::string& device) {
  const bool is_first = next_chunk_ == 0;
  std::string bytes = is_first ? StartOfFile(kRecordingFormat) : "";
  if (is_first) PS_TRY(Append(HeaderMessage(device), bytes));
  for (auto next = batch.begin(); next != batch.end();) {
    const std::shared_ptr<const Room> room = next->room;
    std::vector<Frame> frames;
    const std::int64_t start_ns = next->frame.time_ns;
    for (; next != batch.end() && next->room == room &&
           next->frame.time_ns - start_ns < kSecondNs && frames.size() < kMostChunkFrames;
         ++next)
      frames.push_back(std::move(next->frame));
    PS_TRY(Append(ChunkMessage(frames, *room), bytes));
  }
  const std::uint64_t offset = std::exchange(end_offset_, end_offset_ + bytes.size());
  const std::string end = EndOfFile(next_chunk_);
  if (!is_first) return Overwrite(file_, offset, end.size(), bytes + end);
  PS_TRY(WriteWholeFile(file_, bytes + end));
  Log("recording to " + PathText(file_));
  return {};
}

}  // namespace playspace::api_layer
