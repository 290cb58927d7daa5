// A file whose writes can be handed to a thread, so that a slow disk never holds up a frame.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <string>
#include <thread>

#include "core/file.h"

namespace playspace {

// Hours of one player's input.
inline constexpr std::size_t kMaxSpooledBytes = 64U << 20U;

// After a failure it takes nothing more, so the file is always an unbroken start of what was given.
class SpooledFile {
 public:
  explicit SpooledFile(OutputFile file, std::size_t max_bytes = kMaxSpooledBytes)
      : file_(std::move(file)), max_bytes_(max_bytes) {}
  SpooledFile(const SpooledFile&) = delete;
  SpooledFile& operator=(const SpooledFile&) = delete;
  ~SpooledFile() { StopThread(); }

  // Until this is called, each write is with the system when it returns.
  void StartThread();
  // Fails if more than the limit is waiting already.
  void Write(std::string bytes);
  void Fail(std::string_view cause);
  Status status() const;

  // These two wait for the disk.
  void Drain();
  Status Close();

 private:
  void Spool();
  void StopThread();
  void WriteNow(std::string_view bytes);

  OutputFile file_;  // The thread's, while there is one.
  std::size_t max_bytes_;
  std::thread thread_;

  mutable std::mutex mutex_;  // Never held while the disk is used.
  std::condition_variable changed_;
  std::deque<std::string> waiting_;
  std::size_t unwritten_bytes_ = 0;
  bool stopping_ = false;
  Status status_;
};

}  // namespace playspace
