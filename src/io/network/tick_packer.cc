// Resamples frames as a world does, and makes a frame of each sample.
#include "io/network/tick_packet.h"
#include "playspace/network.h"
#include "simulation/base/limits.h"
#include "simulation/input/timeline.h"
#include "simulation/math/float_environment.h"

namespace playspace {

struct TickPackerData {
  int player = 0;
  Timeline timeline{};                     // Only its first player is used.
  std::array<std::uint32_t, 2> down{};     // Each hand's buttons in the last packet.
  std::array<std::uint32_t, 2> put_off{};  // Presses that had to wait for a release to be sent.
};

namespace {

DevicePose DeviceOf(const DeviceSample& sample) {
  if (!sample.valid()) return {};
  DevicePose device = ToDevicePose(sample.pose);
  device.tracking = sample.tracking;
  return device;
}

Controller ControllerOf(const HandSample& hand, std::uint32_t buttons) {
  Controller controller{DeviceOf(hand.device),
                        HasAim(hand) ? DeviceOf(hand.aim) : DevicePose{},
                        static_cast<float>(hand.grip),
                        static_cast<float>(hand.trigger),
                        static_cast<float>(hand.stick.x()),
                        static_cast<float>(hand.stick.y()),
                        buttons};
  // A change of tracking is how a frame says that a move was not real.
  if (hand.device.jumped && hand.device.valid()) controller.pose.tracking = Tracking::kInferred;
  return controller;
}

std::vector<HandJoint> UnitJoints(std::vector<HandJoint> joints) {
  for (HandJoint& joint : joints) {
    const std::optional<Pose> pose = UsablePose(joint.position, joint.orientation);
    joint.orientation = ToDevicePose(pose.value_or(Pose{})).orientation;
    if (std::isnan(joint.radius)) joint.radius = 0;
  }
  return joints;
}

}  // namespace

TickPacker::TickPacker(int player)
    : data_(std::make_unique<TickPackerData>(
          TickPackerData{std::clamp(player, 0, kMaxPlayers - 1)})) {}
TickPacker::TickPacker(TickPacker&& other) noexcept = default;
TickPacker& TickPacker::operator=(TickPacker&& other) noexcept = default;
TickPacker::~TickPacker() = default;

void TickPacker::Push(const Frame& frame) {
  const DefaultFloatEnvironment environment;
  Frame own = frame;
  own.player = 0;
  data_->timeline.Push(own);
}

std::string TickPacker::Pack(std::int64_t time_ns) {
  const DefaultFloatEnvironment environment;
  Resampler& frames = data_->timeline.players[0];
  // A time before the last frame that was used would extrapolate backward.
  const std::int64_t earliest_ns = frames.current ? frames.current->time_ns : -kMaxTimeNs;
  const Sample sample = frames.SampleAt(std::clamp(time_ns, earliest_ns, kMaxTimeNs));
  Frame frame{.player = data_->player, .head = DeviceOf(sample.head)};
  for (const Side side : {kLeft, kRight}) {
    const HandSample& hand = sample.hands[side];
    const std::uint32_t waited = data_->put_off[side];
    data_->put_off[side] = hand.pressed & data_->down[side];
    data_->down[side] = (hand.held | waited) & ~data_->put_off[side];
    frame.hands[side] = ControllerOf(hand, data_->down[side]);
    if (hand.with_joints == nullptr) continue;
    // The grip and the trigger have any gestures in them already.
    frame.joints[side] = UnitJoints(hand.with_joints->joints[side]);
    frame.hands[side].buttons |= kControllerHeld;
  }
  if (sample.space_changed) {
    const DevicePose space = ToDevicePose(sample.new_space.value_or(Pose{}));
    frame.space_change = {true, 0, sample.new_space.has_value(), space.position, space.orientation};
  }
  return PackTick(frame);
}

}  // namespace playspace
