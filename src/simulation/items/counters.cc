#include "simulation/items/counters.h"

namespace playspace {

CounterId FindCounter(const Items& items, int item, std::string_view name, std::string_view on) {
  if (!on.empty()) item = items.OccupantOf(item, on);
  return item < 0 ? CounterId{}
                  : CounterId{item, IndexNamed(items.KindOf(item).spec.counters, name)};
}

void SetCount(Items& items, CounterId id, std::int64_t count, HandId hand) {
  const CounterSpec& spec = items.KindOf(id.item).spec.counters[id.counter];
  const auto within = static_cast<int>(std::clamp<std::int64_t>(count, spec.min, spec.max));
  if (std::exchange(items[id.item].counts[id.counter], within) == within) return;
  Event& event = items.Raise(EventType::kItemCounted, {id.item, 0}, hand);
  event.value = within;
  event.detail = spec.name;
}

void ApplyChange(Items& items, int item, const ChangeSpec& change, HandId hand) {
  const CounterId id = FindCounter(items, item, change.counter, change.on);
  if (!id) return;
  const std::int64_t count = items[id.item].counts[id.counter];
  SetCount(items, id, change.set ? *change.set : count + change.add.value_or(0), hand);
}

void StartCounters(const ItemKind& kind, std::vector<int>& counts) {
  counts.clear();
  for (const CounterSpec& counter : kind.spec.counters) counts.push_back(counter.start);
}

}  // namespace playspace
