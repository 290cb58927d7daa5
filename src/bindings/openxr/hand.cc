// An inactive action reads as neutral here, whatever state the runtime leaves in it.
#include "bindings/openxr/hand.h"

#include <algorithm>

namespace playspace::openxr {
namespace {

constexpr XrDuration kPulseNs = 20'000'000;

}  // namespace

Status Hand::CreateSpaces() {
  const auto create = [&](Action action, OwnedSpace& space) {
    const XrActionSpaceCreateInfo info{XR_TYPE_ACTION_SPACE_CREATE_INFO, nullptr,
                                       (*actions_)[action], path_, kIdentity};
    return session_.CheckResult(xrCreateActionSpace(session_.handle(), &info, space.out()),
                                "xrCreateActionSpace");
  };
  PS_TRY(create(Action::kGripPose, grip_space_));
  return create(Action::kAimPose, aim_space_);
}

Status Hand::Read(Controller& controller, PoseSpaces& spaces) {
  PS_TRY(ReadPose(Action::kGripPose, grip_space_, spaces.grip));
  PS_TRY(ReadPose(Action::kAimPose, aim_space_, spaces.aim));
  PS_ASSIGN(const float grip, ReadFloat(Action::kGrip));
  PS_ASSIGN(const float trigger, ReadFloat(Action::kTrigger));
  PS_ASSIGN(const XrVector2f stick, ReadStick());
  PS_ASSIGN(const std::uint32_t buttons, ReadButtons());
  controller.grip = std::max(controller.grip, grip);
  controller.trigger = std::max(controller.trigger, trigger);
  if (controller.stick_x == 0) controller.stick_x = stick.x;
  if (controller.stick_y == 0) controller.stick_y = stick.y;
  controller.buttons |= buttons;
  return {};
}

XrActionStateGetInfo Hand::StateGetInfo(Action action) const {
  return {XR_TYPE_ACTION_STATE_GET_INFO, nullptr, (*actions_)[action], path_};
}

Status Hand::ReadPose(Action action, const OwnedSpace& space, XrSpace& active) {
  const XrActionStateGetInfo info = StateGetInfo(action);
  XrActionStatePose state{XR_TYPE_ACTION_STATE_POSE};
  PS_TRY(session_.CheckResult(xrGetActionStatePose(session_.handle(), &info, &state),
                              "xrGetActionStatePose"));
  if (state.isActive == XR_TRUE) active = space.get();
  return {};
}

Result<float> Hand::ReadFloat(Action action) {
  const XrActionStateGetInfo info = StateGetInfo(action);
  XrActionStateFloat state{XR_TYPE_ACTION_STATE_FLOAT};
  PS_TRY(session_.CheckResult(xrGetActionStateFloat(session_.handle(), &info, &state),
                              "xrGetActionStateFloat"));
  return state.isActive == XR_FALSE ? 0 : state.currentState;
}

Result<XrVector2f> Hand::ReadStick() {
  const XrActionStateGetInfo info = StateGetInfo(Action::kStick);
  XrActionStateVector2f state{XR_TYPE_ACTION_STATE_VECTOR2F};
  PS_TRY(session_.CheckResult(xrGetActionStateVector2f(session_.handle(), &info, &state),
                              "xrGetActionStateVector2f"));
  return state.isActive == XR_FALSE ? XrVector2f{} : state.currentState;
}

Result<std::uint32_t> Hand::ReadButtons() {
  std::uint32_t buttons = 0;
  for (std::size_t i = 0; i < kActionSpecs.size(); ++i) {
    if (kActionSpecs[i].type != XR_ACTION_TYPE_BOOLEAN_INPUT) continue;
    const XrActionStateGetInfo info = StateGetInfo(static_cast<Action>(i));
    XrActionStateBoolean state{XR_TYPE_ACTION_STATE_BOOLEAN};
    PS_TRY(session_.CheckResult(xrGetActionStateBoolean(session_.handle(), &info, &state),
                                "xrGetActionStateBoolean"));
    if (state.isActive == XR_TRUE && state.currentState == XR_TRUE)
      buttons |= kActionSpecs[i].button;
  }
  return buttons;
}

Status Hand::Pulse(float amplitude) {
  const XrHapticActionInfo info{XR_TYPE_HAPTIC_ACTION_INFO, nullptr, (*actions_)[Action::kHaptic],
                                path_};
  const XrHapticVibration vibration{.type = XR_TYPE_HAPTIC_VIBRATION,
                                    .duration = kPulseNs,
                                    .frequency = XR_FREQUENCY_UNSPECIFIED,
                                    .amplitude = amplitude};
  const auto* header = reinterpret_cast<const XrHapticBaseHeader*>(&vibration);
  return session_.CheckResult(xrApplyHapticFeedback(session_.handle(), &info, header),
                              "xrApplyHapticFeedback");
}

}  // namespace playspace::openxr
