#include "io/recording/frame_packing.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "simulation/input/devices.h"

namespace playspace {
namespace {

constexpr std::size_t kColumns = 91;
using Words = std::array<std::uint32_t, kColumns>;

enum Prediction : char { kDefault, kLast, kLine };

// The order of the words is part of the format, so it is written out here and not taken from the
// field lists, which may change. `word` is called with each value, to read it or to set it.
template <class FrameType, class Visit>
void ForEachWord(FrameType& frame, const Visit& word) {
  const auto floats = [&](auto& values) {
    for (auto& value : values) word(value);
  };
  word(frame.player);
  for (std::size_t i = 0; i < kDevicesInFrame; ++i) {
    auto& device = DeviceOf(frame, i);
    word(device.tracking, device.has_linear_velocity, device.has_angular_velocity);
    floats(device.position);
    floats(device.orientation);
    floats(device.linear_velocity);
    floats(device.angular_velocity);
  }
  for (auto& hand : frame.hands) {
    word(hand.grip);
    word(hand.trigger);
    word(hand.stick_x);
    word(hand.stick_y);
    word(hand.buttons);
  }
  word(frame.space_change.announced, frame.space_change.has_pose);
  word(frame.space_change.time_ns);  // Two words, the low one first.
  floats(frame.space_change.position);
  floats(frame.space_change.orientation);
}

// Several small values share a word, a byte each.
Words ToWords(const Frame& frame) {
  Words words{};
  std::size_t next = 0;
  ForEachWord(frame, [&]<class T, class... Rest>(const T& value, const Rest&... rest) {
    if constexpr (sizeof(T) == 1) {
      unsigned shift = 0;
      words[next] = static_cast<std::uint8_t>(value);
      ((words[next] |= static_cast<std::uint32_t>(rest) << (shift += 8)), ...);
      ++next;
    } else {
      for (const std::uint32_t word :
           std::bit_cast<std::array<std::uint32_t, sizeof(T) / 4>>(value))
        words[next++] = word;
    }
  });
  return words;
}

void FromWords(const Words& words, Frame& frame) {
  std::size_t next = 0;
  ForEachWord(frame, [&]<class T, class... Rest>(T& value, Rest&... rest) {
    if constexpr (sizeof(T) == 1) {
      std::uint32_t word = words[next++];
      value = static_cast<T>(word & 0xffU);
      ((rest = ((word >>= 8U) & 0xffU) != 0), ...);
    } else {
      std::array<std::uint32_t, sizeof(T) / 4> parts{};
      for (std::uint32_t& part : parts) part = words[next++];
      value = std::bit_cast<T>(parts);
    }
  });
}

class Predictor {
 public:
  Predictor(Prediction prediction, std::uint32_t initial) : prediction_(prediction) {
    histories_.fill({initial});
  }

  std::uint32_t Predict(std::uint32_t player) const {
    const History& history = histories_[player % kMaxPlayers];
    return prediction_ == kLine ? history.last + history.step : history.last;
  }

  void Learn(std::uint32_t player, std::uint32_t value) {
    History& history = histories_[player % kMaxPlayers];
    history = {value, history.seen ? value - history.last : 0, true};
  }

 private:
  struct History {
    std::uint32_t last = 0;
    std::uint32_t step = 0;
    bool seen = false;
  };

  Prediction prediction_;
  std::array<History, kMaxPlayers> histories_;
};

std::uint32_t Zigzag(std::uint32_t difference) {
  return (difference << 1U) ^ (0U - (difference >> 31U));
}
std::uint32_t Unzigzag(std::uint32_t code) { return (code >> 1U) ^ (0U - (code & 1U)); }

struct Residuals {
  std::vector<std::uint32_t> codes;
  std::size_t bits = 0;
};

Residuals Encode(const std::vector<Words>& rows, std::size_t column, Prediction prediction,
                 std::uint32_t initial) {
  Residuals residuals;
  Predictor predictor(prediction, initial);
  for (const Words& row : rows) {
    const std::uint32_t player = column == 0 ? 0 : row[0];
    residuals.codes.push_back(Zigzag(row[column] - predictor.Predict(player)));
    residuals.bits += std::bit_width(residuals.codes.back());
    predictor.Learn(player, row[column]);
  }
  return residuals;
}

}  // namespace

std::string PackFrames(std::span<const Frame> frames) {
  const Words defaults = ToWords({});
  std::vector<Words> rows;
  for (const Frame& frame : frames) rows.push_back(ToWords(frame));

  std::string bytes(kColumns, kDefault);
  std::vector<std::uint32_t> codes;
  for (std::size_t column = 0; column < kColumns; ++column) {
    const Residuals last = Encode(rows, column, kLast, defaults[column]);
    if (last.bits == 0) continue;
    const Residuals line = Encode(rows, column, kLine, defaults[column]);
    bytes[column] = line.bits < last.bits ? kLine : kLast;
    const Residuals& best = line.bits < last.bits ? line : last;
    codes.insert(codes.end(), best.codes.begin(), best.codes.end());
  }
  for (unsigned shift = 0; shift < 32; shift += 8) {
    for (const std::uint32_t code : codes) bytes += static_cast<char>(code >> shift);
  }
  return bytes;
}

bool UnpackFrames(std::string_view bytes, std::span<Frame> frames) {
  if (bytes.size() < kColumns) return false;
  const std::string_view predictions = bytes.substr(0, kColumns);
  bytes.remove_prefix(kColumns);
  const std::size_t plane =
      frames.size() * (kColumns - std::count(predictions.begin(), predictions.end(), kDefault));
  if (bytes.size() != 4 * plane) return false;

  const Words defaults = ToWords({});
  std::vector<Words> rows(frames.size(), defaults);
  std::size_t next = 0;
  for (std::size_t column = 0; column < kColumns; ++column) {
    if (predictions[column] == kDefault) continue;
    if (predictions[column] != kLast && predictions[column] != kLine) return false;
    Predictor predictor(static_cast<Prediction>(predictions[column]), defaults[column]);
    for (Words& row : rows) {
      std::uint32_t code = 0;
      for (unsigned byte = 0; byte < 4; ++byte) {
        code |= std::uint32_t{static_cast<unsigned char>(bytes[byte * plane + next])} << (8 * byte);
      }
      ++next;
      const std::uint32_t player = column == 0 ? 0 : row[0];
      row[column] = predictor.Predict(player) + Unzigzag(code);
      predictor.Learn(player, row[column]);
    }
  }
  for (std::size_t i = 0; i < frames.size(); ++i) FromWords(rows[i], frames[i]);
  return true;
}

}  // namespace playspace
