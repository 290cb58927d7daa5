#pragma once

#include <cstddef>

namespace playspace {

// The head, the left and right grip poses, and the left and right aim poses. Recordings store them
// in this order.
inline constexpr std::size_t kDevicesInFrame = 5;

template <class FrameType>
auto& DeviceOf(FrameType& frame, std::size_t device) {
  if (device == 0) return frame.head;
  auto& hand = frame.hands[(device - 1) % 2];
  return device <= 2 ? hand.pose : hand.aim;
}

}  // namespace playspace
