// Writes frames to a .psrec file, on a thread of its own.
//
// A game need not tell us that it is ending, and may make a new instance at any time. So the file
// is complete after every write, and the next write replaces its end.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "bindings/api_layer/frame_chunks.h"

namespace playspace::api_layer {

class FrameWriter {
 public:
  explicit FrameWriter(Path file);
  FrameWriter(const FrameWriter&) = delete;
  FrameWriter& operator=(const FrameWriter&) = delete;
  ~FrameWriter();

  // The frames that follow are of a new session, whose clock may have started again.
  void BeginSession(const std::string& device);
  // A file that is there is replaced once there are frames. After a failure, which it reports, it
  // writes no more.
  void Add(FrameInRoom next);
  // Waits until all is written, but for no more than a few seconds.
  void Drain();

  const Path& file() const { return file_; }

 private:
  void Run();
  Status Write(std::vector<FrameInRoom> batch, const std::string& device);
  Status Append(const std::string& message, std::string& bytes);

  Path file_;
  // These two belong to the thread.
  std::uint32_t next_chunk_ = 0;
  std::uint64_t end_offset_ = 0;

  std::mutex mutex_;  // Never held while the disk is used.
  std::condition_variable changed_;
  std::vector<FrameInRoom> waiting_;
  std::string device_;
  std::optional<std::int64_t> last_ns_;
  std::optional<std::int64_t> shift_ns_;  // From this session's clock to the file's.
  bool draining_ = false;
  bool stopping_ = false;
  bool failed_ = false;
  std::thread thread_{[this] { Run(); }};
};

}  // namespace playspace::api_layer
