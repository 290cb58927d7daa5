// The paths that the specification lists for some controllers, and which part of a recorded frame
// works each. It is written apart from the adapter's bindings, so that it can refuse them.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "playspace/frame.h"

namespace playspace::test_runtime {

struct Component {
  enum class Part : std::uint8_t {
    kButton,
    kGrip,
    kTrigger,
    kStick,
    kStickX,
    kStickY,
    kGripPose,
    kAimPose,
    kMotor,
  };
  std::string_view path;  // Under the hand's.
  Part part = Part::kButton;
  std::uint32_t button = 0;  // None for a control that no recording works.
  int only_side = -1;

  // X, and for a stick Y.
  std::array<float, 2> Read(const Controller& controller) const;
};

struct Model {
  std::string_view name;
  std::string_view profile;
  std::vector<Component> components;
  std::string_view extension;  // The one that has to be enabled, if any.

  // By its whole path. Null if the hand has no such thing.
  const Component* Find(Side side, std::string_view path) const;
};

// By name or by profile.
const Model* FindModel(std::string_view text);

inline std::string_view HandPath(Side side) {
  return side == kLeft ? "/user/hand/left" : "/user/hand/right";
}

}  // namespace playspace::test_runtime
