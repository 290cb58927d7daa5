// The events that only one of two runs has.
#pragma once

#include <array>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "playspace/world.h"

namespace playspace {

struct LoneEvent {
  // A row for a table: what it is, and its time in each run.
  FieldDifference Row() const;

  std::string text;  // Its type, and what it concerns.
  bool in_first = false;
  std::int64_t tick = 0;
  double time = 0;
  Vector3 position{};
  bool minor = false;  // A footstep, a touch or a pulse, of which any other path has others.
};

class EventDifferences {
 public:
  // Adds one tick of each run.
  void Add(std::span<const Event> first, std::span<const Event> second);
  // Returns those with no like event within half a second in the other run: the minor ones last,
  // and otherwise in order. It then starts afresh.
  std::vector<LoneEvent> Take();

 private:
  void Add(const Event& event, bool in_first);

  std::map<std::string, std::vector<LoneEvent>> unmatched_;  // By text, in order.
  std::size_t count_ = 0;
};

}  // namespace playspace
