#include "replay/spooled_file.h"

#include <system_error>

#include "core/concat.h"

namespace playspace {

void SpooledFile::StartThread() {
  try {
    thread_ = std::thread([this] { Spool(); });
  } catch (const std::system_error& error) {
    Fail(Concat("no thread could be started: ", error.what()));
  }
}

void SpooledFile::Write(std::string bytes) {
  std::unique_lock lock(mutex_);
  if (!status_) return;
  if (!thread_.joinable()) {
    lock.unlock();
    WriteNow(bytes);
  } else if (unwritten_bytes_ > max_bytes_) {
    status_ = FileError(file_.path(), Concat("cannot write: the disk has fallen ", unwritten_bytes_,
                                             " bytes behind, so the file ends there"));
  } else {
    unwritten_bytes_ += bytes.size();
    waiting_.push_back(std::move(bytes));
    changed_.notify_all();
  }
}

void SpooledFile::Fail(std::string_view cause) {
  const std::lock_guard lock(mutex_);
  if (status_) status_ = FileError(file_.path(), Concat("cannot write: ", cause));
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
  // A file that is to appear whole must not, with a part missing.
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
    const std::string bytes = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    WriteNow(bytes);
    lock.lock();
    unwritten_bytes_ -= bytes.size();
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

void SpooledFile::WriteNow(std::string_view bytes) {
  file_.Write(bytes);
  file_.Flush();
  const std::lock_guard lock(mutex_);
  if (status_) status_ = file_.status();
}

}  // namespace playspace
