#include "io/files/spooled_file.h"

#include <fmt/format.h>

#include <system_error>

namespace playspace {

void SpooledFile::StartThread() {
  try {
    thread_ = std::thread([this] { Spool(); });
  } catch (const std::system_error&) {
    return;  // The caller's thread then does the writing.
  }
}

void SpooledFile::Write(std::string bytes) {
  const std::size_t size = bytes.size();
  WriteLater(size, [kept = std::move(bytes)]() mutable { return std::move(kept); });
}

void SpooledFile::WriteLater(std::size_t size, std::function<Result<std::string>()> make) {
  Piece piece{size, std::move(make)};
  std::unique_lock lock(mutex_);
  if (!status_) return;
  if (!thread_.joinable()) {
    lock.unlock();
    WriteNow(piece);
  } else if (unwritten_bytes_ > max_bytes_) {
    status_ = FileError(
        file_.path(),
        fmt::format("cannot write: the disk has fallen {} bytes behind, so the file ends there",
                    unwritten_bytes_));
  } else {
    unwritten_bytes_ += size;
    waiting_.push_back(std::move(piece));
    changed_.notify_all();
  }
}

void SpooledFile::Fail(std::string_view cause) {
  const std::lock_guard lock(mutex_);
  if (status_) status_ = FileError(file_.path(), fmt::format("cannot write: {}", cause));
}

Status SpooledFile::status() const {
  const std::lock_guard lock(mutex_);
  return status_;
}

void SpooledFile::Drain() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return unwritten_bytes_ == 0; });
}

Status SpooledFile::Close() {
  StopThread();
  // Passes on an earlier failure, so that an incomplete file is never moved into place.
  if (const Status before = status(); !before) file_.Fail(before.error().message);
  const Status closed = file_.Close();
  const std::lock_guard lock(mutex_);
  if (status_) status_ = closed;
  return status_;
}

void SpooledFile::Spool() {
  std::unique_lock lock(mutex_);
  for (;;) {
    changed_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
    if (waiting_.empty()) return;
    const Piece piece = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    WriteNow(piece);
    lock.lock();
    unwritten_bytes_ -= piece.size;
    changed_.notify_all();
  }
}

void SpooledFile::StopThread() {
  if (!thread_.joinable()) return;
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

void SpooledFile::WriteNow(const Piece& piece) {
  const Result<std::string> bytes = piece.make();
  if (!bytes) file_.Fail(bytes.error().message);
  if (bytes) file_.Write(*bytes);
  file_.Flush();
  const std::lock_guard lock(mutex_);
  if (status_) status_ = file_.status();
}

}  // namespace playspace
