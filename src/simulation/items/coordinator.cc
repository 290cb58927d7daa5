#include "simulation/items/coordinator.h"

#include "simulation/items/attachment.h"
#include "simulation/items/counters.h"
#include "simulation/items/grips.h"
#include "simulation/items/stowing.h"

namespace playspace {
namespace {

// Limits the requests that logics send each other in one tick, in case they form a cycle.
constexpr std::size_t kMaxChainedRequests = 1024;

bool Carries(const Items& items, ComponentId id) {
  return id.component == 0 || (!items.SpecOf(id).travel && !items.KindOf(id.item).spec.fixed);
}

void NotifyComponents(Items& items, int item) {
  for (int component = 1; component < std::ssize(items[item].components); ++component) {
    items.requests.push_back({{item, component}, ItemInput::kMainChanged, {}, {item, 0}});
  }
}

void SendRequest(Items& items, ComponentId from, const std::string& address) {
  const int component = IndexNamed(items.KindOf(from.item).spec.components, address);
  const ComponentId to = component >= 0 ? ComponentId{from.item, component}
                                        : ComponentId{items.OccupantOf(from.item, address), 0};
  if (to) items.requests.push_back({to, ItemInput::kRequest, {}, from});
}

// Carries out a rule's function. Returns why it could not, or nothing.
Reason Perform(Items& items, const Request& request, const RuleSpec& rule) {
  const ComponentId id = request.to;
  const auto announce = [&](EventType type) {
    items.Raise(type, id, request.hand).detail = rule.action;
  };
  switch (rule.function.value_or(ItemFunction::kAction)) {
    case ItemFunction::kPickup:
    case ItemFunction::kManipulate: Take(items, id, request.hand); break;
    case ItemFunction::kDrop:
    case ItemFunction::kRelease: LetGo(items, id); break;
    case ItemFunction::kStickyDrop:
    case ItemFunction::kStickyRelease:
      items[id].sticky = true;
      announce(EventType::kItemStuck);
      break;
    case ItemFunction::kAttach: {
      const Reason refusal = AttachToNearest(items, id.item, request.hand);
      // Opening the hand drops the item, even if there was no point to attach it to.
      if (!refusal.empty() && request.input == ItemInput::kGripOpen) LetGo(items, id);
      return refusal;
    }
    case ItemFunction::kDetach: DetachItem(items, id.item, request.hand); break;
    case ItemFunction::kActivate: announce(EventType::kItemActivated); break;
    case ItemFunction::kTriggerAction: announce(EventType::kItemTriggered); break;
    case ItemFunction::kAction: announce(EventType::kItemAction); break;
  }
  return {};
}

void SwitchLogic(Items& items, ComponentId id, const std::string& name, HandId hand) {
  const int logic = IndexNamed(items.SpecOf(id).logics, name);
  if (std::exchange(items[id].logic, logic) == logic) return;
  items.Refit(id.item);
  items.Raise(EventType::kItemLogicChanged, id, hand);
  if (id.component == 0) NotifyComponents(items, id.item);
}

// A helper that is not letting go in this tick too takes over from the hand that held the item.
bool HandOver(Items& items, int item) {
  for (const Helper& helper : items[item].helpers) {
    const auto [hand, fresh, anchor] = helper;
    if (items.players.FindPlayer(hand.player) == nullptr ||
        !items.players.StateOf(hand.player).hands[hand.side].gripping)
      continue;
    Take(items, {item, 0}, hand);
    items[item].components[0].fresh = fresh;
    items[item].components[0].anchor = anchor;
    return true;
  }
  return false;
}

}  // namespace

bool HasHandOn(const Items& items, int item, HandId hand) {
  const Item& own = items[item];
  const auto has_it = [&](const auto& one) { return one.hand == hand; };
  return std::any_of(own.components.begin(), own.components.end(), has_it) ||
         std::any_of(own.helpers.begin(), own.helpers.end(), has_it) ||
         std::any_of(own.children.begin(), own.children.end(),
                     [&](int child) { return HasHandOn(items, child, hand); });
}

ComponentId CarryingPart(const Items& items, int item) {
  for (int component = 0; component < std::ssize(items[item].components) && !items[item].mount;
       ++component) {
    if (items[item].components[component].hand && Carries(items, {item, component}))
      return {item, component};
  }
  return {};
}

std::array<ComponentId, 2> HeldBy(const Items& items, HandId hand) {
  std::array<ComponentId, 2> held;
  for (const int item : items.state.awake_items) {
    for (int component = 0; component < std::ssize(items[item].components); ++component) {
      if (items[item].components[component].hand == hand) held[held[0] ? 1 : 0] = {item, component};
    }
  }
  if (held[1] && items[held[0]].sticky) std::swap(held[0], held[1]);
  return held;
}

void Take(Items& items, ComponentId id, HandId hand) {
  for (const ComponentId other : HeldBy(items, hand)) {
    const bool stays = other && items[other].sticky && Carries(items, other) && !Carries(items, id);
    if (other && other != id && !stays) LetGo(items, other);
  }
  if (const int helped = HelpedBy(items, hand); helped >= 0) RemoveHelper(items, helped, hand);
  if (id.component == 0 && items[id.item].mount) DetachItem(items, id.item, hand);
  if (Carries(items, id)) {
    Unstow(items, id.item, hand);
    items[id.item].pull.reset();
  }
  // An item that passes from one hand to another is never loose in between.
  const EventType ends = id.component == 0 ? EventType::kItemDropped : EventType::kItemReleased;
  if (items[id].hand) items.Raise(ends, id, items[id].hand).detail = "taken";
  Component& component = items[id];
  component.hand = hand;
  component.sticky = false;
  component.fresh = true;
  component.held_at.reset();
  items.Wake(id.item);
  items.moved.push_back(id.item);
  items.Raise(id.component == 0 ? EventType::kItemPickedUp : EventType::kItemManipulated, id, hand)
      .value = component.travel.x();
  items.Raise(EventType::kHaptic, id, hand).value = kGrabPulse;
  if (id.component == 0) NotifyComponents(items, id.item);
}

void LetGo(Items& items, ComponentId id) {
  Component& component = items[id];
  const HandId hand = std::exchange(component.hand, {});
  if (!hand) return;
  const bool carried = Carries(items, id) && !items[id.item].mount;
  component = {.logic = component.logic,
               .travel = component.travel,
               .stop = component.stop,
               .swing = component.swing};
  items.Raise(id.component == 0 ? EventType::kItemDropped : EventType::kItemReleased, id, hand)
      .value = component.travel.x();
  if (id.component == 0) NotifyComponents(items, id.item);
  if (!carried || CarryingPart(items, id.item) || HandOver(items, id.item)) return;
  RemoveHelpers(items, id.item);
  items[id.item].passes_through = hand.player;
  items.let_go.emplace_back(id.item, hand);
  // A moving part, such as a slide, cannot carry the item, so the other hand lets go too.
  for (int other = 1; other < std::ssize(items[id.item].components); ++other)
    LetGo(items, {id.item, other});
}

bool Answer(Items& items, const Request& request, const Permission& permission) {
  if (permission.joins) {
    AddHelper(items, request.to.item, request.hand);
    return true;
  }
  const ComponentState before = items.StateOf(request.to);
  const Reason refusal =
      permission.granted() ? Perform(items, request, *permission.rule) : permission.refusal;
  if (!refusal.empty()) {
    items.Raise(EventType::kItemRefused, request.to, request.hand).detail = refusal.text();
    return false;
  }
  const RuleSpec& rule = *permission.rule;
  // If the item was held, Take or LetGo has already notified its components.
  if (before != ComponentState::kHeld &&
      (rule.function == ItemFunction::kAttach || rule.function == ItemFunction::kDetach)) {
    NotifyComponents(items, request.to.item);
  }
  for (const ChangeSpec& change : rule.changes)
    ApplyChange(items, request.to.item, change, request.hand);
  if (!rule.new_logic.empty()) SwitchLogic(items, request.to, rule.new_logic, request.hand);
  if (!rule.request.empty()) SendRequest(items, request.to, rule.request);
  for (const CallSpec& call : rule.calls) items.signals->Send(call, request.hand.player);
  return true;
}

void AnswerRequests(Items& items) {
  const std::size_t limit = items.requests.size() + kMaxChainedRequests;
  for (std::size_t next = 0; next < items.requests.size(); ++next) {
    const Request request = items.requests[next];
    if (items[request.to.item].name.empty()) continue;
    const Pawn* pawn = items.PawnOf(request.hand.player);
    const bool in_reach = pawn != nullptr
                              ? NearnessOf(items, request.to,
                                           pawn->state.hands[request.hand.side].position -
                                               items.LagOf(request.to.item, pawn->state))
                                    .has_value()
                              : static_cast<bool>(request.from);
    Permission permission = CheckPermission(items, request, in_reach);
    // The inputs from MAIN_CHANGED on are only notifications, so having no rule is not a refusal.
    if (request.input >= ItemInput::kMainChanged && permission.rule == nullptr) continue;
    if (next >= limit) permission.refusal = "too many requests in one tick";
    Answer(items, request, permission);
  }
  items.requests.clear();
}

}  // namespace playspace
