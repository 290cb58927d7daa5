// A file whose writes can be handed to a thread, so that a slow disk never holds up a frame.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

#include "io/files/file.h"

namespace playspace {

// The most that may wait for the disk. It is hours of one player's input.
inline constexpr std::size_t kMaxSpooledBytes = 64U << 20U;

// After a failure, later writes are dropped, so the file never has a gap in the middle.
class SpooledFile {
 public:
  explicit SpooledFile(OutputFile file, std::size_t max_bytes = kMaxSpooledBytes)
      : file_(std::move(file)), max_bytes_(max_bytes) {}
  SpooledFile(const SpooledFile&) = delete;
  SpooledFile& operator=(const SpooledFile&) = delete;
  ~SpooledFile() { StopThread(); }

  // Without a thread, Write flushes to the operating system before it returns. That is so until
  // this is called, and on a system that can start none.
  void StartThread();
  // Sets status() to an error if more than the limit is already waiting.
  void Write(std::string bytes);
  // The same for bytes that are slow to make, about `size` of them. The thread makes them.
  void WriteLater(std::size_t size, std::function<Result<std::string>()> make);
  void Fail(std::string_view cause);
  Status status() const;

  // Drain and Close block until everything has been written.
  void Drain();
  Status Close();

 private:
  struct Piece {
    std::size_t size = 0;
    std::function<Result<std::string>()> make;
  };

  void Spool();
  void StopThread();
  void WriteNow(const Piece& piece);

  OutputFile file_;  // Used only by the thread, while that runs.
  std::size_t max_bytes_;
  std::thread thread_;

  mutable std::mutex mutex_;  // Never held while the disk is used.
  std::condition_variable changed_;
  std::deque<Piece> waiting_;
  std::size_t unwritten_bytes_ = 0;
  bool stopping_ = false;
  Status status_;
};

}  // namespace playspace
