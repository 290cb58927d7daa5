#include "bindings/api_layer/game_actions.h"

namespace playspace::api_layer {

std::string GameActions::Suggest(XrInstance instance,
                                 const XrInteractionProfileSuggestedBinding& suggested) {
  std::string profile = openxr::TextOf(instance, suggested.interactionProfile);
  profiles.erase(profile);
  for (const auto& [action, path] :
       std::span(suggested.suggestedBindings, suggested.countSuggestedBindings)) {
    const std::string whole = openxr::TextOf(instance, path);
    const auto [set, type] = actions[action];
    for (const Side side : {kLeft, kRight}) {
      const std::string hand = openxr::HandPath(side) + "/";
      if (!whole.starts_with(hand)) continue;
      const std::string under = whole.substr(hand.size());
      profiles[profile].push_back(
          {action, set, side, under, ControlAt(profile, side, under, type)});
    }
  }
  return profile;
}

void GameActions::Forget(XrActionSet set) {
  priorities.erase(set);
  std::erase_if(actions, [&](const auto& action) { return action.second.set == set; });
  for (auto& [profile, bindings] : profiles)
    std::erase_if(bindings, [&](const GameBinding& binding) { return binding.set == set; });
  std::erase_if(profiles, [](const auto& profile) { return profile.second.empty(); });
}

std::uint32_t GameActions::PriorityOf(XrActionSet set, const XrActionsSyncInfo& sync) const {
  using openxr::SetPriorities;
  if (const auto* changed = FindInChain<const SetPriorities>(sync.next, SetPriorities{}.type)) {
    for (const auto& [other, priority] : std::span(changed->entries, changed->count)) {
      if (other == set) return priority;
    }
  }
  const auto found = priorities.find(set);
  return found != priorities.end() ? found->second : 0;
}

}  // namespace playspace::api_layer
