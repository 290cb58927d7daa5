#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "playspace/event.h"

namespace playspace {

// Every event's name, in the order of EventType.
std::span<const std::string_view> EventNames();

// Reuses its events, strings and all, so that a warm tick allocates nothing.
class EventLog {
 public:
  void Clear() { count_ = 0; }
  void BeginTick(std::int64_t tick, double time);
  // For the caller to fill in. Valid until the next Add.
  Event& Add(EventType type, int player = -1);

  std::span<const Event> events() const { return {pool_.data(), count_}; }

 private:
  std::vector<Event> pool_;
  std::size_t count_ = 0;
  Event blank_;
  Event discarded_;
};

}  // namespace playspace
