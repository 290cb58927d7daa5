#include "io/network/tick_packet.h"

#include <algorithm>
#include <cmath>

#include "playspace/network.h"
#include "simulation/math/float_environment.h"

namespace playspace {
namespace {

using Rotation = std::array<float, 4>;

constexpr std::uint32_t kPacketVersion = 1;
constexpr double kStepsInMetre = 10'000;
constexpr int kFarBits = 24;
constexpr int kNearBits = 16;
constexpr double kFarthestPacked = 800;
// No component but the largest of a unit quaternion is over the root of a half.
constexpr double kRotationSteps = 23'168;
constexpr double kRadiusStepsInMetre = 4000;

// Packing and unpacking are one function, Transfer, over these two, so they cannot disagree.
class BitWriter {
 public:
  static constexpr bool kReads = false;

  template <class T>
  void Bits(const T& value, int count) {
    for (int bit = 0; bit < count; ++bit, ++used_) {
      if (used_ % 8 == 0) bytes.push_back(0);
      const std::uint32_t one = static_cast<std::uint32_t>(value) >> bit & 1U;
      bytes.back() = static_cast<char>(static_cast<std::uint8_t>(bytes.back()) | one << used_ % 8);
    }
  }
  // A value in steps of 1 / `scale` from `origin`. It may be negative, and is clamped to what fits.
  void Number(float value, double scale, int count, double origin = 0) {
    const double half = 1U << (count - 1U);
    Bits(std::clamp(std::floor((value - origin) * scale + 0.5), 1 - half, half - 1) + half, count);
  }

  std::string bytes;

 private:
  std::size_t used_ = 0;
};

class BitReader {
 public:
  static constexpr bool kReads = true;
  explicit BitReader(std::string_view bytes) : bytes_(bytes) {}

  template <class T>
  void Bits(T& value, int count) {
    std::uint32_t bits = 0;
    for (int bit = 0; bit < count; ++bit, ++used_) {
      if (used_ / 8 < bytes_.size())
        bits |= (static_cast<std::uint8_t>(bytes_[used_ / 8]) >> used_ % 8 & 1U) << bit;
    }
    value = static_cast<T>(bits);
  }
  void Number(float& value, double scale, int count, double origin = 0) {
    double steps = 0;
    Bits(steps, count);
    value = static_cast<float>(origin + (steps - (1U << (count - 1U))) / scale);
  }

  bool used_exactly_all() const { return used_ == bytes_.size() * 8; }

 private:
  std::string_view bytes_;
  std::size_t used_ = 0;
};

template <class Stream>
void TransferRotation(Stream& stream, Rotation& rotation) {
  std::size_t largest = 0;
  for (std::size_t i = 1; i < rotation.size(); ++i) {
    if (std::fabs(rotation[i]) > std::fabs(rotation[largest])) largest = i;
  }
  // Its sign is kept, since the velocities would take a flip for a new reading.
  bool negative = rotation[largest] < 0;
  stream.Bits(largest, 2);
  stream.Bits(negative, 1);
  double rest = 1;
  for (std::size_t i = 0; i < rotation.size(); ++i) {
    if (i == largest) continue;
    stream.Number(rotation[i], kRotationSteps, 15);
    rest -= double{rotation[i]} * rotation[i];
  }
  if (Stream::kReads)
    rotation[largest] = static_cast<float>(std::sqrt(std::max(rest, 0.0)) * (negative ? -1 : 1));
}

// With `hand`, it is a near pose.
void TransferPose(auto& stream, auto& pose, const DevicePose* hand = nullptr) {
  for (std::size_t i = 0; i < pose.position.size(); ++i) {
    stream.Number(pose.position[i], kStepsInMetre, hand != nullptr ? kNearBits : kFarBits,
                  hand != nullptr ? hand->position[i] : 0);
  }
  TransferRotation(stream, pose.orientation);
}

void TransferHand(auto& stream, Controller& hand) {
  TransferPose(stream, hand.pose);
  TransferPose(stream, hand.aim, &hand.pose);
  for (float* control : {&hand.grip, &hand.trigger}) stream.Number(*control, 254, 8, 0.5);
  for (float* axis : {&hand.stick_x, &hand.stick_y}) stream.Number(*axis, 127, 8);
  stream.Bits(hand.buttons, 16);
}

// Returns whether the fields that have only one right value had it.
bool Transfer(auto& stream, Frame& frame) {
  std::uint32_t version = kPacketVersion;
  std::uint32_t spare = 0;
  bool valid = true;
  stream.Bits(version, 4);
  stream.Bits(frame.player, 4);
  auto& [left, right] = frame.hands;
  for (DevicePose* device : {&frame.head, &left.pose, &left.aim, &right.pose, &right.aim}) {
    stream.Bits(device->tracking, 2);
    valid &= device->tracking <= Tracking::kTracked;
  }
  stream.Bits(frame.space_change.announced, 1);
  stream.Bits(frame.space_change.has_pose, 1);
  for (std::vector<HandJoint>& joints : frame.joints) {
    bool any = !joints.empty();
    stream.Bits(any, 1);
    joints.resize(any ? kHandJoints : 0);
  }
  stream.Bits(spare, 2);

  TransferPose(stream, frame.head);
  for (Controller& hand : frame.hands) TransferHand(stream, hand);
  if (frame.space_change.has_pose) TransferPose(stream, frame.space_change);
  for (const Side side : {kLeft, kRight}) {
    for (HandJoint& joint : frame.joints[side]) {
      TransferPose(stream, joint, &frame.hands[side].pose);
      stream.Number(joint.radius, kRadiusStepsInMetre, 8, 127 / kRadiusStepsInMetre);
    }
  }
  return valid && version == kPacketVersion && spare == 0;
}

// Rounds a position as the receiver will have it, so that a near pose is rounded only once.
void RoundOrLose(DevicePose& device) {
  for (float& part : device.position) {
    if (std::fabs(part) > kFarthestPacked) {
      device = {};
      return;
    }
    part = static_cast<float>(std::floor(part * kStepsInMetre + 0.5) / kStepsInMetre);
  }
}

}  // namespace

std::string PackTick(const Frame& frame) {
  Frame rounded = frame;
  RoundOrLose(rounded.head);
  for (Controller& hand : rounded.hands) RoundOrLose(hand.pose);
  BitWriter writer;
  Transfer(writer, rounded);
  return std::move(writer.bytes);
}

Result<Frame> UnpackTick(std::string_view bytes) {
  const DefaultFloatEnvironment environment;
  BitReader reader(bytes);
  Frame frame;
  if (!Transfer(reader, frame) || !reader.used_exactly_all())
    return Error{"the bytes are not a packet from this release's TickPacker"};
  return frame;
}

}  // namespace playspace
