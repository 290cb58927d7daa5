#include "bindings/api_layer/interceptor.h"

#include <utility>

namespace playspace::api_layer {

Hooks Interceptor::ListHooks() const {
  return {PS_HOOK(Interceptor, CreateSession),
          PS_HOOK(Interceptor, DestroySession),
          PS_HOOK(Interceptor, PollEvent),
          PS_HOOK(Interceptor, WaitFrame),
          PS_HOOK(Interceptor, CreateActionSet),
          PS_HOOK(Interceptor, DestroyActionSet),
          PS_HOOK(Interceptor, CreateAction),
          PS_HOOK(Interceptor, GetActionStateBoolean),
          PS_HOOK(Interceptor, GetActionStateFloat),
          PS_HOOK(Interceptor, GetActionStateVector2f),
          PS_HOOK(Interceptor, GetActionStatePose),
          PS_HOOK(Interceptor, GetCurrentInteractionProfile)};
}

void Interceptor::ForgetSession() {
  CloseSession();
  played_.reset();
  events_.clear();
  session_ = XR_NULL_HANDLE;
  now_ = 0;
  focused_ = has_frame_loop_ = false;
}

XrResult Interceptor::CreateSession(XrInstance instance, const XrSessionCreateInfo* info,
                                    XrSession* session) {
  const XrResult result = xrCreateSession(instance, info, session);
  if (XR_FAILED(result)) return result;
  const std::lock_guard lock(mutex_);
  ForgetSession();
  session_ = *session;
  OpenSession(info->systemId);
  return result;
}

XrResult Interceptor::DestroySession(XrSession session) {
  if (const std::lock_guard lock(mutex_); session == session_) ForgetSession();
  return xrDestroySession(session);
}

XrResult Interceptor::PollEvent(XrInstance instance, XrEventDataBuffer* event) {
  const std::lock_guard lock(mutex_);
  if (!events_.empty()) {
    *event = events_.front();
    events_.pop_front();
    return XR_SUCCESS;
  }
  for (;; *event = {XR_TYPE_EVENT_DATA_BUFFER}) {
    const XrResult result = xrPollEvent(instance, event);
    if (result != XR_SUCCESS) return result;
    if (event->type == XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED) {
      const auto change = EventAs<XrEventDataSessionStateChanged>(*event);
      if (change.session == session_) focused_ = change.state == XR_SESSION_STATE_FOCUSED;
    }
    if (Notice(*event)) return result;
  }
}

void Interceptor::NoteDisplayTime(XrTime time) {
  if (time > now_) BeginFrame(std::exchange(now_, time));
}

void Interceptor::NoteAskedTime(XrTime time) {
  if (!has_frame_loop_ && focused_) NoteDisplayTime(time);
}

XrResult Interceptor::WaitFrame(XrSession session, const XrFrameWaitInfo* info,
                                XrFrameState* state) {
  const XrResult result = xrWaitFrame(session, info, state);
  const std::lock_guard lock(mutex_);
  if (XR_FAILED(result) || session != session_ || state->predictedDisplayTime <= 0) return result;
  has_frame_loop_ = true;
  NoteDisplayTime(state->predictedDisplayTime);
  return result;
}

XrResult Interceptor::CreateActionSet(XrInstance instance, const XrActionSetCreateInfo* info,
                                      XrActionSet* set) {
  const std::lock_guard lock(mutex_);
  const XrResult result = xrCreateActionSet(instance, info, set);
  if (XR_SUCCEEDED(result)) game_.priorities[*set] = info->priority;
  return result;
}

XrResult Interceptor::DestroyActionSet(XrActionSet set) {
  const std::lock_guard lock(mutex_);
  game_.Forget(set);
  return xrDestroyActionSet(set);
}

XrResult Interceptor::CreateAction(XrActionSet set, const XrActionCreateInfo* info,
                                   XrAction* action) {
  const std::lock_guard lock(mutex_);
  const XrResult result = xrCreateAction(set, info, action);
  if (XR_SUCCEEDED(result)) game_.actions[*action] = {set, info->actionType};
  return result;
}

// The runtime is asked first, so that a wrong call fails as it would without us.
template <class State>
XrResult Interceptor::GetState(const auto& next, XrSession session,
                               const XrActionStateGetInfo* info, State* state) {
  const std::lock_guard lock(mutex_);
  const XrResult result =
      runtime_has_actions_ || !played_ ? next(session, info, state) : XR_SUCCESS;
  if (XR_FAILED(result) || !played_ || session != session_) return result;
  const ActionState played = played_->StateOf(info->action, info->subactionPath);
  state->isActive = played.active ? XR_TRUE : XR_FALSE;
  if constexpr (!std::same_as<State, XrActionStatePose>) {
    if constexpr (std::same_as<State, XrActionStateVector2f>) {
      state->currentState = played.value;
    } else {
      state->currentState = static_cast<decltype(state->currentState)>(played.value.x);
    }
    state->changedSinceLastSync = played.changed ? XR_TRUE : XR_FALSE;
    state->lastChangeTime = played.changed_at;
  }
  return result;
}

XrResult Interceptor::GetActionStateBoolean(XrSession session, const XrActionStateGetInfo* info,
                                            XrActionStateBoolean* state) {
  return GetState(xrGetActionStateBoolean, session, info, state);
}

XrResult Interceptor::GetActionStateFloat(XrSession session, const XrActionStateGetInfo* info,
                                          XrActionStateFloat* state) {
  return GetState(xrGetActionStateFloat, session, info, state);
}

XrResult Interceptor::GetActionStateVector2f(XrSession session, const XrActionStateGetInfo* info,
                                             XrActionStateVector2f* state) {
  return GetState(xrGetActionStateVector2f, session, info, state);
}

XrResult Interceptor::GetActionStatePose(XrSession session, const XrActionStateGetInfo* info,
                                         XrActionStatePose* state) {
  return GetState(xrGetActionStatePose, session, info, state);
}

XrResult Interceptor::GetCurrentInteractionProfile(XrSession session, XrPath hand,
                                                   XrInteractionProfileState* state) {
  const std::lock_guard lock(mutex_);
  const XrResult result = xrGetCurrentInteractionProfile(session, hand, state);
  if (XR_SUCCEEDED(result) && played_ && session == session_)
    state->interactionProfile = played_->ProfileOf(hand).value_or(state->interactionProfile);
  return result;
}

void Interceptor::Wear(Side side, const std::string& profile, bool bare) {
  constexpr auto kType = XR_TYPE_EVENT_DATA_INTERACTION_PROFILE_CHANGED;
  const bool changed = played_->Wear(side, profile, bare);
  if (changed && (events_.empty() || events_.back().type != kType))
    Post(XrEventDataInteractionProfileChanged{kType, nullptr, session_});
}

}  // namespace playspace::api_layer
