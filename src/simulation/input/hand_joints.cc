#include "simulation/input/hand_joints.h"

#include <algorithm>

#include "simulation/input/sample.h"

namespace playspace {
namespace {

// How far from the palm, in metres, the farthest joint of any hand is.
constexpr double kSmallestHand = 0.02;
constexpr double kLargestHand = 0.24;
// The middle of a fist is this far in front of the palm joint, as Meta's runtime places it.
constexpr double kFistDepth = 0.031;

// The sum of the angles between a finger's bones, in radians, when relaxed and in a tight fist.
struct BendRange {
  double straight;
  double curled;
};
constexpr BendRange kThumbBend{Radians(20), Radians(65)};
constexpr BendRange kFingerBend{Radians(30), Radians(210)};

}  // namespace

bool AreUsable(JointSpan joints) {
  const HandJoint& palm = joints[kPalmJoint];
  if (!UsablePose(palm.position, palm.orientation)) return false;
  bool spread = false;
  for (const HandJoint& joint : joints) {
    const double squared = (PositionOf(joint) - PositionOf(palm)).squaredNorm();
    if (!(squared <= kLargestHand * kLargestHand)) return false;  // Written so that NaN fails.
    spread |= squared >= kSmallestHand * kSmallestHand;
  }
  return spread;
}

// Only positions are used, since engines give joints orientations of their own.
Curls CurlsOf(JointSpan joints) {
  const auto bone = [&](int from) -> Vec3 {
    return PositionOf(joints[from + 1]) - PositionOf(joints[from]);
  };
  Curls curls{};
  for (std::size_t finger = 0; finger < curls.size(); ++finger) {
    double bend = 0;
    for (int joint = kFingerRoots[finger]; joint + 2 < kFingerRoots[finger + 1]; ++joint)
      bend += Atan2(bone(joint).cross(bone(joint + 1)).norm(), Dot(bone(joint), bone(joint + 1)));
    const auto [straight, curled] = finger == 0 ? kThumbBend : kFingerBend;
    curls[finger] = std::clamp((bend - straight) / (curled - straight), 0.0, 1.0);
  }
  return curls;
}

Vec3 FingertipOf(const Frame& frame, Side side) {
  return UsablePose(frame.hands[side].pose)
      ->ToLocal(PositionOf(frame.joints[side][kIndexTipJoint]));
}

Pose PalmPose(JointSpan joints) {
  return *UsablePose(joints[kPalmJoint].position, joints[kPalmJoint].orientation);
}

Pose GripPose(JointSpan joints, Side side) {
  // Turns -Z from the fingers to the thumb, and +Y from the back of the hand to the wrist.
  const double half = side == kRight ? 0.5 : -0.5;
  return PalmPose(joints) * Pose{{0, -kFistDepth, 0}, Quat(0.5, 0.5, half, half)};
}

}  // namespace playspace
