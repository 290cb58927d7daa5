#include "io/chunks/frame_packing.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "simulation/input/devices.h"

namespace playspace {
namespace {

constexpr std::size_t kColumns = 91;
using Words = std::array<std::uint32_t, kColumns>;

constexpr std::size_t kJointColumns = 1 + 8 * kHandJoints;
constexpr std::size_t kHands = std::size_t{2} * kMaxPlayers;
enum JointCount : char { kNoJoints, kAllJoints, kOtherCount };

// Rows of words, one after another. A row's first word says whose it is, and each owner's words are
// predicted from their own earlier rows.
struct Table {
  std::size_t columns() const { return defaults.size(); }
  void Append(std::span<const std::uint32_t> row) {
    words.insert(words.end(), row.begin(), row.end());
  }

  std::size_t owners = 0;               // A power of two.
  std::vector<std::uint32_t> defaults;  // One row.
  std::vector<std::uint32_t> words{};
};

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

void ForEachFloat(auto& joints, const auto& visit) {
  for (auto& joint : joints) {
    for (auto& value : joint.position) visit(value);
    for (auto& value : joint.orientation) visit(value);
    visit(joint.radius);
  }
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

void FromWords(std::span<const std::uint32_t> words, Frame& frame) {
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
  Predictor(Prediction prediction, const Table& table, std::size_t column)
      : prediction_(prediction), owners_(table.owners) {
    histories_.fill({table.defaults[column]});
  }

  std::uint32_t Predict(std::uint32_t owner) const {
    const History& history = histories_[owner & (owners_ - 1)];
    return prediction_ == kLine ? history.last + history.step : history.last;
  }

  void Learn(std::uint32_t owner, std::uint32_t value) {
    History& history = histories_[owner & (owners_ - 1)];
    history = {value, history.seen ? value - history.last : 0, true};
  }

 private:
  struct History {
    std::uint32_t last = 0;
    std::uint32_t step = 0;
    bool seen = false;
  };

  Prediction prediction_;
  std::size_t owners_;
  std::array<History, kHands> histories_;
};

std::uint32_t Zigzag(std::uint32_t difference) {
  return (difference << 1U) ^ (0U - (difference >> 31U));
}
std::uint32_t Unzigzag(std::uint32_t code) { return (code >> 1U) ^ (0U - (code & 1U)); }

struct Residuals {
  std::vector<std::uint32_t> codes;
  std::size_t bits = 0;
};

Residuals Encode(const Table& table, std::size_t column, Prediction prediction) {
  Residuals residuals;
  Predictor predictor(prediction, table, column);
  for (std::size_t row = 0; row < table.words.size(); row += table.columns()) {
    const std::uint32_t owner = column == 0 ? 0 : table.words[row];
    residuals.codes.push_back(Zigzag(table.words[row + column] - predictor.Predict(owner)));
    residuals.bits += std::bit_width(residuals.codes.back());
    predictor.Learn(owner, table.words[row + column]);
  }
  return residuals;
}

std::string PackTable(const Table& table) {
  std::string bytes(table.columns(), kDefault);
  std::vector<std::uint32_t> codes;
  for (std::size_t column = 0; column < table.columns(); ++column) {
    const Residuals last = Encode(table, column, kLast);
    if (last.bits == 0) continue;
    const Residuals line = Encode(table, column, kLine);
    bytes[column] = line.bits < last.bits ? kLine : kLast;
    const Residuals& best = line.bits < last.bits ? line : last;
    codes.insert(codes.end(), best.codes.begin(), best.codes.end());
  }
  for (unsigned shift = 0; shift < 32; shift += 8) {
    for (const std::uint32_t code : codes) bytes += static_cast<char>(code >> shift);
  }
  return bytes;
}

bool UnpackTable(std::string_view bytes, std::size_t rows, Table& table) {
  if (bytes.size() < table.columns()) return false;
  const std::string_view predictions = bytes.substr(0, table.columns());
  bytes.remove_prefix(table.columns());
  const std::size_t plane =
      rows * (table.columns() - std::count(predictions.begin(), predictions.end(), kDefault));
  if (bytes.size() != 4 * plane) return false;

  const std::size_t columns = table.columns();
  table.words.reserve(rows * columns);
  for (std::size_t row = 0; row < rows; ++row) table.Append(table.defaults);
  const std::span words(table.words);
  const auto* next = reinterpret_cast<const unsigned char*>(bytes.data());
  for (std::size_t column = 0; column < columns; ++column) {
    if (predictions[column] == kDefault) continue;
    if (predictions[column] != kLast && predictions[column] != kLine) return false;
    Predictor predictor(static_cast<Prediction>(predictions[column]), table, column);
    for (std::size_t row = 0; row < words.size(); row += columns, ++next) {
      std::uint32_t code = 0;
      for (unsigned byte = 0; byte < 4; ++byte)
        code |= std::uint32_t{next[byte * plane]} << (8 * byte);
      const std::uint32_t owner = column == 0 ? 0 : words[row];
      const std::uint32_t value = words[row + column] = predictor.Predict(owner) + Unzigzag(code);
      predictor.Learn(owner, value);
    }
  }
  return true;
}

Table FrameTable() {
  const Words defaults = ToWords({});
  return {kMaxPlayers, {defaults.begin(), defaults.end()}};
}

Table JointTable() { return {kHands, std::vector<std::uint32_t>(kJointColumns)}; }

bool UnpackJoints(std::string_view bytes, std::span<Frame> frames) {
  const std::string_view counts = bytes.substr(0, 2 * frames.size());
  Table table = JointTable();
  if (!UnpackTable(bytes.substr(counts.size()),
                   std::count(counts.begin(), counts.end(), kAllJoints), table))
    return false;
  auto word = table.words.begin();
  for (std::size_t hand = 0; hand < counts.size(); ++hand) {
    if (counts[hand] == kNoJoints) continue;
    std::vector<HandJoint>& joints = frames[hand / 2].joints[hand % 2];
    joints.resize(counts[hand] == kAllJoints ? kHandJoints : 1);
    if (counts[hand] != kAllJoints) continue;
    ++word;
    ForEachFloat(joints, [&](float& value) { value = std::bit_cast<float>(*word++); });
  }
  return true;
}

}  // namespace

std::string PackFrames(std::span<const Frame> frames) {
  Table table = FrameTable();
  table.words.reserve(frames.size() * kColumns);
  for (const Frame& frame : frames) table.Append(ToWords(frame));
  return PackTable(table);
}

std::string PackJoints(std::span<const Frame> frames) {
  std::string counts;
  Table table = JointTable();
  for (const Frame& frame : frames) {
    for (const Side side : {kLeft, kRight}) {
      const std::vector<HandJoint>& joints = frame.joints[side];
      counts.push_back(joints.empty()                 ? kNoJoints
                       : joints.size() == kHandJoints ? kAllJoints
                                                      : kOtherCount);
      if (counts.back() != kAllJoints) continue;
      table.words.push_back(2 * static_cast<std::uint32_t>(frame.player) + side);
      ForEachFloat(
          joints, [&](float value) { table.words.push_back(std::bit_cast<std::uint32_t>(value)); });
    }
  }
  if (counts.find_first_not_of(kNoJoints) == std::string::npos) return {};
  return counts + PackTable(table);
}

bool UnpackFrames(std::string_view bytes, std::string_view joints, std::span<Frame> frames) {
  Table table = FrameTable();
  if (!UnpackTable(bytes, frames.size(), table)) return false;
  for (std::size_t i = 0; i < frames.size(); ++i) {
    FromWords(std::span(table.words).subspan(i * kColumns), frames[i]);
    for (std::vector<HandJoint>& hand : frames[i].joints) hand.clear();
  }
  return joints.empty() || UnpackJoints(joints, frames);
}

}  // namespace playspace
