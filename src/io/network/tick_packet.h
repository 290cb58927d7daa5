// One player's input for one tick, quantised. Each field is a whole number of bits, lowest first.
//
//   version (4), player (4)
//   tracking (2) of the head, and of each hand's grip pose and aim pose
//   whether the space changes (1), whether that has a pose (1), whether each hand has joints (1, 1)
//   zero (2)
//   the head's pose
//   for each hand: its pose, its aim as a near pose, grip (8), trigger (8), stick (8, 8), buttons
//   (16) the new space's pose, if there is one for each joint of each hand that has them: a near
//   pose, and its radius in 0.25 mm (8)
//
// A pose is a position (3 x 24) in 0.1 mm, and a rotation (48): which component is the largest (3),
// and the other three (3 x 15). A near pose has its offset from the hand (3 x 16) for a position.
#pragma once

#include <string>

#include "playspace/frame.h"

namespace playspace {

// The frame's poses have to be usable or lost, and its controls within their ranges. UnpackTick in
// playspace/network.h is the reverse.
std::string PackTick(const Frame& frame);

}  // namespace playspace
