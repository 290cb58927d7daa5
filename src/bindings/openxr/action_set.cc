#include "bindings/openxr/action_set.h"

#include <map>

namespace playspace::openxr {
namespace {

std::string HandPath(Side side) { return side == kLeft ? "/user/hand/left" : "/user/hand/right"; }

}  // namespace

Status ActionSet::CreateActions() {
  // The set's priority is 0, so a host's set shares a control at 0 and takes it over above that.
  XrActionSetCreateInfo set_info{XR_TYPE_ACTION_SET_CREATE_INFO};
  CopyName("playspace", set_info.actionSetName);
  CopyName("Body and hands", set_info.localizedActionSetName);
  PS_TRY(Check(xrCreateActionSet(instance_, &set_info, set_.out()), "xrCreateActionSet"));
  for (const Side side : {kLeft, kRight}) {
    PS_ASSIGN(hands_[side], ToPath(instance_, HandPath(side)));
  }
  for (std::size_t i = 0; i < kActionSpecs.size(); ++i) {
    XrActionCreateInfo info{.type = XR_TYPE_ACTION_CREATE_INFO,
                            .actionType = kActionSpecs[i].type,
                            .countSubactionPaths = 2,
                            .subactionPaths = hands_.data()};
    CopyName(kActionSpecs[i].name, info.actionName);
    CopyName(kActionSpecs[i].label, info.localizedActionName);
    PS_TRY(Check(xrCreateAction(set_.get(), &info, &actions_[i]), "xrCreateAction"));
  }
  return {};
}

std::vector<Binding> ActionSet::OurBindings() const {
  std::vector<Binding> bindings;
  const auto add = [&](std::string_view profile, const Suggestion& suggestion) {
    for (const Side side : {kLeft, kRight}) {
      if (suggestion.hands == (side == kLeft ? Hands::kRightOnly : Hands::kLeftOnly)) continue;
      bindings.push_back({std::string(profile), (*this)[suggestion.action],
                          HandPath(side).append("/").append(suggestion.path)});
    }
  };
  for (const auto& [profile, controls] : ControllerLayouts()) {
    for (const Suggestion& suggestion : CommonSuggestions()) add(profile, suggestion);
    for (const Suggestion& suggestion : controls) add(profile, suggestion);
  }
  return bindings;
}

Status ActionSet::SuggestBindings(std::span<const Binding> host_bindings) const {
  std::vector<Binding> all = OurBindings();
  all.insert(all.end(), host_bindings.begin(), host_bindings.end());
  std::map<std::string, std::vector<XrActionSuggestedBinding>> by_profile;
  for (const Binding& binding : all) {
    if (binding.action == XR_NULL_HANDLE) return Error{binding.path + " is bound to no action"};
    PS_ASSIGN(const XrPath path, ToPath(instance_, binding.path));
    by_profile[binding.profile].push_back({binding.action, path});
  }
  for (const auto& [profile, bindings] : by_profile) {
    XrInteractionProfileSuggestedBinding suggested{
        .type = XR_TYPE_INTERACTION_PROFILE_SUGGESTED_BINDING,
        .countSuggestedBindings = static_cast<std::uint32_t>(bindings.size()),
        .suggestedBindings = bindings.data()};
    PS_ASSIGN(suggested.interactionProfile, ToPath(instance_, profile));
    PS_TRY(Check(xrSuggestInteractionProfileBindings(instance_, &suggested),
                 "xrSuggestInteractionProfileBindings for " + profile));
  }
  return {};
}

Actions::Actions(std::shared_ptr<const ActionSet> set) : set_(std::move(set)) {}

Result<Actions> Actions::Create(XrInstance instance, std::span<const Binding> host_bindings) {
  if (instance == XR_NULL_HANDLE) return Error{"Actions::Create was given no instance"};
  auto set = std::make_shared<ActionSet>(instance);
  PS_TRY(set->CreateActions());
  PS_TRY(set->SuggestBindings(host_bindings));
  return Actions(std::move(set));
}

XrActionSet Actions::set() const { return set_->handle(); }

}  // namespace playspace::openxr
