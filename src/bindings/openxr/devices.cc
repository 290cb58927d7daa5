#include "bindings/openxr/devices.h"

#include <utility>

namespace playspace::openxr {

Status Devices::Create(HandTracking tracking) {
  for (const Side side : {kLeft, kRight}) PS_TRY(trackers_[side].Create(instance_, side, tracking));
  return area_.CreateSpaces();
}

Status Devices::Add(const std::shared_ptr<const ActionSet>& set) {
  for (const Side side : {kLeft, kRight}) {
    profiles_[side].hand = set->hand(side);
    PS_TRY(hands_[side].emplace_back(session_, set, side).CreateSpaces());
  }
  return {};
}

void Devices::HandleEvent(const XrEventDataBuffer& event) {
  session_.HandleEvent(event);
  area_.HandleEvent(event);
}

// Asks for the profile on every frame: it changes in xrSyncActions, and its event is polled a frame
// too late.
Result<bool> Devices::Update(InteractionProfile& profile) {
  if (profile.hand == XR_NULL_PATH) return false;
  XrInteractionProfileState state{XR_TYPE_INTERACTION_PROFILE_STATE};
  PS_TRY(
      session_.CheckResult(xrGetCurrentInteractionProfile(session_.handle(), profile.hand, &state),
                           "xrGetCurrentInteractionProfile"));
  const XrPath before = std::exchange(profile.path, state.interactionProfile);
  if (profile.path == before) return false;
  profile.name = TextOf(instance_, profile.path);
  const ControllerLayout* layout = FindLayout(profile.name);
  profile.is_controller = layout != nullptr ? !layout->bare : profile.path != XR_NULL_PATH;
  return before != XR_NULL_PATH;
}

Result<UnlocatedFrame> Devices::ReadControls(XrTime time) {
  PS_TRY(session_.alive());
  UnlocatedFrame unlocated{{.time_ns = time}};
  if (session_.condition() != Condition::kFocused) return unlocated;
  for (const Side side : {kLeft, kRight}) {
    // A swapped controller is at another position. One untracked frame keeps that jump from being
    // read as a swing.
    PS_ASSIGN(const bool swapped, Update(profiles_[side]));
    if (swapped) continue;
    unlocated.present[side] = true;
    for (Hand& hand : hands_[side])
      PS_TRY(hand.Read(unlocated.frame.hands[side], unlocated.spaces[side]));
  }
  return unlocated;
}

Result<Frame> Devices::Locate(UnlocatedFrame unlocated) {
  Frame& frame = unlocated.frame;
  const auto locate = [&](XrSpace space) {
    return space != XR_NULL_HANDLE ? area_.Locate(space, frame.time_ns) : DevicePose{};
  };
  PS_ASSIGN(frame.head, area_.LocateHead(frame.time_ns));
  for (const Side side : {kLeft, kRight}) {
    if (!unlocated.present[side]) continue;
    Controller& hand = frame.hands[side];
    PS_ASSIGN(hand.pose, locate(unlocated.spaces[side].grip));
    PS_ASSIGN(hand.aim, locate(unlocated.spaces[side].aim));
    PS_ASSIGN(const std::optional<DataSource> source,
              trackers_[side].Locate(area_.space(), frame.time_ns, frame.joints[side]));
    const bool held = source
                          ? source == DataSource::kController
                          : profiles_[side].is_controller && hand.pose.tracking != Tracking::kLost;
    if (held && !frame.joints[side].empty()) hand.buttons |= kControllerHeld;
  }
  frame.space_change = area_.ChangeAt(frame.time_ns);
  return std::move(frame);
}

}  // namespace playspace::openxr
