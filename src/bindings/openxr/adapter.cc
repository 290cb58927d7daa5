#include <algorithm>

#include "bindings/openxr/devices.h"

namespace playspace::openxr {

struct ActionsState {
  std::shared_ptr<const ActionSet> set;
  HandTracking hand_tracking;
};

Actions::Actions(std::shared_ptr<const ActionsState> state) : state_(std::move(state)) {}

Result<Actions> Actions::Create(XrInstance instance, std::span<const Binding> host_bindings) {
  return Create(instance, host_bindings, {});
}

Result<Actions> Actions::Create(XrInstance instance, std::span<const Binding> host_bindings,
                                Extensions extensions) {
  if (instance == XR_NULL_HANDLE) return Error{"Actions::Create was given no instance"};
  auto set = std::make_shared<ActionSet>(instance);
  PS_TRY(set->CreateActions("playspace", "Body and hands"));
  PS_TRY(set->SuggestBindings(extensions, host_bindings));
  return Actions(std::make_shared<ActionsState>(ActionsState{set, HandTrackingOf(extensions)}));
}

XrActionSet Actions::set() const { return state_->set->handle(); }

struct AdapterState {
  AdapterState(int player_id, XrInstance instance, XrSession session)
      : player(player_id), devices(instance, session) {}

  int player;
  Devices devices;
};

Adapter::Adapter(std::unique_ptr<AdapterState> state) : state_(std::move(state)) {}
Adapter::Adapter(Adapter&& other) noexcept = default;
Adapter& Adapter::operator=(Adapter&& other) noexcept = default;
Adapter::~Adapter() = default;

Result<Adapter> Adapter::Create(const Actions& actions, XrSession session, int player) {
  if (session == XR_NULL_HANDLE) return Error{"Adapter::Create was given no session"};
  if (player < 0 || player >= kMaxPlayers) {
    return Error{"a player's number must be from 0 to " + std::to_string(kMaxPlayers - 1)};
  }
  const auto& [set, hand_tracking] = *actions.state_;
  auto state = std::make_unique<AdapterState>(player, set->instance(), session);
  PS_TRY(state->devices.Create(hand_tracking));
  PS_TRY(state->devices.Add(set));
  return Adapter(std::move(state));
}

void Adapter::HandleEvent(const XrEventDataBuffer& event) { state_->devices.HandleEvent(event); }

Result<Frame> Adapter::FrameAt(std::int64_t display_time) {
  PS_ASSIGN(UnlocatedFrame unlocated, state_->devices.ReadControls(display_time));
  unlocated.frame.player = state_->player;
  return state_->devices.Locate(std::move(unlocated));
}

Status Adapter::PlayHaptics(std::span<const Event> events) {
  if (condition() != Condition::kFocused) return status();
  for (const Side side : {kLeft, kRight}) {
    // A new pulse cuts off the one before, so a weak one must not follow a strong one.
    double strongest = 0;
    for (const Event& event : events) {
      if (event.type == EventType::kHaptic && event.player == state_->player && event.hand == side)
        strongest = std::max(strongest, std::min(event.value, 1.0));
    }
    if (strongest > 0) PS_TRY(state_->devices.Pulse(side, static_cast<float>(strongest)));
  }
  return {};
}

Status Adapter::status() const { return state_->devices.session().alive(); }
Condition Adapter::condition() const { return state_->devices.session().condition(); }
XrSpace Adapter::space() const { return state_->devices.area().space(); }

TrackingSpace Adapter::tracking_space() const {
  return state_->devices.area().floor_level() ? TrackingSpace::kFloorLevel
                                              : TrackingSpace::kEyeLevel;
}

const std::string& Adapter::controller(Side side) const {
  return state_->devices.profile_name(side);
}

}  // namespace playspace::openxr
