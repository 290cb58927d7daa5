// Beat Saber Open Replay, version 1. Only the headset's name and the frames are read: the player's
// name and id never leave the file.
#include <fmt/format.h>

#include <cstring>

#include "harness/import/frame_source.h"
#include "simulation/base/try.h"
#include "simulation/input/sample.h"

namespace playspace {
namespace {

constexpr std::size_t kMaxInfoBytes = 1U << 20U;
constexpr std::size_t kFrameBytes = 92;
constexpr std::uint32_t kLongestString = 255;
constexpr int kLeadingStrings = 13;
constexpr int kHeadsetString = 7;

// Reads past the end give zeros, and are noticed afterwards.
struct Cursor {
  std::string_view bytes;
  std::size_t at = 0;

  bool Overran() const { return at > bytes.size(); }

  template <class T>
  T Peek() const {
    T value{};
    if (at + sizeof value <= bytes.size()) std::memcpy(&value, &bytes[at], sizeof value);
    return value;
  }

  template <class T>
  T Take() {
    const T value = Peek<T>();
    at += sizeof value;
    return value;
  }

  // Some writers give a name's length in characters, not bytes. A non-ASCII string is therefore
  // extended until a plausible length for the next string follows.
  std::string_view TakeString(bool before_another) {
    const auto length = Take<std::uint32_t>();
    const std::size_t start = std::min(at, bytes.size());
    at += length;
    const std::string_view counted = bytes.substr(start, length);
    const auto wide =
        std::count_if(counted.begin(), counted.end(), [](char c) { return (c & 0x80) != 0; });
    const std::size_t farthest = at + (before_another && wide > 0 ? 3 * std::size_t{length} : 0);
    while (at < farthest && Peek<std::uint32_t>() > kLongestString) ++at;
    return bytes.substr(start, at - start);
  }

  DevicePose TakeDevice() {
    DevicePose device{.tracking = Tracking::kTracked};
    device.position = Take<std::array<float, 3>>();
    device.orientation = Take<std::array<float, 4>>();
    Conventions{.axes = Axes::kUnity}.Convert(device);
    return UsablePose(device) ? device : DevicePose{};
  }
};

class Bsor final : public FrameSource {
 public:
  Bsor(InputFile file, std::uint32_t frames) : file_(std::move(file)), frames_(frames) {}

  Result<bool> Next(Frame& frame) override {
    if (read_ == frames_) return false;
    bytes_.clear();
    PS_TRY(file_.Read(kFrameBytes, bytes_));
    Cursor cursor{bytes_};
    const double seconds = cursor.Take<float>();
    cursor.Take<std::int32_t>();  // The frame rate.
    ++read_;
    if (!(std::fabs(seconds) < 1e9)) {
      return FileError(file_.path(), fmt::format("frame {} has the time {}", read_, seconds));
    }
    frame = {.time_ns = static_cast<std::int64_t>(std::floor(seconds * 1e9 + 0.5))};
    frame.head = cursor.TakeDevice();
    for (Controller& hand : frame.hands) hand.pose = cursor.TakeDevice();
    return true;
  }

  double progress() const override { return static_cast<double>(read_) / std::max(frames_, 1U); }

 private:
  InputFile file_;
  std::uint32_t frames_;
  std::uint32_t read_ = 0;
  std::string bytes_;
};

}  // namespace

OpenedSource OpenBsor(const Path& path) {
  PS_ASSIGN(const std::string info, ReadFileStart(path, kMaxInfoBytes));
  Cursor cursor{info, sizeof(std::uint32_t)};
  if (const int version = cursor.Take<std::uint8_t>(); version != 1) {
    return FileError(path,
                     fmt::format("is BSOR version {}, and only version 1 can be read", version));
  }
  const int info_mark = cursor.Take<std::uint8_t>();
  std::string headset;
  for (int i = 0; i < kLeadingStrings; ++i) {
    const std::string_view text = cursor.TakeString(i + 1 < kLeadingStrings);
    if (i == kHeadsetString) headset = text.substr(0, kLongestString);
  }
  cursor.Take<std::int32_t>();  // The score, and then the mode, environment and modifiers.
  for (int i = 0; i < 3; ++i) cursor.TakeString(false);
  cursor.at += 5 * sizeof(float) + 1;  // Jump distance, handedness, height and practice settings.
  const int frames_mark = cursor.Take<std::uint8_t>();
  const auto frames = cursor.Take<std::uint32_t>();
  if (cursor.Overran() || info_mark != 0 || frames_mark != 1) {
    return FileError(path, "its BSOR header is cut short or damaged");
  }

  PS_ASSIGN(InputFile file, InputFile::Open(path));
  if (const std::uint64_t room = (file.size() - cursor.at) / kFrameBytes; room < frames) {
    return FileError(path, fmt::format("is cut short at byte {}: it has {} of its {} frames",
                                       file.size(), room, frames));
  }
  std::string skipped;
  PS_TRY(file.Read(cursor.at, skipped));
  auto source = std::make_unique<Bsor>(std::move(file), frames);
  source->format = "BSOR";
  source->device_name = headset;
  return {std::move(source)};
}

}  // namespace playspace
