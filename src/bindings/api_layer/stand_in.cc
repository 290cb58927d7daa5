#include "bindings/api_layer/stand_in.h"

#include "bindings/api_layer/log.h"
#include "simulation/base/limits.h"

namespace playspace::api_layer {

Hooks StandIn::ListHooks() const {
  Hooks hooks = {
      PS_HOOK(StandIn, AttachSessionActionSets), PS_HOOK(StandIn, SyncActions),
      PS_HOOK(StandIn, CreateActionSpace),       PS_HOOK(StandIn, ApplyHapticFeedback),
      PS_HOOK(StandIn, StopHapticFeedback),      PS_HOOK(StandIn, EnumerateBoundSourcesForAction)};
  hooks.merge(Recording::ListHooks());
  return hooks;
}

bool StandIn::StandsIn(XrSession session) const {
  return !runtime_has_actions_ && session == session_ && recorder_;
}

Status StandIn::AttachAlone() {
  if (runtime_has_actions_) {
    std::vector<const char*> names;
    for (const std::string& name : extensions_) names.push_back(name.c_str());
    PS_TRY(sets_.SuggestAlone(names));
  }
  PS_TRY(Check(Attach({XR_TYPE_SESSION_ACTION_SETS_ATTACH_INFO}), "xrAttachSessionActionSets"));
  runtime_has_actions_ = false;
  return {};
}

void StandIn::BeginFrame(XrTime before) {
  Recording::BeginFrame(before);
  if (!recorder_) return;
  if (attached_.empty() && focused_ && (game_.priorities.empty() || !runtime_has_actions_)) {
    if (!focused_since_) focused_since_ = now_;
    if (runtime_has_actions_ && now_ - *focused_since_ < kSecondNs) return;
    if (const Status attached = AttachAlone(); !attached) {
      Warn("cannot record the controllers: " + attached.error().message);
      focused_since_ = kMaxTimeNs;
    }
  }
  if (runtime_has_actions_ || attached_.empty()) return;
  recorder_->devices();
  if (XR_FAILED(sets_.Sync(session_, {XR_TYPE_ACTIONS_SYNC_INFO}))) return;
  const std::optional<Frame> controls = RecordFrame();
  if (controls && played_) played_->Add(*controls);
}

XrResult StandIn::AttachSessionActionSets(XrSession session,
                                          const XrSessionActionSetsAttachInfo* info) {
  if (const std::lock_guard lock(mutex_); StandsIn(session)) {
    if (played_) return XR_ERROR_ACTIONSETS_ALREADY_ATTACHED;
    if (attached_.empty() && !AttachAlone()) return XR_ERROR_RUNTIME_FAILURE;
    Warn("the game made its actions late, so the layer works them in place of the runtime");
    played_.emplace(instance_, game_);
    return XR_SUCCESS;
  }
  return Recording::AttachSessionActionSets(session, info);
}

XrResult StandIn::SyncActions(XrSession session, const XrActionsSyncInfo* info) {
  if (const std::lock_guard lock(mutex_); StandsIn(session)) {
    if (!played_ && info->countActiveActionSets > 0) return XR_ERROR_ACTIONSET_NOT_ATTACHED;
    for (const Side side : {kLeft, kRight}) {
      if (played_ && !recorder_->profile(side).empty()) Wear(side, recorder_->profile(side), false);
    }
    if (played_) played_->Sync(*info, focused_, now_);
    return focused_ ? XR_SUCCESS : XR_SESSION_NOT_FOCUSED;
  }
  return Recording::SyncActions(session, info);
}

void StandIn::Redirect(XrSession session, XrAction& action, XrPath& hand) {
  const std::lock_guard lock(mutex_);
  if (!StandsIn(session) || (attached_.empty() && !AttachAlone())) return;
  const ActionSet& ours = *attached_.front();
  const XrAction games = action;
  // One that is bound to nothing still has to be an attached action.
  if (game_.actions[games].type == XR_ACTION_TYPE_VIBRATION_OUTPUT) action = ours[Action::kHaptic];
  for (const auto& [profile, bindings] : game_.profiles) {
    for (const GameBinding& binding : bindings) {
      if (binding.action != games || (hand != XR_NULL_PATH && hand != ours.hand(binding.side)))
        continue;
      if (binding.control) action = ours[binding.control->action];
      hand = ours.hand(binding.side);
      return;
    }
  }
}

XrResult StandIn::CreateActionSpace(XrSession session, const XrActionSpaceCreateInfo* info,
                                    XrSpace* space) {
  XrActionSpaceCreateInfo ours = *info;
  Redirect(session, ours.action, ours.subactionPath);
  return xrCreateActionSpace(session, &ours, space);
}

XrResult StandIn::ApplyHapticFeedback(XrSession session, const XrHapticActionInfo* info,
                                      const XrHapticBaseHeader* feedback) {
  XrHapticActionInfo ours = *info;
  Redirect(session, ours.action, ours.subactionPath);
  return xrApplyHapticFeedback(session, &ours, feedback);
}

XrResult StandIn::StopHapticFeedback(XrSession session, const XrHapticActionInfo* info) {
  XrHapticActionInfo ours = *info;
  Redirect(session, ours.action, ours.subactionPath);
  return xrStopHapticFeedback(session, &ours);
}

XrResult StandIn::EnumerateBoundSourcesForAction(XrSession session,
                                                 const XrBoundSourcesForActionEnumerateInfo* info,
                                                 std::uint32_t capacity, std::uint32_t* count,
                                                 XrPath* sources) {
  if (const std::lock_guard lock(mutex_); StandsIn(session)) {
    *count = 0;
    return XR_SUCCESS;
  }
  return xrEnumerateBoundSourcesForAction(session, info, capacity, count, sources);
}

}  // namespace playspace::api_layer
