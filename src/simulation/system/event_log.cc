#include "simulation/system/event_log.h"

#include "simulation/base/limits.h"

namespace playspace {

std::string_view Name(EventType type) {
  const auto index = static_cast<std::size_t>(type);
  return index < EventNames().size() ? EventNames()[index] : "unknown";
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
