#include "simulation/pawn/fingers.h"

#include "simulation/input/hand_joints.h"

namespace playspace {
namespace {

using MainCurls = std::array<double, 3>;  // As in HandState::curls.

constexpr std::uint32_t kThumbInputs = kPrimary | kSecondary | kStickClick | kPrimaryTouch |
                                       kSecondaryTouch | kStickTouch | kThumbrestTouch;
constexpr double kRestingOnTrigger = 0.5;
constexpr MainCurls kHolding = {0.7, 0.7, 0.7};

MainCurls WantedCurls(const HandSample& input) {
  const bool thumb_down = (input.held & kThumbInputs) != 0 || !input.stick.isZero(0.1);
  const double resting = (input.held & kTriggerTouch) != 0 ? kRestingOnTrigger : 0;
  return {thumb_down ? 1.0 : 0.0, resting + (1 - resting) * input.trigger, input.grip};
}

HandPose PoseOf(const MainCurls& curls) {
  const auto [thumb, index, others] = curls;
  if (others < 0.5) return HandPose::kOpen;
  if (index < kRestingOnTrigger) return HandPose::kPoint;
  return thumb < 0.5 ? HandPose::kThumbsUp : HandPose::kFist;
}

}  // namespace

void CurlFingers(Pawn& pawn) {
  for (const Side side : {kLeft, kRight}) {
    HandState& hand = pawn.state.hands[side];
    const bool holds = hand.hold || pawn.controls.holds_item[side];
    const HandSample& input = pawn.controls.sample.hands[side];
    hand.other_curls.reset();
    if (input.with_joints != nullptr) {
      // Real motion is not smoothed.
      const auto [thumb, index, middle, ring, little] = CurlsOf(input.with_joints->joints[side]);
      hand.curls = {thumb, index, (middle + ring + little) / 3};
      hand.other_curls = {middle, ring, little};
      hand.pose = holds ? HandPose::kHolding : PoseOf(hand.curls);
      continue;
    }
    const MainCurls wanted = holds ? kHolding : WantedCurls(input);
    hand.pose = holds ? HandPose::kHolding : PoseOf(wanted);
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      const double step = std::fabs(wanted[i] - hand.curls[i]) * pawn.tuning.finger_ease;
      hand.curls[i] = MoveToward(hand.curls[i], wanted[i], std::max(step, 1e-4));
    }
  }
}

}  // namespace playspace
