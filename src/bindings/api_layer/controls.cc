#include "bindings/api_layer/controls.h"

#include <cmath>

namespace playspace::api_layer {
namespace {

using openxr::ControllerLayout;
using openxr::Suggestion;
using Part = Control::Part;

std::string_view ComponentOf(std::string_view path) {
  const std::size_t slash = path.find('/', path.find('/') + 1);
  return slash == std::string_view::npos ? "" : path.substr(slash + 1);
}

// A runtime converts between a click and a value, and takes either for a path that names neither.
bool IsPress(std::string_view component) {
  return component.empty() || component == "click" || component == "value";
}

std::optional<Part> StickPartOf(std::string_view component, XrActionType type) {
  if (type == XR_ACTION_TYPE_VECTOR2F_INPUT) return Part::kWhole;
  for (const auto& [name, part] : {std::pair{"x", Part::kX},
                                   {"y", Part::kY},
                                   {"dpad_up", Part::kUp},
                                   {"dpad_down", Part::kDown},
                                   {"dpad_left", Part::kLeftward},
                                   {"dpad_right", Part::kRightward}}) {
    if (component == name) return part;
  }
  return std::nullopt;
}

std::optional<Control> ControlIn(const ControllerLayout& layout, std::optional<Side> side,
                                 std::string_view path, XrActionType type) {
  const std::string_view component = ComponentOf(path);
  const std::optional<Part> part = StickPartOf(component, type);
  std::optional<Control> found;
  // The last counts, so that the simple controller's one button is the trigger and not the grip.
  for (const Suggestion& ours : layout.controls) {
    if (SourceOf(ours.path) != SourceOf(path) || (side && !ours.IsFor(*side)) ||
        (ours.action == Action::kStick) != part.has_value())
      continue;
    const std::string_view our_component = ComponentOf(ours.path);
    if (part || our_component == component || (IsPress(our_component) && IsPress(component)))
      found = {ours.action, part.value_or(Part::kWhole)};
  }
  return found;
}

}  // namespace

XrVector2f Control::Read(const Controller& controller) const {
  if (action == Action::kGrip) return {controller.grip};
  if (action == Action::kTrigger) return {controller.trigger};
  if (action != Action::kStick) {
    const std::uint32_t button = openxr::kActionSpecs[static_cast<std::size_t>(action)].button;
    return {(controller.buttons & button) != 0 ? 1.0F : 0.0F};
  }
  const float x = controller.stick_x;
  const float y = controller.stick_y;
  // The extension's defaults: wedges of 90 degrees, from half of the stick's travel.
  const auto wedge = [&](float along, float across) {
    return XrVector2f{along > std::fabs(across) && x * x + y * y > 0.25F ? 1.0F : 0.0F};
  };
  switch (part) {
    case Part::kX: return {x};
    case Part::kY: return {y};
    case Part::kUp: return wedge(y, x);
    case Part::kDown: return wedge(-y, x);
    case Part::kLeftward: return wedge(-x, y);
    case Part::kRightward: return wedge(x, y);
    default: return {x, y};
  }
}

std::string_view SourceOf(std::string_view path) {
  path.remove_prefix(path.find('/') + 1);
  return path.substr(0, path.find('/'));
}

std::optional<Control> ControlAt(std::string_view profile, Side side, std::string_view path,
                                 XrActionType type) {
  if (!path.starts_with("input/")) return std::nullopt;
  // A frame has no palm, pinch or poke pose. The grip is the nearest.
  if (type == XR_ACTION_TYPE_POSE_INPUT)
    return Control{SourceOf(path) == "aim" ? Action::kAimPose : Action::kGripPose};
  if (const ControllerLayout* layout = openxr::FindLayout(profile))
    return ControlIn(*layout, side, path, type);
  // Other controllers use the same words.
  for (const ControllerLayout& layout : openxr::ControllerLayouts()) {
    if (const auto control = ControlIn(layout, std::nullopt, path, type)) return control;
  }
  return std::nullopt;
}

}  // namespace playspace::api_layer
