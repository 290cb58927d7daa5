// The shape of a hand, from the joints of XR_EXT_hand_tracking.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "playspace/frame.h"
#include "simulation/math/pose.h"

namespace playspace {

using JointSpan = std::span<const HandJoint>;

inline constexpr int kPalmJoint = 0;
inline constexpr int kWristJoint = 1;
inline constexpr int kThumbTipJoint = 5;
inline constexpr int kIndexTipJoint = 10;
// Each finger's first joint, from the thumb on, and then the end of the last.
inline constexpr std::array kFingerRoots = {2, 6, 11, 16, 21, kHandJoints};

inline constexpr std::array<std::string_view, kHandJoints> kJointNames = {"palm",
                                                                          "wrist",
                                                                          "thumb_metacarpal",
                                                                          "thumb_proximal",
                                                                          "thumb_distal",
                                                                          "thumb_tip",
                                                                          "index_metacarpal",
                                                                          "index_proximal",
                                                                          "index_intermediate",
                                                                          "index_distal",
                                                                          "index_tip",
                                                                          "middle_metacarpal",
                                                                          "middle_proximal",
                                                                          "middle_intermediate",
                                                                          "middle_distal",
                                                                          "middle_tip",
                                                                          "ring_metacarpal",
                                                                          "ring_proximal",
                                                                          "ring_intermediate",
                                                                          "ring_distal",
                                                                          "ring_tip",
                                                                          "little_metacarpal",
                                                                          "little_proximal",
                                                                          "little_intermediate",
                                                                          "little_distal",
                                                                          "little_tip"};

inline Vec3 PositionOf(const HandJoint& joint) {
  return {joint.position[0], joint.position[1], joint.position[2]};
}

// False for what runtimes give in place of a hand: no usable palm, or joints that are all in one
// place or far from it. The functions below take only usable joints.
bool AreUsable(JointSpan joints);

// From the thumb to the little finger: 0 is straight and 1 is curled.
using Curls = std::array<double, 5>;
Curls CurlsOf(JointSpan joints);

// The index finger's tip, in the grip pose's frame. That pose has to be usable.
Vec3 FingertipOf(const Frame& frame, Side side);

// Its -Z is along the fingers.
Pose PalmPose(JointSpan joints);
// OpenXR's grip pose: the middle of the fist that this hand would make.
Pose GripPose(JointSpan joints, Side side);

}  // namespace playspace
