#include "bindings/openxr/action_set.h"

#include <map>

namespace playspace::openxr {

Status ActionSet::CreateActions(std::string_view name, std::string_view label,
                                std::uint32_t priority) {
  XrActionSetCreateInfo set_info{.type = XR_TYPE_ACTION_SET_CREATE_INFO, .priority = priority};
  CopyName(name, set_info.actionSetName);
  CopyName(label, set_info.localizedActionSetName);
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

std::vector<Binding> ActionSet::OurBindings(Extensions extensions) const {
  std::vector<Binding> bindings;
  for (const ControllerLayout& layout : ControllerLayouts()) {
    if (layout.extension != nullptr && !Has(extensions, layout.extension)) continue;
    for (const Suggestion& suggestion : layout.Suggestions()) {
      for (const Side side : {kLeft, kRight}) {
        if (!suggestion.IsFor(side)) continue;
        bindings.push_back({std::string(layout.profile), (*this)[suggestion.action],
                            HandPath(side).append("/").append(suggestion.path)});
      }
    }
  }
  return bindings;
}

Status ActionSet::SuggestBindings(Extensions extensions,
                                  std::span<const Binding> host_bindings) const {
  std::vector<Binding> all = OurBindings(extensions);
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

}  // namespace playspace::openxr
