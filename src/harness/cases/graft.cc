#include "harness/cases/graft.h"

#include <fmt/format.h>

#include <set>

#include "simulation/reflect/visit_all.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

using List = schema::AnchorScene::List;
using Renumber = std::function<int(int)>;

// No actor has this id, so whatever holds or stands on it lets go.
constexpr ActorId kGoneActor{ActorId::kFirstAdded, UINT32_MAX};

std::vector<int> MatchLists(const List& then, const List& now) {
  std::multimap<std::pair<std::string_view, std::uint64_t>, int> unmatched;
  for (int i = 0; i < now.names_size(); ++i)
    unmatched.insert({{now.names(i), now.structures(i)}, i});
  std::vector<int> matches(std::min(then.names_size(), then.structures_size()), -1);
  std::vector<bool> taken(now.names_size());
  for (int i = 0; i < std::ssize(matches); ++i) {
    const auto [first, last] = unmatched.equal_range({then.names(i), then.structures(i)});
    if (first == last) continue;
    taken[matches[i] = first->second] = true;
    unmatched.erase(first);
  }
  // An actor with no name may have been reshaped where it stands in the list.
  for (int i = 0; i < std::min<int>(std::ssize(matches), now.names_size()); ++i) {
    if (matches[i] < 0 && !taken[i] && then.names(i).empty() && now.names(i).empty())
      matches[i] = i;
  }
  return matches;
}

void RenumberList(std::vector<int>& items, const Renumber& now) {
  std::transform(items.begin(), items.end(), items.begin(), now);
  std::erase(items, -1);
}

void RenumberSorted(std::vector<int>& items, const Renumber& now) {
  RenumberList(items, now);
  std::sort(items.begin(), items.end());
}

void RenumberItem(Item& item, const Renumber& now) {
  if (item.mount && (item.mount->item = now(item.mount->item)) < 0) item.mount.reset();
  RenumberList(item.children, now);
  item.snapped_to = now(item.snapped_to);
  item.guided_by = now(item.guided_by);
  std::erase_if(item.contacts,
                [&](const CachedContact& one) { return one.other >= 0 && now(one.other) < 0; });
  for (CachedContact& contact : item.contacts) {
    if (contact.other >= 0) contact.other = now(contact.other);
  }
}

void RenumberBox(StackedBox& box, const Renumber& now) {
  if (box.snap) RenumberList(box.snap->riders, now);
  for (Support& support : box.supports) support.item = now(support.item);
  std::erase_if(box.supports, [](const Support& support) { return support.item < 0; });
  std::sort(box.supports.begin(), box.supports.end(),
            [](const Support& a, const Support& b) { return a.item < b.item; });
  if (box.stance && (box.stance->base = now(box.stance->base)) < 0) box.stance.reset();
}

// Items that came from two scenes may disagree on what is attached to what, or rests on what.
void Reconcile(std::vector<Item>& items, std::vector<StackedBox>& boxes) {
  const auto gone = [&](int item) { return item >= 0 && items[item].name.empty(); };
  for (int index = 0; index < std::ssize(items); ++index) {
    Item& item = items[index];
    if (gone(item.snapped_to)) item.snapped_to = -1;
    if (!item.mount) continue;
    Item& parent = items[item.mount->item];
    if (std::find(parent.children.begin(), parent.children.end(), index) != parent.children.end())
      continue;
    // Only a root takes a new child, so that no loop can form.
    if (parent.mount || parent.name.empty()) {
      item.mount.reset();
    } else {
      parent.children.push_back(index);
    }
  }
  for (int index = 0; index < std::ssize(items); ++index) {
    std::erase_if(items[index].children,
                  [&](int child) { return items[child].mount.value_or(Mount{}).item != index; });
  }
  for (StackedBox& box : boxes) box.riders.clear();
  for (int index = 0; index < std::ssize(boxes); ++index) {
    StackedBox& box = boxes[index];
    if (items[index].name.empty()) box = {};
    if (!items[index].mount && items[index].snapped_to < 0) box.snap.reset();
    std::erase_if(box.supports, [&](const Support& support) { return gone(support.item); });
    for (const Support& support : box.supports) boxes[support.item].riders.push_back(index);
  }
}

// An edit may have taken away the rule by which an item is flying to a hand.
void DropStalePulls(const KindTable& kinds, std::vector<Item>& items) {
  for (Item& item : items) {
    if (!item.pull) continue;
    const auto& rules = kinds[item.kind].spec.components[0].logics[item.pull->logic].rules;
    if (item.pull->rule >= std::ssize(rules) ||
        rules[item.pull->rule].function != ItemFunction::kPickup)
      item.pull.reset();
  }
}

}  // namespace

Grafter::Grafter(const schema::AnchorScene& then, const Scene& scene) : then_(then) {
  const World start(scene);
  now_ = AnchorSceneOf(Internals::Of(start));
  home_items_ = std::get<ItemsState>(Internals::Of(start).state().systems);
  home_boxes_ = std::get<StackState>(Internals::Of(start).state().systems);
  for (const List& now : now_.lists()) {
    counts_now_[now.name()] = now.names_size();
    matches_[now.name()] = {};
    for (const List& old : then.lists()) {
      if (old.name() == now.name()) matches_[now.name()] = MatchLists(old, now);
    }
  }
}

int Grafter::Match(std::string_view list, int index) const {
  const Matches& matches = matches_.find(list)->second;
  if (index < 0) return index;
  if (index < std::ssize(matches)) return matches[index];
  return counts_now_.find(list)->second + index - static_cast<int>(matches.size());
}

int Grafter::ItemNow(int index, const AnchorState& anchor) const {
  const WatchedList<Item>& items = std::get<ItemsState>(anchor.state.systems).items;
  if (index < 0 || index >= std::ssize(items)) return -1;
  const bool kind_edited = anchor.Has("items", index) && !items[index].name.empty() &&
                           Match("kinds", items[index].kind) < 0;
  return kind_edited ? -1 : Match("items", index);
}

bool Grafter::WasMovedInEdit(int old_index, int index, const Item& stored) const {
  if (3 * old_index + 3 > then_.item_starts_size() || 3 * index + 3 > now_.item_starts_size())
    return false;
  const Vec3 old_start(&then_.item_starts()[3 * old_index]);
  return old_start != Vec3(&now_.item_starts()[3 * index]) && !stored.name.empty() &&
         !stored.grab && !stored.mount && (stored.pose.position - old_start).norm() < kSettling;
}

std::vector<std::string> Grafter::Notes() const {
  std::vector<std::string> notes;
  for (const auto& [whole, what] : {std::pair{"router", "targets or buttons"},
                                    {"narrative", "sequences"},
                                    {"actions", "actions"}}) {
    if (Fits(whole)) continue;
    notes.push_back(fmt::format(
        "the scene's {} have been edited, so their state runs on from stretch to stretch", what));
  }
  const Matches& kinds = matches_.at("kinds");
  if (std::count(kinds.begin(), kinds.end(), -1) > 0)
    notes.emplace_back(
        "items whose kinds have been edited start each stretch as the scene has them");
  return notes;
}

bool Grafter::RenumberStow(Item& item) const {
  if (!item.stow || (item.stow->point = Match("stow_points", item.stow->point)) >= 0) return true;
  item.stow.reset();
  return false;
}

void Grafter::GraftItems(const AnchorState& anchor, const State& live, State& state) {
  const auto& old = std::get<ItemsState>(anchor.state.systems);
  const auto& old_stacks = std::get<StackState>(anchor.state.systems);
  const auto& running = std::get<ItemsState>(live.systems);
  const auto& running_stacks = std::get<StackState>(live.systems);
  // What the scene drops into place should not fall again in every stretch.
  std::erase_if(home_items_.awake_items, [&](int item) {
    const Item& now = running.items[item];
    if (now.name.empty() || now.grab || now.mount || !now.children.empty() || now.snapped_to >= 0 ||
        std::binary_search(running.awake_items.begin(), running.awake_items.end(), item))
      return false;
    (home_items_.items[item] = now).contacts.clear();
    return true;
  });

  auto& items = std::get<ItemsState>(state.systems);
  auto& stacks = std::get<StackState>(state.systems);
  const Renumber now = [&](int item) { return ItemNow(item, anchor); };
  items.items = home_items_.items;
  items.items.resize(std::max(Match("items", static_cast<int>(old.items.size())),
                              static_cast<int>(home_items_.items.size())));
  stacks.boxes = home_boxes_.boxes;
  stacks.boxes.resize(running_stacks.boxes.empty() ? 0 : items.items.size());
  RenumberSorted(items.awake_items, now);
  std::set<int> awake(items.awake_items.begin(), items.awake_items.end());
  std::set<int> from_anchor;
  for (int index = 0; index < std::ssize(old.items); ++index) {
    const int here = now(index);
    if (here < 0) continue;
    if (anchor.Has("items", index)) {
      if (WasMovedInEdit(index, here, old.items[index])) continue;
      from_anchor.insert(here);
      Item& item = items.items[here] = old.items[index];
      if (!item.name.empty()) item.kind = Match("kinds", item.kind);
      RenumberItem(item, now);
      if (!RenumberStow(item) || (old.items[index].mount && !item.mount)) awake.insert(here);
    }
    if (anchor.Has("boxes", index) && !stacks.boxes.empty())
      RenumberBox(stacks.boxes[here] = old_stacks.boxes[index], now);
  }
  for (const int item : home_items_.awake_items) {
    if (then_.content() != now_.content() && !from_anchor.contains(item)) awake.insert(item);
  }
  items.awake_items.assign(awake.begin(), awake.end());
  for (Cargo& cargo : items.cargo) cargo.body = now(cargo.body);
  std::erase_if(items.cargo, [](const Cargo& cargo) { return cargo.body < 0; });
  RenumberSorted(stacks.easing_boxes, now);
  if (stacks.boxes.empty()) stacks = {};
  Reconcile(items.items.all(), stacks.boxes.all());

  items.added_kinds = running.added_kinds;
  items.joints = home_items_.joints;
  for (int joint = 0; joint < std::ssize(old.joints); ++joint) {
    const int here = Match("joints", joint);
    if (anchor.Has("joints", joint) && here >= 0 && here < std::ssize(items.joints))
      items.joints[here] = old.joints[joint];
  }
}

void Grafter::GraftOthers(const State& old, const State& live, State& state) const {
  if (!Fits("router")) std::get<RouterState>(state.systems) = std::get<RouterState>(live.systems);

  const auto& old_agents = std::get<AgentsState>(old.systems);
  auto& agents = std::get<AgentsState>(state.systems) = std::get<AgentsState>(live.systems);
  const auto by_name = [&](std::string_view list, const auto& from, auto& to) {
    for (int i = 0; i < std::ssize(from); ++i) {
      if (const int here = Match(list, i); here >= 0 && here < std::ssize(to)) to[here] = from[i];
    }
  };
  by_name("sentries", old_agents.sentries, agents.sentries);
  by_name("drones", old_agents.drones, agents.drones);

  std::vector<Cursor>& cursors = std::get<PanelsState>(state.systems).cursors;
  for (Cursor& cursor : cursors) cursor.panel = Match("panels", cursor.panel);
  std::erase_if(cursors, [](const Cursor& cursor) { return cursor.panel < 0; });

  auto& story = std::get<StoryState>(state.systems);
  const auto& running = std::get<StoryState>(live.systems);
  if (!Fits("narrative")) story.narrative = running.narrative;
  if (!Fits("actions")) story.player_actions = running.player_actions;
  if (story.day.has_value() != running.day.has_value()) story.day = running.day;
  for (Climber& climber : story.climbers) climber.rope = Match("ropes", climber.rope);
  std::erase_if(story.climbers, [](const Climber& climber) { return climber.rope < 0; });

  for (PawnState& pawn : state.pawns) {
    pawn.spawn = std::max(Match("spawns", pawn.spawn), 0);
    pawn.seat = Match("seats", pawn.seat);
    const bool on_rope = std::any_of(story.climbers.begin(), story.climbers.end(),
                                     [&](const Climber& one) { return one.player == pawn.player; });
    if ((pawn.mode == Mode::kSeated && pawn.seat < 0) || (pawn.mode == Mode::kRoped && !on_rope))
      pawn.mode = Mode::kFalling;
  }
}

void Grafter::Graft(const AnchorState& anchor, Simulation& live) {
  AnchorState old = anchor;
  VisitAll<ActorId>(old.state, [&](ActorId& id) {
    if (id.is_added() || id == ActorId{}) return;
    const int slot =
        id.is_solid() ? ItemNow(ComponentOf(id).item, anchor) : Match("actors", id.slot);
    id = slot < 0        ? kGoneActor
         : id.is_solid() ? SolidOf({slot, ComponentOf(id).component})
                         : ActorId{slot};
  });
  const State& running = live.state();
  State state = old.state;
  // Only commands change these. Both runs have had the same, unless rules gave them.
  state.actors = running.actors;
  state.settings = running.settings;
  state.gravity = running.gravity;
  if (state.tick == running.tick) state.mover_lead = running.mover_lead;
  GraftItems(old, running, state);
  DropStalePulls(live.system<Items>().kinds, std::get<ItemsState>(state.systems).items.all());
  GraftOthers(old.state, running, state);
  live.Graft(state);
  // A pawn may now be where the edit has put a wall.
  if (then_.content() != now_.content()) live.system<Pawns>().Refit();
}

}  // namespace playspace
