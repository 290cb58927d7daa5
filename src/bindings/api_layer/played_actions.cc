#include "bindings/api_layer/played_actions.h"

#include <algorithm>
#include <utility>

namespace playspace::api_layer {
namespace {

constexpr std::size_t kEither = 2;

// Of several controls, the one that is pushed furthest counts.
void Combine(const XrVector2f& value, ActionState& state) {
  const auto squared = [](const XrVector2f& v) { return v.x * v.x + v.y * v.y; };
  state.active = true;
  if (squared(value) > squared(state.value)) state.value = value;
}

void Follow(const ActionState& before, XrActionType type, XrTime time, ActionState& state) {
  if (type == XR_ACTION_TYPE_BOOLEAN_INPUT) {
    const float threshold = kPressedAbove - (before.value.x > 0 ? kLeastTurn : 0);
    state.value = {state.value.x > threshold ? 1.0F : 0.0F};
  }
  state.changed = state.active && before.active &&
                  (state.value.x != before.value.x || state.value.y != before.value.y);
  if (state.active) state.changed_at = state.changed || !before.active ? time : before.changed_at;
}

XrPath PathOrNull(XrInstance instance, const std::string& text) {
  const Result<XrPath> path = openxr::ToPath(instance, text);
  return path ? *path : XR_NULL_PATH;
}

}  // namespace

PlayedActions::PlayedActions(XrInstance instance, GameActions game)
    : instance_(instance), game_(std::move(game)) {
  for (const Side side : {kLeft, kRight})
    hands_[side].path = PathOrNull(instance, openxr::HandPath(side));
}

std::string PlayedActions::BestProfile(const std::string& wanted, bool bare) const {
  if (game_.profiles.contains(wanted)) return wanted;
  for (const bool bare_layout : {bare, false}) {
    for (const openxr::ControllerLayout& layout : openxr::ControllerLayouts()) {
      std::string profile(layout.profile);
      if (layout.bare == bare_layout && game_.profiles.contains(profile)) return profile;
    }
  }
  return game_.profiles.empty() ? "" : game_.profiles.begin()->first;
}

bool PlayedActions::Wear(Side side, const std::string& wanted, bool bare) {
  Hand& hand = hands_[side];
  const std::string best = BestProfile(wanted, bare);
  if (std::exchange(hand.profile, best) == best) return false;
  hand.profile_path = PathOrNull(instance_, best);
  return true;
}

void PlayedActions::Add(const Frame& frame) {
  for (const Side side : {kLeft, kRight}) {
    if (!game_.profiles.empty()) hands_[side].controls.Add(frame.hands[side]);
  }
}

void PlayedActions::Read(Side side, const XrActionsSyncInfo& info,
                         std::map<XrAction, States>& now) {
  Hand& hand = hands_[side];
  // OpenXR reports no change as an action becomes active, so the first press waits for a sync.
  const Controller controller =
      std::exchange(hand.was_active, true) ? hand.controls.Take() : Controller{};
  std::map<XrActionSet, std::uint32_t> priorities;
  for (const auto& [set, subaction] :
       std::span(info.activeActionSets, info.countActiveActionSets)) {
    if (subaction == XR_NULL_PATH || subaction == hand.path)
      priorities[set] = game_.PriorityOf(set, info);
  }
  std::vector<const GameBinding*> active;
  std::map<std::string_view, std::uint32_t> highest;  // For each source.
  for (const GameBinding& binding : game_.profiles.at(hand.profile)) {
    if (binding.side != side || !priorities.contains(binding.set)) continue;
    active.push_back(&binding);
    std::uint32_t& priority = highest[SourceOf(binding.path)];
    priority = std::max(priority, priorities[binding.set]);
  }
  for (const GameBinding* binding : active) {
    if (priorities[binding->set] < highest[SourceOf(binding->path)]) continue;
    // The hand-interaction profile's gestures are each ready or not. A recorded one was.
    const XrVector2f value = binding->control
                                 ? binding->control->Read(controller)
                                 : XrVector2f{binding->path.ends_with("/ready_ext") ? 1.0F : 0.0F};
    States& action = now[binding->action];
    Combine(value, action.states[side]);
    Combine(value, action.states[kEither]);
    if (binding->control) action.poses[side] = binding->control->action;
  }
}

void PlayedActions::Sync(const XrActionsSyncInfo& info, bool focused, XrTime time) {
  std::map<XrAction, States> now;
  for (const Side side : {kLeft, kRight}) {
    if (focused && !hands_[side].profile.empty()) {
      Read(side, info, now);
    } else {
      hands_[side].was_active = false;
    }
  }
  for (auto& [handle, action] : now) {
    const States& before = actions_[handle];
    for (std::size_t i = 0; i < action.states.size(); ++i)
      Follow(before.states[i], game_.actions[handle].type, time, action.states[i]);
  }
  actions_ = std::move(now);
}

std::optional<std::size_t> PlayedActions::IndexOf(XrPath subaction) const {
  if (subaction == XR_NULL_PATH) return kEither;
  for (const Side side : {kLeft, kRight}) {
    if (subaction == hands_[side].path) return side;
  }
  return std::nullopt;
}

ActionState PlayedActions::StateOf(XrAction action, XrPath subaction) const {
  const auto found = actions_.find(action);
  const std::optional<std::size_t> index = IndexOf(subaction);
  return found != actions_.end() && index ? found->second.states[*index] : ActionState{};
}

std::optional<HandPoseSource> PlayedActions::SourceOfPose(XrAction action, XrPath subaction) const {
  for (const Side side : {kLeft, kRight}) {
    const XrPath hand = hands_[side].path;
    if ((subaction == hand || subaction == XR_NULL_PATH) && StateOf(action, hand).active)
      return HandPoseSource{side, actions_.at(action).poses[side]};
  }
  return std::nullopt;
}

std::optional<XrPath> PlayedActions::ProfileOf(XrPath hand) const {
  const std::size_t index = IndexOf(hand).value_or(kEither);
  return index != kEither ? std::optional(hands_[index].profile_path) : std::nullopt;
}

bool PlayedActions::drained() const {
  return std::ranges::all_of(
      hands_, [](const Hand& hand) { return hand.profile.empty() || hand.controls.drained(); });
}

}  // namespace playspace::api_layer
