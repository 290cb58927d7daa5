// The whole numbers that items keep, which rules test and change.
#pragma once

#include "simulation/items/items.h"

namespace playspace {

struct CounterId {
  int item = -1;
  int counter = -1;

  explicit operator bool() const { return counter >= 0; }
};

// The counter of that name on the item or, if `on` names a female point, on what is attached there.
// Null if there is none.
CounterId FindCounter(const Items& items, int item, std::string_view name,
                      std::string_view on = {});
// Keeps the count within the counter's range, and raises item.counter if it changes.
void SetCount(Items& items, CounterId id, std::int64_t count, HandId hand = {});
void ApplyChange(Items& items, int item, const ChangeSpec& change, HandId hand);
void StartCounters(const ItemKind& kind, std::vector<int>& counts);

}  // namespace playspace
