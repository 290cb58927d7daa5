#include "replay/chunk_file.h"

#include <zstd.h>

#include "core/concat.h"
#include "core/flat.h"
#include "core/try.h"
#include "replay/parsed_size.h"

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

  // Without this, a damaged length would have the reader load far more than a chunk.
  std::uint32_t Check() const {
    return static_cast<std::uint32_t>(HashFields(std::array{index, length}));
  }
};

void Fields(Is<Head> auto& s, auto& field) {
  field("index", s.index);
  field("length", s.length);
  field("check", s.check);
  field("checksum", s.checksum);
}

}  // namespace

Result<bool> HasFormat(const Path& file, const ChunkFormat& format) {
  // Without the line end, so that a file whose line ends were converted is still told for what it
  // is.
  const std::string_view letters = format.magic.substr(0, format.magic.size() - 2);
  PS_ASSIGN(const std::string start, ReadFileStart(file, letters.size()));
  return start == letters;
}

ChunkWriter::ChunkWriter(OutputFile file, const ChunkFormat& format)
    : file_(std::make_unique<SpooledFile>(std::move(file))) {
  FlatWriter version;
  version.Write(format.version);
  file_->Write(Concat(format.magic, version.bytes()));
}

void ChunkWriter::Write(const google::protobuf::Message& message) {
  const std::string plain = message.SerializeAsString();
  std::string packed(ZSTD_compressBound(plain.size()), '\0');
  const std::size_t size =
      ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), kCompressionLevel);
  if (ZSTD_isError(size) != 0) return file_->Fail(ZSTD_getErrorName(size));
  if (plain.size() > kMaxChunkBytes) return file_->Fail("a chunk is over the limit of 128 MiB");
  WriteChunk(std::string_view(packed).substr(0, size));
}

void ChunkWriter::WriteChunk(std::string_view data) {
  Head head{index_++, static_cast<std::uint32_t>(data.size()), 0, HashBytes(data)};
  head.check = head.Check();
  FlatWriter bytes;
  bytes.Write(head);
  file_->Write(Concat(kSync, bytes.bytes(), data));
}

Status ChunkWriter::Close() {
  WriteChunk("");
  return file_->Close();
}

Result<ChunkReader> ChunkReader::Open(const Path& path, const ChunkFormat& format) {
  PS_ASSIGN(const bool known, HasFormat(path, format));
  if (!known) return FileError(path, Concat("is not a Playspace ", format.name));
  PS_ASSIGN(InputFile file, InputFile::Open(path));
  ChunkReader reader(std::move(file), format);
  PS_ASSIGN(const bool started, reader.Need(kStartBytes));
  if (!started) return FileError(path, "is cut short before its first chunk");
  if (!reader.window().starts_with(format.magic)) {
    return FileError(
        path, "its line ends were converted as if it were text; mark it binary in .gitattributes");
  }
  std::uint32_t version = 0;
  FlatReader(reader.window().substr(format.magic.size())).Read(version);
  if (version != format.version) {
    return FileError(path, Concat("is a ", format.name, " of version ", version,
                                  ", and this release reads version ", format.version,
                                  "; it is damaged, or from a newer Playspace"));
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
    // Real chunks hardly overlap. Heads that each claim the rest of the file would take for ever.
    bytes_checked_in_vain_ += head.length;
    if (bytes_checked_in_vain_ <= 4 * file_.size()) return false;
    return FileError(path(), Concat("is damaged past reading: chunks overlap at byte ", offset()));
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
      NoteLoss(Concat("it is cut short or damaged from byte ", start, " on, after ", expected,
                      " whole chunks: whatever followed is lost"));
      return false;
    }
    const std::uint64_t at = offset();
    PS_ASSIGN(const bool found, TryChunk());
    if (!found) {
      ++used_;
      continue;
    }
    if (at != start || index() != expected) {
      NoteLoss(Concat("bytes ", start, " to ", at, " are damaged: lost ", index() - expected,
                      " chunks, from chunk ", expected, " on"));
    }
    if (data_bytes_ > 0) return true;
    ended_ = true;
    if (offset() != file_.size())
      NoteLoss(Concat("the bytes after its end, from ", offset(), " on, were not read"));
  }
  return false;
}

void ChunkReader::NoteLoss(std::string_view loss) {
  if (losses_.size() > kMaxLossesListed) return;
  const bool last = losses_.size() == kMaxLossesListed;
  losses_.push_back(FileError(path(), last ? "there is more damage than is listed" : loss).message);
}

Status ChunkReader::Parse(google::protobuf::Message& message) const {
  const auto refuse = [&](std::string_view cause) {
    return FileError(path(), Concat("chunk ", index(), " ", cause));
  };
  const char* data = buffer_.data() + (used_ - data_bytes_);
  const auto size = ZSTD_getFrameContentSize(data, data_bytes_);
  if (size >= ZSTD_CONTENTSIZE_ERROR) return refuse("does not unpack");
  if (size > kMaxChunkBytes) return refuse("unpacks to over the limit of 128 MiB");
  std::string plain(size, '\0');
  if (ZSTD_decompress(plain.data(), plain.size(), data, data_bytes_) != size)
    return refuse("does not unpack");
  if (!ParsesWithin(*message.GetDescriptor(), plain, max_parsed_bytes_))
    return refuse(Concat("holds values for over the limit of ", max_parsed_bytes_ >> 20U, " MiB"));
  if (!message.ParseFromString(plain)) return refuse("does not unpack to a message");
  return {};
}

}  // namespace playspace
