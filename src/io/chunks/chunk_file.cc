#include "io/chunks/chunk_file.h"

#include <fmt/format.h>
#include <zstd.h>

#include "simulation/base/try.h"
#include "simulation/reflect/flat.h"

namespace playspace {
namespace {

constexpr std::string_view kSync = "\xf5PSCHNK\x9a";
constexpr std::size_t kStartBytes = 12;
constexpr std::size_t kHeadBytes = 28;
constexpr std::size_t kBlockBytes = 1U << 16U;
constexpr int kCompressionLevel = 3;
constexpr std::size_t kMaxLossesListed = 100;

struct Head {
  std::uint32_t index = 0;
  std::uint32_t length = 0;
  std::uint32_t check = 0;
  std::uint64_t checksum = 0;

  // A checksum of the index and length, so that a damaged length is caught before it is used.
  std::uint32_t Check() const {
    return static_cast<std::uint32_t>(HashFields(std::array{index, length}));
  }
};
PS_FIELDS(Head, index, length, check, checksum);

std::string Framed(std::uint32_t index, std::string_view data) {
  Head head{index, static_cast<std::uint32_t>(data.size()), 0, HashBytes(data)};
  head.check = head.Check();
  FlatWriter bytes;
  bytes.Write(head);
  return fmt::format("{}{}{}", kSync, bytes.bytes(), data);
}

}  // namespace

std::string StartOfFile(const ChunkFormat& format) {
  FlatWriter version;
  version.Write(format.version);
  return fmt::format("{}{}", format.magic, version.bytes());
}

Result<std::string> PackChunk(std::uint32_t index, const std::string& message) {
  if (message.size() > kMaxChunkBytes) return Error{"a chunk is over the limit of 128 MiB"};
  std::string packed(ZSTD_compressBound(message.size()), '\0');
  const std::size_t size = ZSTD_compress(packed.data(), packed.size(), message.data(),
                                         message.size(), kCompressionLevel);
  if (ZSTD_isError(size) != 0) return Error{ZSTD_getErrorName(size)};
  return Framed(index, std::string_view(packed).substr(0, size));
}

std::string EndOfFile(std::uint32_t index) { return Framed(index, ""); }

Result<bool> HasFormat(const Source& file, const ChunkFormat& format) {
  // Ignores the magic's line end, so that a file whose line ends were converted is recognised.
  const std::string_view letters = format.magic.substr(0, format.magic.size() - 2);
  PS_ASSIGN(const std::string start, ReadFileStart(file, letters.size()));
  return start == letters;
}

ChunkWriter::ChunkWriter(OutputFile file, const ChunkFormat& format)
    : file_(std::make_unique<SpooledFile>(std::move(file))) {
  file_->Write(StartOfFile(format));
}

void ChunkWriter::WriteBytes(const std::string& message) {
  Result<std::string> chunk = PackChunk(index_++, message);
  if (!chunk) return file_->Fail(chunk.error().message);
  file_->Write(*std::move(chunk));
}

void ChunkWriter::WriteLater(std::size_t size, std::function<std::string()> serialize) {
  file_->WriteLater(
      size, [index = index_++, make = std::move(serialize)] { return PackChunk(index, make()); });
}

Status ChunkWriter::Close() {
  file_->Write(EndOfFile(index_++));
  return file_->Close();
}

Result<ChunkReader> ChunkReader::Open(const Source& source, const ChunkFormat& format) {
  const Path& path = source.path;
  PS_ASSIGN(const bool known, HasFormat(source, format));
  if (!known) return FileError(path, fmt::format("is not a Playspace {}", format.name));
  PS_ASSIGN(InputFile file, InputFile::Open(source));
  ChunkReader reader(std::move(file), format);
  PS_ASSIGN(const bool started, reader.Need(kStartBytes));
  if (!started) return FileError(path, "is cut short before its first chunk");
  if (!reader.window().starts_with(format.magic)) {
    return FileError(
        path, "its line ends were converted as if it were text; mark it binary in .gitattributes");
  }
  std::uint32_t& version = reader.version_;
  FlatReader(reader.window().substr(format.magic.size())).Read(version);
  if (version < 1 || version > format.version) {
    return FileError(
        path,
        fmt::format("is a {} of version {}, and this release reads {}version {}; "
                    "it is damaged, or from a newer Playspace",
                    format.name, version, format.version > 1 ? "up to " : "", format.version));
  }
  reader.used_ = kStartBytes;
  return reader;
}

Result<bool> ChunkReader::Need(std::size_t count) {
  if (window().size() >= count) return true;
  if (offset() + count > file_.size()) return false;
  buffer_.erase(0, std::exchange(used_, 0));
  PS_TRY(file_.Read(std::max(count - buffer_.size(), kBlockBytes), buffer_));
  return buffer_.size() >= count;
}

Result<bool> ChunkReader::TryChunk() {
  if (!window().starts_with(kSync)) return false;
  Head head;
  FlatReader(window().substr(kSync.size())).Read(head);
  if (head.check != head.Check() || head.index < next_index_ ||
      head.length > ZSTD_compressBound(kMaxChunkBytes))
    return false;
  PS_ASSIGN(const bool whole, Need(kHeadBytes + head.length));
  if (!whole) return false;
  if (HashBytes(window().substr(kHeadBytes, head.length)) != head.checksum) {
    // Bounds the hashing. Many false heads that each span the file would take quadratic time.
    bytes_checked_in_vain_ += head.length;
    if (bytes_checked_in_vain_ <= 4 * file_.size()) return false;
    return FileError(path(),
                     fmt::format("is damaged past reading: chunks overlap at byte {}", offset()));
  }
  data_bytes_ = head.length;
  used_ += kHeadBytes + head.length;
  next_index_ = head.index + 1;
  return true;
}

Result<bool> ChunkReader::Next() {
  data_bytes_ = 0;
  const std::uint64_t start = offset();
  const std::uint32_t expected = next_index_;
  while (!ended_) {
    PS_ASSIGN(const bool more, Need(kHeadBytes));
    if (!more) {
      ended_ = true;
      NoteLoss(
          fmt::format("it is cut short or damaged from byte {} on, after {} whole chunks: whatever "
                      "followed is lost",
                      start, expected));
      return false;
    }
    const std::uint64_t at = offset();
    PS_ASSIGN(const bool found, TryChunk());
    if (!found) {
      ++used_;
      continue;
    }
    if (at != start || index() != expected) {
      NoteLoss(fmt::format("bytes {} to {} are damaged: lost {} chunks, from chunk {} on", start,
                           at, index() - expected, expected));
    }
    if (data_bytes_ > 0) return true;
    ended_ = true;
    if (offset() != file_.size())
      NoteLoss(fmt::format("the bytes after its end, from {} on, were not read", offset()));
  }
  return false;
}

void ChunkReader::NoteLoss(std::string_view loss) {
  if (losses_.size() > kMaxLossesListed) return;
  const bool last = losses_.size() == kMaxLossesListed;
  losses_.push_back(FileError(path(), last ? "there is more damage than is listed" : loss).message);
}

Error ChunkReader::ErrorHere(std::string_view cause) const {
  return FileError(path(), fmt::format("chunk {} {}", index(), cause));
}

Result<std::string> ChunkReader::Unpack() const {
  const char* data = buffer_.data() + (used_ - data_bytes_);
  const auto size = ZSTD_getFrameContentSize(data, data_bytes_);
  if (size >= ZSTD_CONTENTSIZE_ERROR) return ErrorHere("does not unpack");
  if (size > kMaxChunkBytes) return ErrorHere("unpacks to over the limit of 128 MiB");
  std::string message(size, '\0');
  if (ZSTD_decompress(message.data(), message.size(), data, data_bytes_) != size)
    return ErrorHere("does not unpack");
  return message;
}

}  // namespace playspace
