#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "playspace/event.h"

namespace playspace {

// Every event's name, in the order of EventType.
std::span<const std::string_view> EventNames();

// The events of one advance. They are pooled with their strings, so that a tick allocates nothing
// once the pool has grown.
class EventLog {
 public:
  void Clear() { count_ = 0; }
  void BeginTick(std::int64_t tick, double time);
  // Returns a new event for the caller to fill in. The reference is valid until the next Add.
  Event& Add(EventType type, int player = -1);

  std::span<const Event> events() const { return {pool_.data(), count_}; }

 private:
  std::vector<Event> pool_;
  std::size_t count_ = 0;
  Event blank_;
  Event discarded_;
};

}  // namespace playspace
