// Makes a bare hand's grab its grip and its pinch its trigger, and keeps a change between a
// controller and a bare hand from pressing anything.
#pragma once

#include <cstdint>

#include "simulation/input/hand_joints.h"
#include "simulation/reflect/fields.h"

namespace playspace {

inline bool IsBare(const Frame& frame, Side side) {
  return !frame.joints[side].empty() && (frame.hands[side].buttons & kControllerHeld) == 0;
}

// One hand's memory. Its masks have the Button bits, and one each for the grip and the trigger.
struct Gestures {
  // Starts from the frame before the first one with a bare hand.
  static Gestures After(const Frame& frame, Side side);

  // Rewrites the hand's controls in the next frame. Returns false if its pose is not to be taken as
  // real motion. `after_gap` is true if the frames had stopped.
  bool Read(Frame& frame, Side side, bool after_gap);

  bool bare = false;            // As last seen.
  bool in_sight = false;        // In the last frame.
  bool settled = true;          // In the last frame.
  std::uint32_t closed = 0;     // The controls that are down, for hysteresis.
  std::uint32_t blocked = 0;    // Those of them that do not count until they have opened.
  std::int64_t settles_ns = 0;  // A hand that was just found is not believed before this time.
};
PS_FIELDS(Gestures, bare, in_sight, settled, closed, blocked, settles_ns);

}  // namespace playspace
