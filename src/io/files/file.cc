#include "io/files/file.h"

#include <fmt/format.h>

#include <cerrno>
#include <system_error>
#include <thread>

#include "io/files/platform.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kLfsPointerStart = "version https://git-lfs.github.com/spec/";
constexpr std::uint64_t kLongestLfsPointer = 1024;

Error SystemError(const Path& path, std::string_view doing) {
  return FileError(path, fmt::format("{}: {}", doing, std::generic_category().message(errno)));
}

}  // namespace

std::string PathText(const Path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

Path PathFromText(std::string_view text) { return std::u8string(text.begin(), text.end()); }

Error FileError(const Path& file, std::string_view cause) {
  return {fmt::format("{}: {}", PathText(file), cause)};
}

Error LineError(const Path& file, std::int64_t line, std::string_view cause) {
  return {fmt::format("{}:{}: {}", PathText(file), line, cause)};
}

void FileCloser::operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }

Result<InputFile> InputFile::OpenInHost(const Source& source) {
  const Result<std::uint64_t> size = source.files->SizeOf(PathText(source.path));
  if (!size) return FileError(source, "cannot open: " + size.error().message);
  InputFile input;
  input.host_ = source.files;
  input.path_ = source.path;
  input.size_ = *size;
  return input;
}

Result<InputFile> InputFile::Open(const Source& source) {
  const auto open = [&] { return source.files ? OpenInHost(source) : OpenOnDisk(source.path); };
  PS_ASSIGN(InputFile input, open());
  if (input.size() > kLongestLfsPointer) return input;
  std::string start;
  PS_TRY(input.Read(kLfsPointerStart.size(), start));
  if (start != kLfsPointerStart) return open();
  return FileError(
      source, "is a Git LFS pointer, not the file itself; install Git LFS and run git lfs pull");
}

Result<InputFile> InputFile::OpenOnDisk(const Path& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (fs::is_directory(status)) return FileError(path, "is a folder, where a file is needed");
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    return FileError(path, "is a pipe or a device; save it to a file first");
  }
  InputFile input;
  input.file_.reset(OpenFile(path, false));
  if (!input.file_) return SystemError(path, "cannot open");
  input.path_ = path;
  input.size_ = fs::file_size(path, error);
  return input;
}

Result<std::size_t> InputFile::Read(std::size_t count, std::string& bytes) {
  const std::size_t start = bytes.size();
  count = static_cast<std::size_t>(std::min<std::uint64_t>(count, size_ - position_));
  bytes.resize(start + count);
  if (host_) {
    const Status read =
        count > 0 ? host_->Read(PathText(path_), position_, {&bytes[start], count}) : Status();
    if (!read) return FileError(path_, "cannot read: " + read.error().message);
    position_ += count;
    return count;
  }
  const std::size_t got = std::fread(bytes.data() + start, 1, count, file_.get());
  bytes.resize(start + got);
  position_ += got;
  if (std::ferror(file_.get()) != 0) return SystemError(path_, "cannot read");
  return got;
}

Status InputFile::CheckSize(std::uint64_t max_bytes) const {
  if (size_ <= max_bytes) return {};
  return FileError(path_, fmt::format("is larger than the limit of {} MiB for this kind of file",
                                      max_bytes >> 20U));
}

double InputFile::progress() const {
  return size_ == 0 ? 1 : static_cast<double>(position_) / static_cast<double>(size_);
}

Result<std::string> ReadFile(const Source& source, std::uint64_t max_bytes) {
  PS_ASSIGN(InputFile file, InputFile::Open(source));
  PS_TRY(file.CheckSize(max_bytes));
  std::string bytes;
  PS_TRY(file.Read(file.size(), bytes));
  return bytes;
}

Result<std::string> ReadFileStart(const Source& source, std::size_t count) {
  PS_ASSIGN(InputFile file, InputFile::Open(source));
  std::string bytes;
  PS_TRY(file.Read(count, bytes));
  return bytes;
}

Result<OutputFile> OutputFile::Create(const Path& path, const Path& temporary) {
  OutputFile output;
  output.file_.reset(OpenFile(temporary.empty() ? path : temporary, true));
  if (!output.file_) return SystemError(path, "cannot write");
  output.path_ = path;
  output.temporary_ = temporary;
  return output;
}

Result<OutputFile> OutputFile::CreateWhole(const Path& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  // A device or pipe, such as /dev/stdout, must not be replaced. A link is written through.
  if (fs::exists(status) && !fs::is_regular_file(status)) return CreateInPlace(path);
  const Path target = fs::is_symlink(path, error) ? fs::weakly_canonical(path, error) : path;
  return Create(target, TemporaryBeside(target));
}

Result<OutputFile> OutputFile::CreateInPlace(const Path& path) { return Create(path, {}); }

OutputFile OutputFile::CreateOn(Sink sink, const Path& name) {
  OutputFile output;
  output.sink_ = std::move(sink);
  output.path_ = name;
  if (!output.sink_) output.Fail("the sink is empty");
  return output;
}

OutputFile::~OutputFile() {
  if (!file_ || temporary_.empty()) return;
  file_.reset();
  std::error_code ignored;
  fs::remove(temporary_, ignored);
}

void OutputFile::Check(bool succeeded) {
  if (!succeeded && status_) status_ = SystemError(path_, "cannot write");
}

void OutputFile::Fail(std::string_view cause) {
  if (status_) status_ = FileError(path_, "cannot write: " + std::string(cause));
}

void OutputFile::Write(std::string_view bytes) {
  if (sink_ && status_) {
    if (const Status taken = sink_(bytes); !taken) Fail(taken.error().message);
  }
  if (!file_ || !status_) return;
  Check(std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size());
}

void OutputFile::Flush() {
  if (file_ && status_) Check(std::fflush(file_.get()) == 0);
}

Status OutputFile::Close() {
  sink_ = nullptr;
  if (!file_) return status_;
  Check(SyncFile(file_.get()));
  Check(std::fclose(file_.release()) == 0);
  if (temporary_.empty()) return status_;
  std::error_code error;
  if (status_) fs::rename(temporary_, path_, error);
  if (error) Fail(error.message());
  if (!status_) fs::remove(temporary_, error);
  return status_;
}

Status WriteWholeFile(const Path& path, std::string_view bytes) {
  PS_ASSIGN(OutputFile file, OutputFile::CreateWhole(path));
  file.Write(bytes);
  return file.Close();
}

Path TemporaryBeside(const Path& path) {
  const std::size_t who = std::hash<std::thread::id>()(std::this_thread::get_id()) ^
                          std::hash<std::string>()(PathText(path));
  return path.parent_path() / fmt::format(".playspace-{}-{}.tmp", ProcessId(), who);
}

bool SameFile(const Path& a, const Path& b) {
  std::error_code error;
  return fs::equivalent(a, b, error);
}

}  // namespace playspace
