#include "bindings/api_layer/recording.h"

#include <utility>

#include "bindings/api_layer/log.h"

namespace playspace::api_layer {
namespace {

std::string DeviceName(XrInstance instance, XrSystemId system) {
  XrInstanceProperties runtime{XR_TYPE_INSTANCE_PROPERTIES};
  XrSystemProperties headset{XR_TYPE_SYSTEM_PROPERTIES};
  if (XR_FAILED(xrGetInstanceProperties(instance, &runtime)) ||
      XR_FAILED(xrGetSystemProperties(instance, system, &headset)))
    return "";
  return std::string(headset.systemName) + " on " + runtime.runtimeName;
}

}  // namespace

Recording::Recording(XrInstance instance, Extensions games, Extensions added, FrameWriter& writer)
    : Interceptor(instance),
      sets_(instance, Has(games, kPriorityExtension)),
      writer_(writer),
      hides_hand_tracking_(Has(added, XR_EXT_HAND_TRACKING_EXTENSION_NAME)) {
  std::vector<const char*> all(games.begin(), games.end());
  all.insert(all.end(), added.begin(), added.end());
  extensions_.assign(all.begin(), all.end());
  hand_tracking_ = HandTrackingOf(all);
}

Recording::~Recording() {
  recorder_.reset();
  writer_.Drain();
}

void Recording::Exit() {
  // The game may be exiting from a signal handler, in the middle of one of our calls.
  if (const std::unique_lock lock(mutex_, std::try_to_lock); lock && recorder_)
    recorder_->devices();
  writer_.Drain();
}

Hooks Recording::ListHooks() const {
  Hooks hooks = {PS_HOOK(Recording, EndSession),
                 PS_HOOK(Recording, SuggestInteractionProfileBindings),
                 PS_HOOK(Recording, AttachSessionActionSets),
                 PS_HOOK(Recording, SyncActions),
                 PS_HOOK(Recording, LocateSpace),
                 PS_HOOK(Recording, LocateViews)};
  hooks.merge(Interceptor::ListHooks());
  for (const char* name :
       {"xrCreateHandTrackerEXT", "xrDestroyHandTrackerEXT", "xrLocateHandJointsEXT"}) {
    if (hides_hand_tracking_) hooks[name] = nullptr;
  }
  return hooks;
}

void Recording::OpenSession(XrSystemId system) {
  writer_.BeginSession(DeviceName(instance_, system));
  const bool has_joints = hand_tracking_ != HandTracking::kNone && TracksHands(instance_, system);
  Status created;
  try {
    created = recorder_.emplace(instance_, session_, writer_)
                  .Create(has_joints ? hand_tracking_ : HandTracking::kNone);
  } catch (const std::system_error& no_thread) {
    created = Error{no_thread.what()};
  }
  if (created) return;
  Warn("cannot record this session: " + created.error().message);
  recorder_.reset();
}

void Recording::CloseSession() {
  recorder_.reset();
  attached_.clear();
  unrecorded_.reset();
}

bool Recording::Notice(const XrEventDataBuffer& event) {
  if (recorder_) recorder_->HandleEvent(event);
  // The profiles of our set alone are none of the game's business.
  return runtime_has_actions_ || event.type != XR_TYPE_EVENT_DATA_INTERACTION_PROFILE_CHANGED;
}

XrResult Recording::EndSession(XrSession session) {
  const std::lock_guard lock(mutex_);
  if (session == session_ && recorder_) {
    RecordFrame();
    recorder_->devices();
  }
  return xrEndSession(session);
}

XrResult Recording::SuggestInteractionProfileBindings(
    XrInstance instance, const XrInteractionProfileSuggestedBinding* suggested) {
  const std::lock_guard lock(mutex_);
  // The game's alone go first, so that it gets its own answer, and keeps them if ours are refused.
  const XrResult result =
      runtime_has_actions_ ? xrSuggestInteractionProfileBindings(instance, suggested) : XR_SUCCESS;
  if (XR_FAILED(result)) return result;
  const std::string profile = game_.Suggest(instance, *suggested);
  if (!runtime_has_actions_) return result;
  if (const Status added = sets_.SuggestBeside(*suggested, profile, game_); !added)
    Warn("cannot record one kind of controller: " + added.error().message);
  return result;
}

XrResult Recording::Attach(const XrSessionActionSetsAttachInfo& games) {
  std::vector<XrActionSet> handles(games.actionSets, games.actionSets + games.countActionSets);
  std::vector<ListeningSets::Set> ours = sets_.AttachBeside(handles);
  for (const ListeningSets::Set& set : ours) handles.push_back(set->handle());
  const XrSessionActionSetsAttachInfo both{
      games.type, games.next, static_cast<std::uint32_t>(handles.size()), handles.data()};
  const XrResult result = xrAttachSessionActionSets(session_, &both);
  if (XR_FAILED(result)) return result;
  attached_ = std::move(ours);
  for (const ListeningSets::Set& set : attached_) {
    if (const Status added = recorder_->devices().Add(set); !added)
      Warn("cannot record the controllers: " + added.error().message);
  }
  return result;
}

XrResult Recording::AttachSessionActionSets(XrSession session,
                                            const XrSessionActionSetsAttachInfo* info) {
  const std::lock_guard lock(mutex_);
  if (session != session_ || !recorder_) return xrAttachSessionActionSets(session, info);
  if (game_.profiles.empty()) Warn("the game has bindings for no controller, so none is recorded");
  if (game_.profiles.size() == 1 && game_.profiles.begin()->first.ends_with("/simple_controller"))
    Warn(
        "the game has bindings only for the simple controller, so only its two buttons are "
        "recorded");
  const XrResult result = Attach(*info);
  return XR_SUCCEEDED(result) ? result : xrAttachSessionActionSets(session, info);
}

XrResult Recording::SyncActions(XrSession session, const XrActionsSyncInfo* info) {
  const std::lock_guard lock(mutex_);
  if (session != session_ || attached_.empty()) return xrSyncActions(session, info);
  if (unrecorded_ || !has_frame_loop_) recorder_->devices();
  const XrResult result = sets_.Sync(session, *info);
  if (XR_SUCCEEDED(result)) RecordFrame();
  return result;
}

std::optional<Frame> Recording::RecordFrame() {
  const std::optional<XrTime> time = std::exchange(unrecorded_, std::nullopt);
  return time ? recorder_->Record(*time) : std::nullopt;
}

// A frame is recorded at the sync that follows its xrWaitFrame. If there is none, it is recorded
// when the next frame begins.
void Recording::BeginFrame(XrTime /*before*/) {
  RecordFrame();
  if (recorder_) unrecorded_ = now_;
}

// With no frame loop, the sync comes before the time is known.
void Recording::RecordAtAskedTime(XrTime time) {
  if (has_frame_loop_) return;
  const std::lock_guard lock(mutex_);
  NoteAskedTime(time);
  RecordFrame();
}

XrResult Recording::LocateSpace(XrSpace space, XrSpace base, XrTime time,
                                XrSpaceLocation* location) {
  const XrResult result = xrLocateSpace(space, base, time, location);
  if (XR_SUCCEEDED(result)) RecordAtAskedTime(time);
  return result;
}

XrResult Recording::LocateViews(XrSession session, const XrViewLocateInfo* info, XrViewState* state,
                                std::uint32_t capacity, std::uint32_t* count, XrView* views) {
  const XrResult result = xrLocateViews(session, info, state, capacity, count, views);
  if (XR_SUCCEEDED(result)) RecordAtAskedTime(info->displayTime);
  return result;
}

}  // namespace playspace::api_layer
