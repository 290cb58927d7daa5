#include "core/event_log.h"

#include <array>

#include "core/limits.h"

namespace playspace {
namespace {

constexpr auto kNames = std::to_array<std::string_view>({
    "input.gap",
    "input.dropped",
    "tracking.lost",
    "tracking.found",
    "command.refused",
    "actor.added",
    "actor.removed",
    "player.joined",
    "player.left",
    "player.possessed",
    "player.calibration_step",
    "player.calibrated",
    "player.menu_changed",
    "pawn.recentered",
    "pawn.spawned",
    "pawn.respawned",
    "pawn.mode_changed",
    "pawn.turned",
    "pawn.jumped",
    "pawn.landed",
    "pawn.footstep",
    "pawn.contact",
    "pawn.overlapped",
    "pawn.squeezed",
    "pawn.freed",
    "pawn.pushed_back",
    "pawn.crouched",
    "pawn.uncrouched",
    "pawn.edge_guarded",
    "pawn.teleported",
    "pawn.teleport_refused",
    "pawn.bounced",
    "pawn.sat",
    "pawn.stood",
    "pawn.vaulted",
    "hand.contact",
    "hand.returned",
    "hand.gripped",
    "hand.released",
    "hand.haptic",
    "events.dropped",
    "pawn.knocked",
    "item.added",
    "item.removed",
    "item.lost",
    "item.pickup",
    "item.drop",
    "item.manipulate",
    "item.release",
    "item.sticky",
    "item.attach",
    "item.detach",
    "item.activate",
    "item.trigger",
    "item.action",
    "item.logic_changed",
    "item.detent",
    "item.refused",
    "button.pressed",
    "button.released",
    "router.connected",
    "router.status",
    "router.asked",
    "router.delivered",
    "router.refused",
    "stack.snapped",
    "stack.refused",
    "stack.load_changed",
    "stack.crushed",
    "pawn.hurt",
    "pawn.died",
    "sentry.arming",
    "sentry.attacking",
    "sentry.hit",
    "sentry.searching",
    "drone.blocked",
    "drone.lost",
    "drone.returned",
    "narrative.started",
    "narrative.line",
    "narrative.audio",
    "narrative.event",
    "narrative.ended",
    "narrative.refused",
    "rope.changed",
    "action.started",
    "action.finished",
    "action.cancelled",
    "action.refused",
    "action.state",
    "day.dawn",
    "day.dusk",
});
static_assert(kNames.size() == static_cast<std::size_t>(EventType::kDusk) + 1);

}  // namespace

std::span<const std::string_view> EventNames() { return kNames; }

std::string_view Name(EventType type) {
  const auto index = static_cast<std::size_t>(type);
  return index < kNames.size() ? kNames[index] : "unknown";
}

void EventLog::BeginTick(std::int64_t tick, double time) {
  blank_.tick = tick;
  blank_.time = time;
}

Event& EventLog::Add(EventType type, int player) {
  if (count_ > kMaxEvents) {
    ++pool_.back().value;
    return discarded_;
  }
  if (count_ == pool_.size()) pool_.emplace_back();
  Event& event = pool_[count_++];
  event = blank_;
  if (count_ > kMaxEvents) {
    event.type = EventType::kEventsDropped;
    event.value = 1;
    return discarded_;
  }
  event.type = type;
  event.player = player;
  return event;
}

}  // namespace playspace
