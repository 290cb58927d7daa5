#include "simulation/input/gestures.h"

#include <utility>

namespace playspace {
namespace {

constexpr std::uint32_t kGripBit = 1U << 30U;
constexpr std::uint32_t kTriggerBit = 1U << 31U;
constexpr std::uint32_t kClicks = kPrimary | kSecondary | kStickClick | kMenu;

// Between the centres of the thumb's and the index finger's tips, in metres.
constexpr double kPinchCloses = 0.018;
constexpr double kPinchOpens = 0.03;
// An index finger that is curled further is tucked into a fist, under the thumb.
constexpr double kMostPinchCurl = 0.8;
// Curls. Pointing must not grab, so closing takes the index finger too. Once closed, the other
// three hold on, which frees it to pinch.
constexpr double kGrabCloses = 0.65;
constexpr double kGrabOpens = 0.35;
// A controller's grip or trigger is down above this. It is below every threshold that acts on one.
constexpr float kAnalogueRest = 0.25F;
// A tracker's first frames of a hand are guesses that slide to the truth.
constexpr std::int64_t kSettlingNs = 100'000'000;

std::uint32_t ClosedOn(const Controller& controller) {
  return (controller.buttons & kClicks) | (controller.grip > kAnalogueRest ? kGripBit : 0) |
         (controller.trigger > kAnalogueRest ? kTriggerBit : 0);
}

std::uint32_t ClosedBy(JointSpan joints, std::uint32_t before) {
  const auto [thumb, index, middle, ring, little] = CurlsOf(joints);
  const double others = (middle + ring + little) / 3;
  const bool grabs =
      (before & kGripBit) != 0 ? others > kGrabOpens : std::min(index, others) >= kGrabCloses;
  const double gap =
      (PositionOf(joints[kThumbTipJoint]) - PositionOf(joints[kIndexTipJoint])).norm();
  const bool pinches = (before & kTriggerBit) != 0 ? gap < kPinchOpens
                                                   : gap <= kPinchCloses && index <= kMostPinchCurl;
  return (grabs ? kGripBit : 0) | (pinches ? kTriggerBit : 0);
}

}  // namespace

Gestures Gestures::After(const Frame& frame, Side side) {
  const Controller& hand = frame.hands[side];
  return {.bare = IsBare(frame, side),
          .in_sight = hand.pose.tracking != Tracking::kLost,
          .closed = ClosedOn(hand),
          .settles_ns = frame.time_ns};
}

bool Gestures::Read(Frame& frame, Side side, bool after_gap) {
  Controller& hand = frame.hands[side];
  const bool was_in_sight = std::exchange(in_sight, hand.pose.tracking != Tracking::kLost);
  const bool swapped = in_sight && bare != IsBare(frame, side);
  if (swapped) bare = !bare;
  const bool found = swapped || (bare && in_sight && (!was_in_sight || after_gap));
  if (found) settles_ns = frame.time_ns + kSettlingNs;
  const bool settling = frame.time_ns < settles_ns;

  // A bare hand that is out of sight is taken to be as it was, and holds on while it settles.
  const std::uint32_t counted = closed & ~blocked;
  if (!bare) closed = ClosedOn(hand);
  if (bare && in_sight) closed = ClosedBy(frame.joints[side], closed) | (settling ? counted : 0);
  blocked = closed & (settling ? ~counted : blocked);

  if (bare) hand.grip = (closed & kGripBit) != 0 ? 1 : 0;
  if (bare) hand.trigger = (closed & kTriggerBit) != 0 ? 1 : 0;
  if ((blocked & kGripBit) != 0) hand.grip = 0;
  if ((blocked & kTriggerBit) != 0) hand.trigger = 0;
  hand.buttons &= ~(blocked & kClicks);
  // So a hand that was found open lets go in a frame with no motion.
  return std::exchange(settled, !settling) && !settling;
}

}  // namespace playspace
