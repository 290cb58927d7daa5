// An inactive action reads as neutral here, whatever state the runtime leaves in it.
#include "bindings/openxr/hand.h"

#include <utility>

namespace playspace::openxr {
namespace {

constexpr XrDuration kPulseNs = 20'000'000;

}  // namespace

Status Hand::CreateSpaces() {
  const auto create = [&](Action action, OwnedSpace& space) {
    const XrActionSpaceCreateInfo info{XR_TYPE_ACTION_SPACE_CREATE_INFO, nullptr, actions_[action],
                                       path_, kIdentity};
    return session_.CheckResult(xrCreateActionSpace(session_.handle(), &info, space.out()),
                                "xrCreateActionSpace");
  };
  PS_TRY(create(Action::kGripPose, grip_space_));
  return create(Action::kAimPose, aim_space_);
}

Result<Controller> Hand::Read(PlayArea& area, XrTime time) {
  Controller controller;
  // A swapped controller is at another position. One untracked frame keeps that jump from being
  // read as a swing.
  PS_ASSIGN(const bool swapped, UpdateProfile());
  if (swapped) return controller;

  PS_ASSIGN(controller.pose, ReadPose(Action::kGripPose, grip_space_, area, time));
  PS_ASSIGN(controller.aim, ReadPose(Action::kAimPose, aim_space_, area, time));
  PS_ASSIGN(controller.grip, ReadFloat(Action::kGrip));
  PS_ASSIGN(controller.trigger, ReadFloat(Action::kTrigger));
  PS_ASSIGN(const XrVector2f stick, ReadStick());
  controller.stick_x = stick.x;
  controller.stick_y = stick.y;
  PS_ASSIGN(controller.buttons, ReadButtons());
  return controller;
}

// Asks for the profile on every frame: it changes in xrSyncActions, and its event is polled a frame
// too late.
Result<bool> Hand::UpdateProfile() {
  XrInteractionProfileState state{XR_TYPE_INTERACTION_PROFILE_STATE};
  PS_TRY(session_.CheckResult(xrGetCurrentInteractionProfile(session_.handle(), path_, &state),
                              "xrGetCurrentInteractionProfile"));
  const XrPath before = std::exchange(profile_, state.interactionProfile);
  if (profile_ == before) return false;
  char name[XR_MAX_PATH_LENGTH] = "";
  if (profile_ != XR_NULL_PATH) {
    std::uint32_t length = 0;
    PS_TRY(session_.CheckResult(
        xrPathToString(actions_.instance(), profile_, sizeof name, &length, name),
        "xrPathToString"));
  }
  profile_name_ = name;
  return before != XR_NULL_PATH;
}

XrActionStateGetInfo Hand::StateGetInfo(Action action) const {
  return {XR_TYPE_ACTION_STATE_GET_INFO, nullptr, actions_[action], path_};
}

Result<DevicePose> Hand::ReadPose(Action action, const OwnedSpace& space, PlayArea& area,
                                  XrTime time) {
  const XrActionStateGetInfo info = StateGetInfo(action);
  XrActionStatePose state{XR_TYPE_ACTION_STATE_POSE};
  PS_TRY(session_.CheckResult(xrGetActionStatePose(session_.handle(), &info, &state),
                              "xrGetActionStatePose"));
  if (state.isActive == XR_FALSE) return DevicePose{};
  return area.Locate(space.get(), time);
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
  const XrHapticActionInfo info{XR_TYPE_HAPTIC_ACTION_INFO, nullptr, actions_[Action::kHaptic],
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
