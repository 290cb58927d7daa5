#include "simulation/items/grips.h"

#include "simulation/items/coordinator.h"

namespace playspace {

ComponentId Foregrip(const Items& items, int item) {
  const int rear = CarryingPart(items, item).component;
  for (int component = rear + 1; component < std::ssize(items[item].components); ++component) {
    const ComponentId id{item, component};
    if (items[id].hand && !items.SpecOf(id).travel &&
        items.PawnOf(items[id].hand.player) != nullptr)
      return id;
  }
  return {};
}

std::span<const Grip> GripsOn(Items& items, int item) {
  std::vector<Grip>& grips = items.scratch_grips;
  grips.clear();
  const std::optional<Grab>& grab = items[item].grab;
  if (!grab || items.PawnOf(grab->hand.player) == nullptr) return grips;
  grips.push_back({grab->hand, grab->grip.Inverse().position});
  if (const ComponentId front = Foregrip(items, item); front && !items[front].fresh)
    grips.push_back({items[front].hand, items[front].anchor});
  for (const Helper& helper : items[item].helpers) {
    if (!helper.fresh) grips.push_back({helper.hand, helper.anchor});
  }
  return grips;
}

int HelpedBy(const Items& items, HandId hand) {
  for (const int item : items.state.awake_items) {
    for (const Helper& helper : items[item].helpers) {
      if (helper.hand == hand) return item;
    }
  }
  return -1;
}

void AddHelper(Items& items, int item, HandId hand) {
  for (const ComponentId held : HeldBy(items, hand)) {
    if (held) LetGo(items, held);
  }
  if (const int other = HelpedBy(items, hand); other >= 0) RemoveHelper(items, other, hand);
  items[item].helpers.push_back({hand});
  items.Raise(EventType::kItemGripAdded, {item, 0}, hand);
  items.Raise(EventType::kHaptic, {item, 0}, hand).value = kGrabPulse;
}

void RemoveHelper(Items& items, int item, HandId hand) {
  std::erase_if(items[item].helpers, [&](const Helper& helper) { return helper.hand == hand; });
  items.Raise(EventType::kItemGripRemoved, {item, 0}, hand);
}

void RemoveHelpers(Items& items, int item) {
  while (!items[item].helpers.empty()) RemoveHelper(items, item, items[item].helpers.front().hand);
}

}  // namespace playspace
