// The container of recordings and baselines. All numbers are little-endian.
//
//   magic (8), version (4), then chunks
//   chunk: sync marker (8), index (4), length (4), check of those two (4), XXH3 of the data (8),
//          and the data: one protobuf message under Zstandard
//
// Chunk 0 is the header. A chunk without data ends the file, so that a cut is always noticed.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "io/files/spooled_file.h"

namespace playspace {

struct ChunkFormat {
  std::string_view magic;
  std::uint32_t version;  // The one that is written. Every earlier one is read too.
  std::string_view name;
  // The memory that one chunk may take as a message. The default fits the state of 100,000 items.
  std::size_t max_parsed_bytes = 2000U << 20U;
};

// As in PNG, the first and last bytes show when a file has been treated as text.
inline constexpr ChunkFormat kRecordingFormat{"\x89PSREC\r\n", 2, "recording", 160U << 20U};
inline constexpr ChunkFormat kBaselineFormat{"\x89PSBAS\r\n", 2, "baseline"};

inline constexpr std::size_t kMaxChunkBytes = 128U << 20U;

Result<bool> HasFormat(const Source& file, const ChunkFormat& format);

// A file is these, in this order. Chunks are numbered from 0, and the end takes the next number.
std::string StartOfFile(const ChunkFormat& format);
Result<std::string> PackChunk(std::uint32_t index, const std::string& message);
std::string EndOfFile(std::uint32_t index);

class ChunkWriter {
 public:
  ChunkWriter(OutputFile file, const ChunkFormat& format);

  // Once this returns the chunk survives a crash, unless the file writes on a thread.
  void Write(const auto& message) { WriteBytes(message.SerializeAsString()); }
  // The same for a message that is slow to make, of about `size` bytes. The file's thread makes it.
  void WriteLater(std::size_t size, std::function<std::string()> serialize);
  Status Close();
  Status status() const { return file_->status(); }
  SpooledFile& file() { return *file_; }

 private:
  void WriteBytes(const std::string& message);

  std::unique_ptr<SpooledFile> file_;
  std::uint32_t index_ = 0;
};

class ChunkReader {
 public:
  static Result<ChunkReader> Open(const Source& source, const ChunkFormat& format);

  // Finds the next whole chunk, passing over damage. False at the end.
  Result<bool> Next();
  // The index and the contents of the chunk that Next found.
  std::uint32_t index() const { return next_index_ - 1; }
  Result<std::string> Unpack() const;
  // "file: chunk N cause".
  Error ErrorHere(std::string_view cause) const;

  const std::vector<std::string>& losses() const { return losses_; }
  std::uint32_t version() const { return version_; }
  std::size_t max_parsed_bytes() const { return max_parsed_bytes_; }
  const Path& path() const { return file_.path(); }
  double progress() const { return file_.progress(); }

 private:
  ChunkReader(InputFile file, const ChunkFormat& format)
      : file_(std::move(file)), max_parsed_bytes_(format.max_parsed_bytes) {}
  // Reads until the window, which is the unused part of the buffer, has `count` bytes. False if the
  // file is too short.
  Result<bool> Need(std::size_t count);
  std::string_view window() const { return std::string_view(buffer_).substr(used_); }
  std::uint64_t offset() const { return file_.position() - window().size(); }
  // Takes the chunk at the start of the window, if an undamaged one is there.
  Result<bool> TryChunk();
  void NoteLoss(std::string_view loss);

  InputFile file_;
  std::size_t max_parsed_bytes_;
  std::uint32_t version_ = 0;
  std::string buffer_;
  std::size_t used_ = 0;
  std::size_t data_bytes_ = 0;  // The chunk's data lies just before the window.
  std::uint64_t bytes_checked_in_vain_ = 0;
  std::uint32_t next_index_ = 0;
  bool ended_ = false;
  std::vector<std::string> losses_;
};

}  // namespace playspace
