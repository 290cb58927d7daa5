#include "bindings/api_layer/playing.h"

#include <algorithm>
#include <cstdlib>
#include <thread>
#include <utility>

#include "bindings/api_layer/log.h"
#include "bindings/api_layer/platform.h"
#include "simulation/input/gestures.h"
#include "simulation/input/sample.h"

namespace playspace::api_layer {
namespace {

// In frames. A double tap within one frame makes this much.
constexpr std::size_t kUsualBacklog = 4;

}  // namespace

Playing::Playing(XrInstance instance, Extensions extensions, Performance& performance)
    : Interceptor(instance), performance_(performance) {
  if (!Has(extensions, XR_EXT_HAND_TRACKING_EXTENSION_NAME)) return;
  // If these fail, they fail for the game too, which then never calls our hooks for them.
  static_cast<void>(FindFunction(instance, "xrCreateHandTrackerEXT", create_tracker_));
  static_cast<void>(FindFunction(instance, "xrLocateHandJointsEXT", locate_joints_));
}

Hooks Playing::ListHooks() const {
  const auto locate_spaces =
      reinterpret_cast<PFN_xrVoidFunction>(Hook<&Playing::LocateSpaces>::Call);
  Hooks hooks = {PS_HOOK(Playing, SuggestInteractionProfileBindings),
                 PS_HOOK(Playing, AttachSessionActionSets),
                 PS_HOOK(Playing, SyncActions),
                 PS_HOOK(Playing, CreateReferenceSpace),
                 PS_HOOK(Playing, CreateActionSpace),
                 PS_HOOK(Playing, DestroySpace),
                 PS_HOOK(Playing, LocateSpace),
                 PS_HOOK(Playing, LocateViews),
                 PS_HOOK(Playing, CreateHandTrackerEXT),
                 PS_HOOK(Playing, LocateHandJointsEXT),
                 {"xrLocateSpaces", locate_spaces},
                 {"xrLocateSpacesKHR", locate_spaces}};
  hooks.merge(Interceptor::ListHooks());
  return hooks;
}

void Playing::OpenSession(XrSystemId /*system*/) {
  const XrReferenceSpaceCreateInfo view{XR_TYPE_REFERENCE_SPACE_CREATE_INFO, nullptr,
                                        XR_REFERENCE_SPACE_TYPE_VIEW, kIdentity};
  if (XR_FAILED(xrCreateReferenceSpace(session_, &view, view_.emplace().out()))) view_.reset();
}

void Playing::CloseSession() {
  view_.reset();
  spaces_.clear();
  trackers_.clear();
  synced_at_ = 0;
  running_ = asked_to_leave_ = false;
}

bool Playing::Notice(const XrEventDataBuffer& event) {
  running_ &= focused_;
  // These two are about the runtime's own devices, which the game does not have.
  return event.type != XR_TYPE_EVENT_DATA_INTERACTION_PROFILE_CHANGED &&
         event.type != XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING;
}

XrResult Playing::SuggestInteractionProfileBindings(
    XrInstance instance, const XrInteractionProfileSuggestedBinding* suggested) {
  const std::lock_guard lock(mutex_);
  const XrResult result = xrSuggestInteractionProfileBindings(instance, suggested);
  if (XR_SUCCEEDED(result)) game_.Suggest(instance, *suggested);
  return result;
}

XrResult Playing::AttachSessionActionSets(XrSession session,
                                          const XrSessionActionSetsAttachInfo* info) {
  const std::lock_guard lock(mutex_);
  const XrResult result = xrAttachSessionActionSets(session, info);
  if (XR_FAILED(result) || session != session_) return result;
  played_.emplace(instance_, game_);
  if (performance_.begun) played_->Add(performance_.playback.FrameAt(performance_.time_ns).frame);
  return result;
}

XrResult Playing::SyncActions(XrSession session, const XrActionsSyncInfo* info) {
  const std::lock_guard lock(mutex_);
  const XrResult result = xrSyncActions(session, info);
  if (XR_FAILED(result) || session != session_ || !played_) return result;
  const auto& [frame, room] = performance_.playback.FrameAt(performance_.time_ns);
  for (const Side side : {kLeft, kRight}) {
    if (frame.hands[side].pose.tracking != Tracking::kLost) bare_[side] = IsBare(frame, side);
    // A hand that the layer recorded with no profile keeps what it has, unless it is bare.
    const std::string recorded = room->controllers.empty() ? "" : room->controllers[side];
    if (result == XR_SUCCESS && (room->controllers.empty() || !recorded.empty() || bare_[side]))
      Wear(side, recorded, bare_[side]);
  }
  played_->Sync(*info, result == XR_SUCCESS, synced_at_ = now_);
  performance_.worst_backlog = std::max(performance_.worst_backlog, played_->backlog());
  return result;
}

std::int64_t Playing::RecordingTime(XrTime time) const {
  if (!running_) return performance_.time_ns;
  return performance_.time_ns + std::clamp(time, now_ - kMaxTimeNs, now_ + kLongestStallNs) - now_;
}

// The recording runs while the game has focus.
void Playing::BeginFrame(XrTime before) {
  if (running_) performance_.time_ns += std::min(now_ - before, kLongestStallNs);
  running_ = focused_;
  if (!running_) return;
  if (!std::exchange(performance_.begun, true)) Log("playing " + PathText(performance_.file));

  // It asks a frame after the end, so that the game has had all of the last one. A game that has
  // stopped reading its actions is not waited for.
  const bool syncs = played_ && now_ - synced_at_ <= 2 * kLongestStallNs;
  if (!performance_.over && performance_.playback.ended() && (!syncs || played_->drained())) {
    if (performance_.worst_backlog > kUsualBacklog) {
      Warn("the game was too slow for the recording's presses, so some came up to " +
           std::to_string(performance_.worst_backlog) + " frames late");
    }
    Log("played to the end");
    performance_.over = true;
  }
  if (!performance_.over) {
    const Status read = performance_.playback.AdvanceTo(
        performance_.time_ns, [&](const FrameInRoom& next) { Reach(next); });
    if (!read) Warn("cannot play on: " + read.error().message);
    performance_.over = !read;
  }
  if (performance_.over && !std::exchange(asked_to_leave_, true)) AskToLeave();
}

// The command cannot end a game that a launcher started, so it tells us how long to give it.
void Playing::AskToLeave() {
  xrRequestExitSession(session_);
  const std::chrono::milliseconds grace(
      std::strtoll(PathText(PathIn("PLAYSPACE_GRACE_MS")).c_str(), nullptr, 10));
  if (grace.count() <= 0) return;
  std::thread([grace] {
    std::this_thread::sleep_for(grace);
    Log("killed");
    std::_Exit(2);
  }).detach();
}

void Playing::Reach(const FrameInRoom& next) {
  if (played_) played_->Add(next.frame);
  const std::shared_ptr<const Room> before = std::exchange(room_, next.room);
  const SpaceChange& change = next.frame.space_change;
  if (change.announced) {
    AnnounceMove(XR_REFERENCE_SPACE_TYPE_STAGE,
                 change.has_pose ? UsablePose(change.position, change.orientation) : std::nullopt);
  }
  const bool recentered = before && before->local && room_->local && before->local != room_->local;
  if (!recentered && !change.announced) return;
  const auto move =
      change.announced ? std::nullopt : std::optional(before->local->Inverse() * *room_->local);
  AnnounceMove(XR_REFERENCE_SPACE_TYPE_LOCAL, move);
  AnnounceMove(kLocalFloor, move ? std::optional(Pose{{move->position.x(), 0, move->position.z()},
                                                      move->rotation})
                                 : move);
}

}  // namespace playspace::api_layer
