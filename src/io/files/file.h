// Files, for everything outside the simulation. Every error names the file and the system's cause.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "playspace/result.h"
#include "playspace/stream.h"

namespace playspace {

using Path = std::filesystem::path;

// Paths are UTF-8 wherever they are text.
std::string PathText(const Path& path);
Path PathFromText(std::string_view text);

// "file: cause" and "file:line: cause".
Error FileError(const Path& file, std::string_view cause);
Error FileError(const std::same_as<Source> auto& file, std::string_view cause) {
  return FileError(file.path, cause);
}
Error LineError(const Path& file, std::int64_t line, std::string_view cause);

struct FileCloser {
  void operator()(std::FILE* file) const;
};
using FileHandle = std::unique_ptr<std::FILE, FileCloser>;

class InputFile {
 public:
  // Refuses the pointer that Git LFS leaves in place of a file that it has not fetched.
  static Result<InputFile> Open(const Source& source);

  // Appends up to `count` bytes, and returns how many. Fewer means the end of the file.
  Result<std::size_t> Read(std::size_t count, std::string& bytes);

  Status CheckSize(std::uint64_t max_bytes) const;

  const Path& path() const { return path_; }
  std::uint64_t size() const { return size_; }
  std::uint64_t position() const { return position_; }
  double progress() const;

 private:
  static Result<InputFile> OpenOnDisk(const Path& path);
  static Result<InputFile> OpenInHost(const Source& source);

  FileHandle file_;
  std::shared_ptr<const HostFiles> host_;  // In place of `file_`.
  Path path_;
  std::uint64_t size_ = 0;
  std::uint64_t position_ = 0;
};

Result<std::string> ReadFile(const Source& source, std::uint64_t max_bytes);
// Reads the first `count` bytes, or fewer of a short file. Used to detect a file's format.
Result<std::string> ReadFileStart(const Source& source, std::size_t count);

class OutputFile {
 public:
  // Written beside the path and moved there by Close, so it appears whole or not at all.
  static Result<OutputFile> CreateWhole(const Path& path);
  // Written in place, for a file that must outlive a crash of its writer.
  static Result<OutputFile> CreateInPlace(const Path& path);

  // Written to a host's sink. Messages call it `name`.
  static OutputFile CreateOn(Sink sink, const Path& name);

  OutputFile(OutputFile&&) = default;
  OutputFile& operator=(OutputFile&&) = delete;
  ~OutputFile();

  // After a failure nothing more is written; status() and Close() report it.
  void Write(std::string_view bytes);
  void Flush();
  void Fail(std::string_view cause);
  Status Close();
  const Status& status() const { return status_; }
  const Path& path() const { return path_; }
  bool in_place() const { return temporary_.empty(); }

 private:
  OutputFile() = default;
  static Result<OutputFile> Create(const Path& path, const Path& temporary);
  void Check(bool succeeded);

  FileHandle file_;
  Sink sink_;  // In place of `file_`.
  Path path_;
  Path temporary_;  // Empty when writing in place.
  Status status_;
};

Status WriteWholeFile(const Path& path, std::string_view bytes);
// A hidden name beside the path that no other process or thread is using.
Path TemporaryBeside(const Path& path);
bool SameFile(const Path& a, const Path& b);

}  // namespace playspace
