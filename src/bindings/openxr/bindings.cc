// The suggested bindings. A runtime refuses a whole profile if it has one path that the
// specification does not list for it.
#include "bindings/openxr/bindings.h"

#include "bindings/openxr/calls.h"

namespace playspace::openxr {
namespace {

// The simple controller has one button, which serves as both grip and trigger.
constexpr Suggestion kSimple[] = {
    {Action::kGrip, "input/select/click"},
    {Action::kTrigger, "input/select/click"},
    {Action::kMenu, "input/menu/click"},
};

constexpr Suggestion kTouch[] = {
    {Action::kGrip, "input/squeeze/value"},
    {Action::kTrigger, "input/trigger/value"},
    {Action::kTriggerTouch, "input/trigger/touch"},
    {Action::kStick, "input/thumbstick"},
    {Action::kStickClick, "input/thumbstick/click"},
    {Action::kStickTouch, "input/thumbstick/touch"},
    {Action::kPrimary, "input/x/click", Hands::kLeftOnly},
    {Action::kPrimaryTouch, "input/x/touch", Hands::kLeftOnly},
    {Action::kSecondary, "input/y/click", Hands::kLeftOnly},
    {Action::kSecondaryTouch, "input/y/touch", Hands::kLeftOnly},
    {Action::kMenu, "input/menu/click", Hands::kLeftOnly},
    {Action::kPrimary, "input/a/click", Hands::kRightOnly},
    {Action::kPrimaryTouch, "input/a/touch", Hands::kRightOnly},
    {Action::kSecondary, "input/b/click", Hands::kRightOnly},
    {Action::kSecondaryTouch, "input/b/touch", Hands::kRightOnly},
    {Action::kThumbrestTouch, "input/thumbrest/touch"},
};

// The system button is the runtime's, so the trackpad stands in for a menu button.
constexpr Suggestion kIndex[] = {
    {Action::kGrip, "input/squeeze/value"},
    {Action::kTrigger, "input/trigger/value"},
    {Action::kTriggerTouch, "input/trigger/touch"},
    {Action::kStick, "input/thumbstick"},
    {Action::kStickClick, "input/thumbstick/click"},
    {Action::kStickTouch, "input/thumbstick/touch"},
    {Action::kPrimary, "input/a/click"},
    {Action::kPrimaryTouch, "input/a/touch"},
    {Action::kSecondary, "input/b/click"},
    {Action::kSecondaryTouch, "input/b/touch"},
    {Action::kMenu, "input/trackpad/force"},
    {Action::kThumbrestTouch, "input/trackpad/touch"},
};

// The Vive and Mixed Reality controllers have no face buttons, so the trackpad and the right menu
// button stand in for them: a player has to be able to jump and to sit.
constexpr Suggestion kVive[] = {
    {Action::kGrip, "input/squeeze/click"},
    {Action::kTrigger, "input/trigger/value"},
    {Action::kStick, "input/trackpad"},
    {Action::kStickTouch, "input/trackpad/touch"},
    {Action::kPrimary, "input/trackpad/click"},
    {Action::kMenu, "input/menu/click", Hands::kLeftOnly},
    {Action::kSecondary, "input/menu/click", Hands::kRightOnly},
};

constexpr Suggestion kMixedReality[] = {
    {Action::kGrip, "input/squeeze/click"},
    {Action::kTrigger, "input/trigger/value"},
    {Action::kStick, "input/thumbstick"},
    {Action::kStickClick, "input/thumbstick/click"},
    {Action::kPrimary, "input/trackpad/click"},
    {Action::kPrimaryTouch, "input/trackpad/touch"},
    {Action::kMenu, "input/menu/click", Hands::kLeftOnly},
    {Action::kSecondary, "input/menu/click", Hands::kRightOnly},
};

// Touch without the thumb rest.
constexpr auto kPico = std::span(kTouch).first(std::size(kTouch) - 1);

constexpr Suggestion kReverbG2[] = {
    {Action::kGrip, "input/squeeze/value"},
    {Action::kTrigger, "input/trigger/value"},
    {Action::kStick, "input/thumbstick"},
    {Action::kStickClick, "input/thumbstick/click"},
    {Action::kMenu, "input/menu/click"},
    {Action::kPrimary, "input/x/click", Hands::kLeftOnly},
    {Action::kSecondary, "input/y/click", Hands::kLeftOnly},
    {Action::kPrimary, "input/a/click", Hands::kRightOnly},
    {Action::kSecondary, "input/b/click", Hands::kRightOnly},
};

constexpr Suggestion kHandInteraction[] = {
    {Action::kGrip, "input/grasp_ext/value"},
    {Action::kTrigger, "input/pinch_ext/value"},
    {Action::kTrigger, "input/aim_activate_ext/value"},
};

constexpr Suggestion kMicrosoftHand[] = {
    {Action::kGrip, "input/squeeze/value"},
    {Action::kTrigger, "input/select/value"},
};

// OpenXR 1.1's own names for the Touch controllers. The API layer meets them in games' bindings.
constexpr const char* kVersion11 = "XR_VERSION_1_1";

constexpr ControllerLayout kLayouts[] = {
    {"/interaction_profiles/oculus/touch_controller", kTouch},
    {"/interaction_profiles/meta/touch_controller_plus", kTouch, "XR_META_touch_controller_plus"},
    {"/interaction_profiles/facebook/touch_controller_pro", kTouch, "XR_FB_touch_controller_pro"},
    {"/interaction_profiles/meta/touch_plus_controller", kTouch, kVersion11},
    {"/interaction_profiles/meta/touch_pro_controller", kTouch, kVersion11},
    {"/interaction_profiles/meta/touch_controller_quest_2", kTouch, kVersion11},
    {"/interaction_profiles/meta/touch_controller_rift_cv1", kTouch, kVersion11},
    {"/interaction_profiles/meta/touch_controller_quest_1_rift_s", kPico, kVersion11},
    {"/interaction_profiles/valve/index_controller", kIndex},
    {"/interaction_profiles/bytedance/pico4_controller", kPico, "XR_BD_controller_interaction"},
    {"/interaction_profiles/bytedance/pico_neo3_controller", kPico, "XR_BD_controller_interaction"},
    {"/interaction_profiles/bytedance/pico_ultra_controller_bd", kPico,
     "XR_BD_ultra_controller_interaction"},
    {"/interaction_profiles/hp/mixed_reality_controller", kReverbG2,
     "XR_EXT_hp_mixed_reality_controller"},
    {"/interaction_profiles/microsoft/motion_controller", kMixedReality},
    {"/interaction_profiles/htc/vive_controller", kVive},
    {"/interaction_profiles/khr/simple_controller", kSimple},
    {"/interaction_profiles/ext/hand_interaction_ext", kHandInteraction, "XR_EXT_hand_interaction",
     true},
    {"/interaction_profiles/microsoft/hand_interaction", kMicrosoftHand, "XR_MSFT_hand_interaction",
     true},
};

}  // namespace

std::vector<Suggestion> ControllerLayout::Suggestions() const {
  std::vector<Suggestion> all = {{Action::kGripPose, "input/grip/pose"},
                                 {Action::kAimPose, "input/aim/pose"}};
  if (!bare) all.push_back({Action::kHaptic, "output/haptic"});
  all.insert(all.end(), controls.begin(), controls.end());
  return all;
}

std::span<const ControllerLayout> ControllerLayouts() { return kLayouts; }

const ControllerLayout* FindLayout(std::string_view profile) {
  for (const ControllerLayout& layout : kLayouts) {
    if (layout.profile == profile) return &layout;
  }
  return nullptr;
}

std::vector<const char*> OptionalExtensions() {
  std::vector<const char*> names = {XR_EXT_HAND_TRACKING_EXTENSION_NAME, kDataSourceExtension,
                                    kLocalFloorExtension};
  for (const ControllerLayout& layout : kLayouts) {
    const char* name = layout.extension;
    if (name != nullptr && name != kVersion11 && !Has(names, name)) names.push_back(name);
  }
  return names;
}

}  // namespace playspace::openxr
