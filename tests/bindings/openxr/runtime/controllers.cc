#include "controllers.h"

namespace playspace::test_runtime {
namespace {

using enum Component::Part;

const Component kOnEveryModel[] = {
    {"/input/grip/pose", kGripPose}, {"/input/aim/pose", kAimPose}, {"/output/haptic", kMotor}};

const std::vector<Component> kTouch = {{"/input/x/click", kButton, kPrimary, kLeft},
                                       {"/input/x/touch", kButton, kPrimaryTouch, kLeft},
                                       {"/input/y/click", kButton, kSecondary, kLeft},
                                       {"/input/y/touch", kButton, kSecondaryTouch, kLeft},
                                       {"/input/menu/click", kButton, kMenu, kLeft},
                                       {"/input/a/click", kButton, kPrimary, kRight},
                                       {"/input/a/touch", kButton, kPrimaryTouch, kRight},
                                       {"/input/b/click", kButton, kSecondary, kRight},
                                       {"/input/b/touch", kButton, kSecondaryTouch, kRight},
                                       {"/input/system/click", kButton, 0, kRight},
                                       {"/input/squeeze/value", kGrip},
                                       {"/input/trigger/value", kTrigger},
                                       {"/input/trigger/touch", kButton, kTriggerTouch},
                                       {"/input/thumbstick", kStick},
                                       {"/input/thumbstick/x", kStickX},
                                       {"/input/thumbstick/y", kStickY},
                                       {"/input/thumbstick/click", kButton, kStickClick},
                                       {"/input/thumbstick/touch", kButton, kStickTouch},
                                       {"/input/thumbrest/touch", kButton, kThumbrestTouch}};

const Model kModels[] = {
    {"simple",
     "/interaction_profiles/khr/simple_controller",
     {{"/input/select/click", kTrigger}, {"/input/menu/click", kButton, kMenu}}},
    {"touch", "/interaction_profiles/oculus/touch_controller", kTouch},
    {"touch_plus", "/interaction_profiles/meta/touch_controller_plus", kTouch,
     "XR_META_touch_controller_plus"},
    {"touch_pro", "/interaction_profiles/facebook/touch_controller_pro", kTouch,
     "XR_FB_touch_controller_pro"},
    {"pico",
     "/interaction_profiles/bytedance/pico4_controller",
     {kTouch.begin(), kTouch.end() - 1},
     "XR_BD_controller_interaction"},
    {"pico_neo3",
     "/interaction_profiles/bytedance/pico_neo3_controller",
     {kTouch.begin(), kTouch.end() - 1},
     "XR_BD_controller_interaction"},
    {"reverb",
     "/interaction_profiles/hp/mixed_reality_controller",
     {{"/input/x/click", kButton, kPrimary, kLeft},
      {"/input/y/click", kButton, kSecondary, kLeft},
      {"/input/a/click", kButton, kPrimary, kRight},
      {"/input/b/click", kButton, kSecondary, kRight},
      {"/input/menu/click", kButton, kMenu},
      {"/input/squeeze/value", kGrip},
      {"/input/trigger/value", kTrigger},
      {"/input/thumbstick", kStick},
      {"/input/thumbstick/click", kButton, kStickClick}},
     "XR_EXT_hp_mixed_reality_controller"},
    {"hand",
     "/interaction_profiles/ext/hand_interaction_ext",
     {{"/input/pinch_ext/value", kTrigger},
      {"/input/aim_activate_ext/value", kTrigger},
      {"/input/grasp_ext/value", kGrip}},
     "XR_EXT_hand_interaction"},
    {"cosmos",
     "/interaction_profiles/htc/vive_cosmos_controller",
     {kTouch.begin(), kTouch.end() - 1},
     "XR_HTC_vive_cosmos_controller_interaction"},
    {"index",
     "/interaction_profiles/valve/index_controller",
     {{"/input/system/click"},
      {"/input/system/touch"},
      {"/input/a/click", kButton, kPrimary},
      {"/input/a/touch", kButton, kPrimaryTouch},
      {"/input/b/click", kButton, kSecondary},
      {"/input/b/touch", kButton, kSecondaryTouch},
      {"/input/squeeze/value", kGrip},
      {"/input/squeeze/force"},
      {"/input/trigger/click", kTrigger},
      {"/input/trigger/value", kTrigger},
      {"/input/trigger/touch", kButton, kTriggerTouch},
      {"/input/thumbstick", kStick},
      {"/input/thumbstick/x", kStickX},
      {"/input/thumbstick/y", kStickY},
      {"/input/thumbstick/click", kButton, kStickClick},
      {"/input/thumbstick/touch", kButton, kStickTouch},
      {"/input/trackpad"},
      {"/input/trackpad/x"},
      {"/input/trackpad/y"},
      {"/input/trackpad/force", kButton, kMenu},
      {"/input/trackpad/touch", kButton, kThumbrestTouch}}},
    {"vive",
     "/interaction_profiles/htc/vive_controller",
     {{"/input/system/click"},
      {"/input/squeeze/click", kGrip},
      {"/input/menu/click", kButton, kMenu, kLeft},
      {"/input/menu/click", kButton, kSecondary, kRight},
      {"/input/trigger/click", kTrigger},
      {"/input/trigger/value", kTrigger},
      {"/input/trackpad", kStick},
      {"/input/trackpad/x", kStickX},
      {"/input/trackpad/y", kStickY},
      {"/input/trackpad/click", kButton, kPrimary},
      {"/input/trackpad/touch", kButton, kStickTouch}}},
    {"wmr",
     "/interaction_profiles/microsoft/motion_controller",
     {{"/input/menu/click", kButton, kMenu, kLeft},
      {"/input/menu/click", kButton, kSecondary, kRight},
      {"/input/squeeze/click", kGrip},
      {"/input/trigger/value", kTrigger},
      {"/input/thumbstick", kStick},
      {"/input/thumbstick/x", kStickX},
      {"/input/thumbstick/y", kStickY},
      {"/input/thumbstick/click", kButton, kStickClick},
      {"/input/trackpad"},
      {"/input/trackpad/x"},
      {"/input/trackpad/y"},
      {"/input/trackpad/click", kButton, kPrimary},
      {"/input/trackpad/touch", kButton, kPrimaryTouch}}},
};

}  // namespace

std::array<float, 2> Component::Read(const Controller& controller) const {
  const auto analogue = [&](float value) {
    if (!path.ends_with("/click")) return value;
    return value > 0.5F ? 1.0F : 0.0F;
  };
  switch (part) {
    case kButton: return {(controller.buttons & button) != 0 ? 1.0F : 0.0F};
    case kGrip: return {analogue(controller.grip)};
    case kTrigger: return {analogue(controller.trigger)};
    case kStick: return {controller.stick_x, controller.stick_y};
    case kStickX: return {controller.stick_x};
    case kStickY: return {controller.stick_y};
    default: return {};
  }
}

const Component* Model::Find(Side side, std::string_view path) const {
  if (!path.starts_with(HandPath(side))) return nullptr;
  path.remove_prefix(HandPath(side).size());
  for (const Component& one : kOnEveryModel) {
    if (one.path == path && (one.part != kMotor || name != "hand")) return &one;
  }
  for (const Component& one : components) {
    if (one.path == path && (one.only_side < 0 || one.only_side == side)) return &one;
  }
  return nullptr;
}

const Model* FindModel(std::string_view text) {
  for (const Model& model : kModels) {
    if (model.name == text || model.profile == text) return &model;
  }
  return nullptr;
}

}  // namespace playspace::test_runtime
