#include "io/scene/wav.h"

#include "simulation/base/try.h"
#include "simulation/reflect/flat.h"

namespace playspace {
namespace {

constexpr std::size_t kMaxWavHeaderBytes = 16U << 20U;
constexpr std::size_t kRiffHeadBytes = 12;
constexpr std::size_t kChunkHeadBytes = 8;
// The data length written by a streaming recorder, which cannot seek back to fill it in.
constexpr std::uint32_t kUnknownLength = 0xffffffff;

struct WavFormat {
  std::uint16_t encoding = 0;
  std::uint16_t channels = 0;
  std::uint32_t frame_rate = 0;
  std::uint32_t byte_rate = 0;

  // 1 is integer samples, 3 is float samples, and 0xfffe is the extensible header for either.
  bool uncompressed() const { return encoding == 1 || encoding == 3 || encoding == 0xfffe; }
};
PS_FIELDS(WavFormat, encoding, channels, frame_rate, byte_rate);

}  // namespace

Result<double> WavDuration(const Source& file) {
  PS_ASSIGN(InputFile input, InputFile::Open(file));
  std::string bytes;
  PS_TRY(input.Read(kRiffHeadBytes, bytes));
  if (!bytes.starts_with("RIFF") || !bytes.ends_with("WAVE"))
    return FileError(file, "is not a WAV file");
  WavFormat format;
  std::uint32_t frames = 0;
  for (;;) {
    std::string head;
    PS_TRY(input.Read(kChunkHeadBytes, head));
    if (head.size() < kChunkHeadBytes) return FileError(file, "is cut short before its sound");
    std::uint32_t length = 0;
    FlatReader(std::string_view(head).substr(4)).Read(length);
    if (head.starts_with("data")) {
      const std::uint64_t left = input.size() - input.position();
      if (format.frame_rate == 0 || format.byte_rate == 0)
        return FileError(file, "does not give its sample rate");
      if (length > left && length != kUnknownLength)
        return FileError(file, "is cut short in its sound");
      if (!format.uncompressed() && frames > 0)
        return static_cast<double>(frames) / format.frame_rate;
      return static_cast<double>(std::min<std::uint64_t>(length, left)) / format.byte_rate;
    }
    if (input.position() + length > kMaxWavHeaderBytes)
      return FileError(file, "has over 16 MiB before its sound, or is damaged");
    bytes.clear();
    PS_TRY(input.Read(length + length % 2, bytes));
    if (head.starts_with("fmt ")) FlatReader(bytes).Read(format);
    if (head.starts_with("fact")) FlatReader(bytes).Read(frames);
  }
}

}  // namespace playspace
