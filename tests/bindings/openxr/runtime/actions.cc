// Action sets, bindings, the state of controls, and haptics.
#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "runtime.h"

namespace playspace::test_runtime {
namespace {

XrResult CreateActionSet(XrInstance /*instance*/, const XrActionSetCreateInfo* info,
                         XrActionSet* handle) {
  for (const ActionSet& set : runtime->sets) {
    if (set.name == info->actionSetName) return XR_ERROR_NAME_DUPLICATED;
  }
  runtime->sets.push_back({info->actionSetName, info->priority});
  *handle = reinterpret_cast<XrActionSet>(&runtime->sets.back());
  return XR_SUCCESS;
}

// It stays in memory, because bindings and spaces may still refer to its actions.
XrResult DestroyActionSet(XrActionSet handle) {
  reinterpret_cast<ActionSet*>(handle)->name.clear();
  return XR_SUCCESS;
}

XrResult CreateAction(XrActionSet set_handle, const XrActionCreateInfo* info, XrAction* handle) {
  const auto* set = reinterpret_cast<ActionSet*>(set_handle);
  if (set->ever_attached) return XR_ERROR_ACTIONSETS_ALREADY_ATTACHED;
  const std::span hands(info->subactionPaths, info->countSubactionPaths);
  runtime->actions.push_back({set, info->actionType, {hands.begin(), hands.end()}});
  *handle = reinterpret_cast<XrAction>(&runtime->actions.back());
  return XR_SUCCESS;
}

XrResult SuggestInteractionProfileBindings(XrInstance /*instance*/,
                                           const XrInteractionProfileSuggestedBinding* suggested) {
  const Model* model = FindModel(runtime->TextOf(suggested->interactionProfile));
  if (model == nullptr || (!model->extension.empty() && !runtime->Enabled(model->extension)))
    return XR_ERROR_PATH_UNSUPPORTED;
  const std::span bindings(suggested->suggestedBindings, suggested->countSuggestedBindings);
  for (const auto& [action, path] : bindings) {
    const std::string& text = runtime->TextOf(path);
    if (!model->Find(kLeft, text) && !model->Find(kRight, text)) return XR_ERROR_PATH_UNSUPPORTED;
    if (reinterpret_cast<Action*>(action)->set->ever_attached)
      return XR_ERROR_ACTIONSETS_ALREADY_ATTACHED;
  }
  runtime->bindings[model].assign(bindings.begin(), bindings.end());
  return XR_SUCCESS;
}

XrResult AttachSessionActionSets(XrSession /*session*/, const XrSessionActionSetsAttachInfo* info) {
  PS_XR_TRY(Health());
  if (!runtime->session->attached.empty()) return XR_ERROR_ACTIONSETS_ALREADY_ATTACHED;
  for (const XrActionSet handle : std::span(info->actionSets, info->countActionSets)) {
    auto* set = reinterpret_cast<ActionSet*>(handle);
    set->ever_attached = true;
    runtime->session->attached.push_back(set);
  }
  return XR_SUCCESS;
}

void FollowController(Session& session) {
  const Options& options = runtime->options;
  const Model* model =
      FindModel(options.During("swap", runtime->now) ? "simple" : options.controller);
  if (!runtime->bindings.contains(model)) model = FindModel("simple");
  if (!runtime->bindings.contains(model)) model = nullptr;
  if (std::exchange(session.model, model) == model) return;
  runtime->Post(XrEventDataInteractionProfileChanged{XR_TYPE_EVENT_DATA_INTERACTION_PROFILE_CHANGED,
                                                     nullptr, runtime->session_handle()});
}

XrResult SyncActions(XrSession /*session*/, const XrActionsSyncInfo* info) {
  PS_XR_TRY(Health());
  Session& session = *runtime->session;
  session.synced.clear();
  session.asked_before = std::exchange(session.asked, {});
  for (const auto& active : std::span(info->activeActionSets, info->countActiveActionSets)) {
    const auto* set = reinterpret_cast<ActionSet*>(active.actionSet);
    if (!Contains(session.attached, set)) return XR_ERROR_ACTIONSET_NOT_ATTACHED;
    session.synced[set] = set->priority;
  }
  if (const auto* changed = static_cast<const openxr::SetPriorities*>(info->next)) {
    for (const auto& [handle, priority] : std::span(changed->entries, changed->count)) {
      const auto found = session.synced.find(reinterpret_cast<ActionSet*>(handle));
      if (found != session.synced.end()) found->second = priority;
    }
  }
  const bool focused = session.state == XR_SESSION_STATE_FOCUSED;
  if (focused) FollowController(session);
  const bool live = focused || runtime->options.Has("careless");
  session.controls = runtime->playback.At(runtime->now);
  session.active = {live, live && !runtime->options.During("right_off", runtime->now)};
  return focused ? XR_SUCCESS : XR_SESSION_NOT_FOCUSED;
}

XrResult GetCurrentInteractionProfile(XrSession /*session*/, XrPath /*hand*/,
                                      XrInteractionProfileState* state) {
  PS_XR_TRY(Health());
  const Session& session = *runtime->session;
  if (session.attached.empty()) return XR_ERROR_ACTIONSET_NOT_ATTACHED;
  state->interactionProfile =
      session.model == nullptr ? XR_NULL_PATH : runtime->ToPath(session.model->profile);
  return XR_SUCCESS;
}

// Checks a use of an action, and gives the hands that it is about.
XrResult Address(XrAction handle, XrPath hand, XrActionType type, std::vector<Side>& sides) {
  PS_XR_TRY(Health());
  const Action& action = *reinterpret_cast<Action*>(handle);
  if (!Contains(runtime->session->attached, action.set)) return XR_ERROR_ACTIONSET_NOT_ATTACHED;
  if (action.type != type) return XR_ERROR_ACTION_TYPE_MISMATCH;
  if (hand != XR_NULL_PATH && !Contains(action.hands, hand)) return XR_ERROR_PATH_UNSUPPORTED;
  for (const Side side : {kLeft, kRight}) {
    if (hand == XR_NULL_PATH || runtime->TextOf(hand) == HandPath(side)) sides.push_back(side);
  }
  return XR_SUCCESS;
}

// Of several controls, the one that is pushed furthest counts.
XrResult Read(const XrActionStateGetInfo& info, XrActionType type, XrBool32& active,
              XrVector2f& value) {
  std::vector<Side> sides;
  PS_XR_TRY(Address(info.action, info.subactionPath, type, sides));
  const Action& action = *reinterpret_cast<Action*>(info.action);
  active = XR_FALSE;
  value = {};
  for (const Side side : sides) {
    if (IsActive(action, side)) active = XR_TRUE;
    if (!IsActive(action, side) && !runtime->options.Has("careless")) continue;
    for (const Component* component : BoundTo(action, side)) {
      const auto [x, y] = component->Read(runtime->session->controls.hands[side]);
      if (std::hypot(x, y) > std::hypot(value.x, value.y)) value = {x, y};
    }
  }
  return XR_SUCCESS;
}

XrResult GetActionStateBoolean(XrSession /*session*/, const XrActionStateGetInfo* info,
                               XrActionStateBoolean* state) {
  XrVector2f value{};
  PS_XR_TRY(Read(*info, XR_ACTION_TYPE_BOOLEAN_INPUT, state->isActive, value));
  state->currentState = value.x > 0.5F ? XR_TRUE : XR_FALSE;
  state->changedSinceLastSync = XR_FALSE;
  if (state->isActive == XR_FALSE) return XR_SUCCESS;
  Session& session = *runtime->session;
  session.asked[{info->action, info->subactionPath}] = state->currentState;
  const auto before = session.asked_before.find({info->action, info->subactionPath});
  if (before != session.asked_before.end() && before->second != state->currentState)
    state->changedSinceLastSync = XR_TRUE;
  return XR_SUCCESS;
}

XrResult GetActionStateFloat(XrSession /*session*/, const XrActionStateGetInfo* info,
                             XrActionStateFloat* state) {
  XrVector2f value{};
  PS_XR_TRY(Read(*info, XR_ACTION_TYPE_FLOAT_INPUT, state->isActive, value));
  state->currentState = value.x;
  return XR_SUCCESS;
}

XrResult GetActionStateVector2f(XrSession /*session*/, const XrActionStateGetInfo* info,
                                XrActionStateVector2f* state) {
  return Read(*info, XR_ACTION_TYPE_VECTOR2F_INPUT, state->isActive, state->currentState);
}

XrResult GetActionStatePose(XrSession /*session*/, const XrActionStateGetInfo* info,
                            XrActionStatePose* state) {
  XrVector2f unused{};
  return Read(*info, XR_ACTION_TYPE_POSE_INPUT, state->isActive, unused);
}

XrResult ApplyHapticFeedback(XrSession /*session*/, const XrHapticActionInfo* info,
                             const XrHapticBaseHeader* feedback) {
  std::vector<Side> sides;
  PS_XR_TRY(Address(info->action, info->subactionPath, XR_ACTION_TYPE_VIBRATION_OUTPUT, sides));
  const float amplitude = reinterpret_cast<const XrHapticVibration*>(feedback)->amplitude;
  for (const Side side : sides) {
    if (BoundTo(*reinterpret_cast<Action*>(info->action), side).empty()) continue;
    Log(fmt::format("pulse {}{}%", side == kLeft ? "left " : "right ",
                    std::lround(amplitude * 100)));
  }
  return XR_SUCCESS;
}

// "/user/hand/left/input/trigger" for each of that trigger's parts.
std::string_view InputSource(XrPath path) {
  const std::string_view text = runtime->TextOf(path);
  return text.substr(0, text.find('/', text.find("put/") + 4));
}

bool IsTaken(const Action& action, XrPath path) {
  const Session& session = *runtime->session;
  const auto priority = [&](const Action& of) {
    const auto found = session.synced.find(of.set);
    return found != session.synced.end() ? found->second : 0;
  };
  return std::ranges::any_of(runtime->bindings.at(session.model), [&](const auto& other) {
    return priority(*reinterpret_cast<Action*>(other.action)) > priority(action) &&
           InputSource(other.binding) == InputSource(path);
  });
}

}  // namespace

std::vector<const Component*> BoundTo(const Action& action, Side side) {
  std::vector<const Component*> bound;
  const Model* model = runtime->session->model;
  if (model == nullptr) return bound;
  for (const auto& [handle, path] : runtime->bindings.at(model)) {
    if (reinterpret_cast<Action*>(handle) != &action || IsTaken(action, path)) continue;
    if (const Component* found = model->Find(side, runtime->TextOf(path))) bound.push_back(found);
  }
  return bound;
}

bool IsActive(const Action& action, Side side) {
  const Session& session = *runtime->session;
  return session.active[side] && session.synced.contains(action.set) &&
         !BoundTo(action, side).empty();
}

Calls ActionCalls() {
  return {PS_CALL(CreateActionSet),
          PS_CALL(DestroyActionSet),
          PS_CALL(CreateAction),
          PS_CALL(SuggestInteractionProfileBindings),
          PS_CALL(AttachSessionActionSets),
          PS_CALL(SyncActions),
          PS_CALL(GetCurrentInteractionProfile),
          PS_CALL(GetActionStateBoolean),
          PS_CALL(GetActionStateFloat),
          PS_CALL(GetActionStateVector2f),
          PS_CALL(GetActionStatePose),
          PS_CALL(ApplyHapticFeedback)};
}

}  // namespace playspace::test_runtime
