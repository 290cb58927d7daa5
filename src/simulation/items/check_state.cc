#include <set>

#include "simulation/items/items.h"

namespace playspace {
namespace {

void CheckHandId(std::string_view field, HandId hand, bool may_be_nobody, StateCheck& check) {
  if (hand.player != -1 || !may_be_nobody) check.Index(field, hand.player, kMaxPlayers);
  check.Enum(field, hand.side, kRight);
}

void CheckComponentStates(const Item& item, const ItemKind& kind, StateCheck& check) {
  const std::vector<ComponentSpec>& specs = kind.spec.components;
  if (!check.Count("components", item.components.size(), specs.size(), specs.size())) return;
  for (std::size_t i = 0; i < specs.size(); ++i) {
    const Component& component = item.components[i];
    check.Index("components.logic", component.logic,
                std::max<std::size_t>(specs[i].logics.size(), 1));
    CheckHandId("components.hand", component.hand, true, check);
    for (const double travel : component.travel) check.Range("components.travel", travel, 0, 1);
    check.That(!component.swing || (specs[i].travel && specs[i].travel->swing), "components.swing",
               "is on a component that does not swing");
  }
}

// What holds the item or moves it: a hand, a parent, a holster or a pull.
void CheckHolders(const Items& items, const Item& item, const ItemKind& kind, StateCheck& check) {
  const int holders = (item.mount ? 1 : 0) + (item.grab ? 1 : 0) + (item.stow ? 1 : 0);
  check.That(holders + (kind.spec.fixed ? 1 : 0) <= 1, "", "is held in two ways");
  if (item.grab) CheckHandId("grab.hand", item.grab->hand, false, check);
  if (!check.Count("helpers", item.helpers.size(), 0, std::size_t{2} * kMaxPlayers)) return;
  for (const Helper& helper : item.helpers) {
    CheckHandId("helpers.hand", helper.hand, false, check);
    check.That(std::ranges::count(item.helpers, helper.hand, &Helper::hand) == 1, "helpers",
               "has a hand twice");
  }
  if (item.stow && check.Index("stow.point", item.stow->point, items.config.stow_points.size())) {
    const bool is_holster = items.config.stow_points[item.stow->point].is_holster;
    check.Range("stow.player", item.stow->player, is_holster ? 0 : -1,
                is_holster ? kMaxPlayers - 1 : -1);
  }
  if (!item.pull) return;
  const std::vector<LogicSpec>& logics = kind.spec.components[0].logics;
  CheckHandId("pull.hand", item.pull->hand, false, check);
  check.That(!item.mount && !item.stow && !kind.spec.fixed, "pull", "is on an item that is held");
  if (check.Index("pull.logic", item.pull->logic, logics.size()))
    check.Index("pull.rule", item.pull->rule, logics[item.pull->logic].rules.size());
}

void CheckItemState(const Items& items, const Item& item, StateCheck& check) {
  const std::size_t count = items.state.items.size();
  check.IndexOrNone("passes_through", item.passes_through, kMaxPlayers);
  check.IndexOrNone("carried_by", item.carried_by, kMaxPlayers);
  check.IndexOrNone("snapped_to", item.snapped_to, count);
  check.IndexOrNone("guided_by", item.guided_by, count);
  check.IndexSet("children", item.children, count);
  if (item.mount) check.Index("mount.item", item.mount->item, count);
  for (const CachedContact& contact : item.contacts) {
    check.That(contact.other < std::ssize(items.state.items) && contact.part >= 0 &&
                   contact.other_part >= 0,
               "contacts", "has one with no such item");
  }
  if (!check.Index("kind", item.kind, items.kinds.size())) return;
  if (item.name.empty()) {
    check.That(item.components.empty() && item.children.empty() && item.helpers.empty() &&
                   item.contacts.empty() && !item.mount && !item.grab && !item.stow && !item.pull,
               "", "has been removed, but is not empty");
    return;
  }
  const ItemKind& kind = items.kinds[item.kind];
  check.Count("counts", item.counts.size(), kind.spec.counters.size(), kind.spec.counters.size());
  CheckComponentStates(item, kind, check);
  CheckHolders(items, item, kind, check);
}

// Parents and children have to agree, and to form trees.
void CheckMounts(const Items& items, StateCheck& check) {
  std::vector<int> parents;
  for (int index = 0; index < std::ssize(items.state.items); ++index) {
    const Item& item = items[index];
    check.At("items", index);
    parents.push_back(item.mount.value_or(Mount{}).item);
    for (const int child : item.children) {
      check.That(items[child].mount.value_or(Mount{}).item == index, "children",
                 "has an item that is not mounted on this one");
    }
    if (!item.mount) continue;
    const Item& parent = items[item.mount->item];
    check.That(std::ranges::binary_search(parent.children, index), "mount",
               "is on an item that does not have this one as a child");
    check.Index("mount.component", item.mount->component, parent.components.size());
    check.IndexOrNone("mount.joint", item.mount->attach_point,
                      items.kinds[parent.kind].attach_points.size());
  }
  check.At("items");
  check.Chains("mount", parents);
}

void CheckItemLists(const Items& items, StateCheck& check) {
  const ItemsState& state = items.state;
  check.At("");
  check.Count("joints", state.joints.size(), items.config.joints.size(),
              items.config.joints.size());
  check.Sorted("hands", state.hands, &PlayerHands::player);
  for (const PlayerHands& hands : state.hands)
    check.Index("hands.player", hands.player, kMaxPlayers);
  check.Sorted("cargo", state.cargo, &Cargo::body);
  for (const Cargo& cargo : state.cargo) check.Index("cargo.body", cargo.body, state.items.size());
  if (!check.IndexSet("awake_items", state.awake_items, state.items.size())) return;
  for (const int item : state.awake_items)
    check.That(!items[item].name.empty(), "awake_items", "has a removed item");
  for (const Cargo& cargo : state.cargo) {
    check.That(!items[cargo.body].name.empty() && !cargo.actor.is_solid(), "cargo",
               "has a removed item, or one that rides no actor");
  }
}

}  // namespace

void Items::CheckState(StateCheck& check) {
  for (std::size_t i = 0; i < state.added_kinds.size(); ++i) {
    check.At("added_kinds", i);
    if (!check.Passes(kinds.Check(state.added_kinds[i]))) return;
    kinds.Queue(state.added_kinds[i]);
  }
  check.At("");
  check.Count("items", state.items.size(), config.items.size(), config.items.size() + kMaxItems);
  std::set<std::string_view> names;
  for (int index = 0; index < std::ssize(state.items) && check.ok(); ++index) {
    const Item& item = std::as_const(*this)[index];
    check.At("items", index);
    CheckItemState(*this, item, check);
    if (item.name.empty()) continue;
    check.That(names.insert(item.name).second, "name", "is another item's too");
    if (index >= std::ssize(config.items)) continue;
    const ItemSpec& spec = config.items[index];
    check.That(item.name == spec.name && item.kind == kinds.Find(spec.kind), "",
               "is not the scene's item");
  }
  if (check.ok()) CheckMounts(*this, check);
  if (check.ok()) CheckItemLists(*this, check);
}

}  // namespace playspace
