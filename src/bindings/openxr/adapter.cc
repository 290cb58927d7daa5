#include <algorithm>

#include "bindings/openxr/hand.h"

namespace playspace::openxr {

struct AdapterState {
  int player;
  std::shared_ptr<const ActionSet> actions;
  SessionLink session;
  PlayArea area{session};
  std::array<Hand, 2> hands{{{session, *actions, kLeft}, {session, *actions, kRight}}};

  AdapterState(int player_id, std::shared_ptr<const ActionSet> set, XrSession handle)
      : player(player_id), actions(std::move(set)), session(handle) {}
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
  auto state = std::make_unique<AdapterState>(player, actions.set_, session);
  PS_TRY(state->area.CreateSpaces());
  for (Hand& hand : state->hands) PS_TRY(hand.CreateSpaces());
  return Adapter(std::move(state));
}

void Adapter::HandleEvent(const XrEventDataBuffer& event) {
  state_->session.HandleEvent(event);
  state_->area.HandleEvent(event);
}

Result<Frame> Adapter::FrameAt(std::int64_t display_time) {
  PS_TRY(status());
  Frame frame{.time_ns = display_time, .player = state_->player};
  PS_ASSIGN(frame.head, state_->area.LocateHead(display_time));
  if (condition() == Condition::kFocused) {
    for (const Side side : {kLeft, kRight}) {
      PS_ASSIGN(frame.hands[side], state_->hands[side].Read(state_->area, display_time));
    }
  }
  frame.space_change = state_->area.ChangeAt(display_time);
  return frame;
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
    if (strongest > 0) PS_TRY(state_->hands[side].Pulse(static_cast<float>(strongest)));
  }
  return {};
}

Status Adapter::status() const { return state_->session.alive(); }
Condition Adapter::condition() const { return state_->session.condition(); }
XrSpace Adapter::space() const { return state_->area.space(); }

TrackingSpace Adapter::tracking_space() const {
  return state_->area.floor_level() ? TrackingSpace::kFloorLevel : TrackingSpace::kEyeLevel;
}

const std::string& Adapter::controller(Side side) const {
  return state_->hands[side].profile_name();
}

}  // namespace playspace::openxr
