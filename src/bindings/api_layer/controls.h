// Which of a frame's controls a path in a game's bindings stands for. It reads the adapter's
// bindings backward, so that a control is played through the path that it was recorded from.
#pragma once

#include <optional>

#include "bindings/openxr/bindings.h"

namespace playspace::api_layer {

using openxr::Action;

struct Control {
  // Of the stick. The last four are XR_EXT_dpad_binding's directions.
  enum class Part : std::uint8_t { kWhole, kX, kY, kUp, kDown, kLeftward, kRightward };

  // Only a whole stick has a y.
  XrVector2f Read(const Controller& controller) const;

  Action action;
  Part part = Part::kWhole;
};

// These take a path under the hand's, such as "input/trigger/value". Its source is "trigger".
std::string_view SourceOf(std::string_view path);
// For an action of that type. Empty if a frame has no such control.
std::optional<Control> ControlAt(std::string_view profile, Side side, std::string_view path,
                                 XrActionType type);

}  // namespace playspace::api_layer
