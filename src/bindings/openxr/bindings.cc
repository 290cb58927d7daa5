// The suggested bindings. A runtime refuses a whole profile if it has one path that the
// specification does not list for it.
#include "bindings/openxr/bindings.h"

namespace playspace::openxr {
namespace {

constexpr Suggestion kCommon[] = {
    {Action::kGripPose, "input/grip/pose"},
    {Action::kAimPose, "input/aim/pose"},
    {Action::kHaptic, "output/haptic"},
};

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
    {Action::kThumbrestTouch, "input/thumbrest/touch"},
    {Action::kPrimary, "input/x/click", Hands::kLeftOnly},
    {Action::kPrimaryTouch, "input/x/touch", Hands::kLeftOnly},
    {Action::kSecondary, "input/y/click", Hands::kLeftOnly},
    {Action::kSecondaryTouch, "input/y/touch", Hands::kLeftOnly},
    {Action::kMenu, "input/menu/click", Hands::kLeftOnly},
    {Action::kPrimary, "input/a/click", Hands::kRightOnly},
    {Action::kPrimaryTouch, "input/a/touch", Hands::kRightOnly},
    {Action::kSecondary, "input/b/click", Hands::kRightOnly},
    {Action::kSecondaryTouch, "input/b/touch", Hands::kRightOnly},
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

constexpr ControllerLayout kLayouts[] = {
    {"/interaction_profiles/khr/simple_controller", kSimple},
    {"/interaction_profiles/oculus/touch_controller", kTouch},
    {"/interaction_profiles/valve/index_controller", kIndex},
    {"/interaction_profiles/htc/vive_controller", kVive},
    {"/interaction_profiles/microsoft/motion_controller", kMixedReality},
};

}  // namespace

std::span<const Suggestion> CommonSuggestions() { return kCommon; }
std::span<const ControllerLayout> ControllerLayouts() { return kLayouts; }

}  // namespace playspace::openxr
