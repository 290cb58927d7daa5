#include "items/item_commands.h"

#include "core/try.h"
#include "items/attachment.h"
#include "items/coordinator.h"
#include "pawn/gravity.h"
#include "pawn/placement.h"

namespace playspace {
namespace {

Result<int> NamedItem(const Items& items, const std::string& name) {
  const int item = items.Find(name);
  if (item < 0) return Error{NoSuch("item", name, NamesOf(items.state.items))};
  return item;
}

// The name has been checked.
int KindNamed(const ItemConfig& config, const std::string& name) {
  const auto found = std::find_if(config.kinds.begin(), config.kinds.end(),
                                  [&](const ItemKind& kind) { return kind.spec.name == name; });
  return static_cast<int>(found - config.kinds.begin());
}

Result<int> NamedComponent(const ItemKind& kind, const std::string& name) {
  const int component = name.empty() ? 0 : IndexNamed(kind.spec.components, name);
  if (component < 0) return Error{NoSuch("component", name, NamesOf(kind.spec.components))};
  return component;
}

Result<ComponentId> Named(const Items& items, const std::string& item_name,
                          const std::string& name) {
  PS_ASSIGN(const int item, NamedItem(items, item_name));
  PS_ASSIGN(const int component, NamedComponent(items.KindOf(item), name));
  return ComponentId{item, component};
}

void StartComponents(const ItemKind& kind, std::vector<Component>& components) {
  components.clear();
  for (const ComponentSpec& spec : kind.spec.components) {
    const std::optional<TravelSpec>& way = spec.travel;
    Component& component = components.emplace_back();
    for (int axis = 0; way && axis < 3; ++axis)
      component.travel[axis] = axis == 0 || ToVec3(way->box)[axis] != 0 ? way->start : 0;
  }
}

Status SetComponents(const ItemKind& kind, const std::vector<ComponentSetting>& settings,
                     std::vector<Component>& components) {
  StartComponents(kind, components);
  for (const ComponentSetting& setting : settings) {
    PS_ASSIGN(const int index, NamedComponent(kind, setting.name));
    const ComponentSpec& spec = kind.spec.components[index];
    const int logic = setting.logic.empty() ? 0 : IndexNamed(spec.logics, setting.logic);
    if (logic < 0) return Error{NoSuch("logic", setting.logic, NamesOf(spec.logics))};
    components[index] = {.logic = logic, .travel = spec.travel ? ToVec3(setting.values) : Vec3()};
  }
  return {};
}

// The scene's slots are never used again, so a mount cannot end up on another item.
int FreeSlot(Items& items) {
  int slot = std::min<int>(std::ssize(items.config.items), std::ssize(items.state.items));
  while (slot < std::ssize(items.state.items) && !items[slot].name.empty()) ++slot;
  if (slot < std::ssize(items.state.items)) return slot;
  items.state.items.emplace_back();
  items.bounds.emplace_back();
  items.reshaped.emplace_back();
  return slot;
}

// Takes it out of every hand and off its parent, and wakes what lay on it.
void Loosen(Items& items, int item) {
  for (int component = 0; component < std::ssize(items[item].components); ++component)
    LetGo(items, {item, component});
  if (items[item].mount) DetachItem(items, item, {});
  items[item].carriage.reset();
  items.WakeWithin(items.bounds[item]);
  std::erase_if(items.requests, [&](const Request& request) {
    return request.to.item == item || request.from.item == item;
  });
  items.moved.push_back(item);
}

void Put(Items& items, int item, const Pose& pose, const Motion& motion) {
  items[item].motion = items.KindOf(item).spec.fixed ? Motion{} : motion;
  items.SetPose(item, pose);
  items.afterimages.Cut(item);
  items.Wake(item);
  items.WakeWithin(items.bounds[item]);
}

Pose ScenePose(const ItemSpec& spec) { return PoseFrom(spec.position, spec.rotation); }

}  // namespace

void PlaceSceneItems(Items& items) {
  const ItemConfig& config = items.config;
  for (const ItemSpec& spec : config.items) {
    const int kind = KindNamed(config, spec.kind);
    const Vec3 velocity = config.kinds[kind].spec.fixed ? Vec3() : ToVec3(spec.velocity);
    items.state.awake_items.push_back(static_cast<int>(items.state.items.size()));
    items.state.items.push_back({spec.name, kind, ScenePose(spec), {velocity}});
    StartComponents(config.kinds[kind], items.state.items.back().components);
  }
  for (const auto& [item, actor] : config.mounts)
    items[item].pose = items.scenery.Find(actor)->pose * items[item].pose;
  items.Reindex();
  for (int item = 0; item < std::ssize(config.items); ++item) {
    const std::string& parent = config.items[item].attached_to;
    if (!parent.empty()) AttachTo(items, item, items.Find(parent));
  }
  items.moved.clear();
  items.events.Clear();
}

Status Apply(Items& items, const PutItem& command) {
  int item = items.Find(command.name);
  if (command.kind.empty()) PS_TRY(NamedItem(items, command.name));
  const std::vector<ItemKind>& kinds = items.config.kinds;
  const int kind = command.kind.empty() ? items[item].kind : KindNamed(items.config, command.kind);
  if (item >= 0 && kind != items[item].kind)
    return Error{Quoted(command.name) + " is there already, and is of another kind"};
  if (item < 0 && items.by_name.size() >= kMaxItems)
    return Error{Concat("the world is at its limit of ", kMaxItems, " items")};
  if (!command.attached_to.empty()) PS_TRY(NamedItem(items, command.attached_to));
  PS_TRY(SetComponents(kinds[kind], command.components, items.scratch_components));

  const bool is_new = item < 0;
  if (is_new) {
    item = FreeSlot(items);
    items[item] = {command.name, kind};
    items.by_name[command.name] = item;
  } else {
    Loosen(items, item);
  }
  items[item].components = items.scratch_components;
  items[item].passes_through = -1;
  Put(items, item, ToPose(command.pose), {ToVec3(command.velocity), ToVec3(command.spin)});
  if (is_new) items.Raise(EventType::kItemAdded, {item, 0});
  if (command.attached_to.empty()) return {};
  const Reason refusal =
      kinds[kind].spec.fixed
          ? "it is fixed"
          : AttachTo(items, item, items.Find(command.attached_to), command.point);
  if (!refusal.empty()) items.Raise(EventType::kItemRefused, {item, 0}).detail = refusal.text();
  return {};
}

Status Apply(Items& items, const RemoveItem& command) {
  PS_ASSIGN(const int item, NamedItem(items, command.name));
  while (!items[item].children.empty()) DetachItem(items, items[item].children.back(), {});
  Loosen(items, item);
  items.Raise(EventType::kItemRemoved, {item, 0});
  items.by_name.erase(command.name);
  std::erase(items.state.awake_items, item);
  items[item] = {};
  items.reshaped[item].used = false;
  items.Refit(item);
  return {};
}

Status Apply(Items& items, const GiveItem& command) {
  PS_ASSIGN(const ComponentId id, Named(items, command.item, command.component));
  if (id.component == 0 && items.KindOf(id.item).spec.fixed)
    return Error{Quoted(command.item) + " is fixed"};
  Take(items, id, {command.player, command.hand});
  items[id].sticky = command.sticky;
  return {};
}

Status Apply(Items& items, const RequestItem& command) {
  PS_ASSIGN(const ComponentId id, Named(items, command.item, command.component));
  items.requests.push_back({id, ItemInput::kRequest, {command.by_player, command.hand}});
  return {};
}

void MoveMountedItems(Items& items) {
  for (const auto& [item, id] : items.config.mounts) {
    const Actor* actor = items.scenery.Find(id);
    if (actor == nullptr || items[item].name.empty()) continue;
    items[item].motion = {};
    if (!items.scenery.Changed(id)) continue;
    items.NotePoses(item);
    const Pose before = items[item].pose;
    const Vec3 centre = items.CentreOf(item);
    items.SetPose(item, actor->pose * ScenePose(items.config.items[item]));
    items.WakeWithin(items.bounds[item]);
    items[item].motion = {
        (items.CentreOf(item) - centre) / items.tuning.dt,
        RotationVector(items[item].pose.rotation * before.rotation.conjugate()) / items.tuning.dt};
  }
}

void RecoverLostItems(Items& items) {
  std::optional<Bounds> world;
  for (std::size_t i = items.state.awake_items.size(); i-- > 0;) {
    const int item = items.state.awake_items[i];
    if (items[item].mount || items[item].carriage || items.KindOf(item).spec.fixed) continue;
    if (!world) world = WorldBounds(items.scenery, items.surroundings);
    const Vec3 centre = items.CentreOf(item);
    if (!IsOutsideWorld(*world, centre, GravityAt(items.surroundings, items.world_gravity, centre),
                        items.tuning.world_margin))
      continue;
    items.Raise(EventType::kItemLost, {item, 0});
    if (item < std::ssize(items.config.items)) {
      Loosen(items, item);
      Put(items, item, ScenePose(items.config.items[item]), {});
    } else {
      static_cast<void>(Apply(items, RemoveItem{items[item].name}));
    }
    return;  // The list has changed. Any other waits for the next tick.
  }
}

void AppendItemCommands(const Items& items, std::vector<Command>& commands) {
  for (int item = 0; item < std::ssize(items.config.items); ++item) {
    if (items[item].name.empty()) commands.emplace_back(RemoveItem{items.config.items[item].name});
  }
  std::vector<int> order;
  for (int item = 0; item < std::ssize(items.state.items); ++item) {
    if (!items[item].name.empty() && !items[item].mount) items.AppendTree(item, order);
  }
  // Everything is put loose first, so that no point is still taken by what the scene had there.
  std::vector<Command> attachments;
  for (const int item : order) {
    const Item& state = items[item];
    const ItemKind& kind = items.KindOf(item);
    PutItem put{state.name, kind.spec.name, ToPublic(state.pose), ToPublic(state.motion.linear),
                ToPublic(state.motion.angular)};
    for (int component = 0; component < std::ssize(state.components); ++component) {
      const LogicSpec* logic = items.LogicOf({item, component});
      put.components.push_back({kind.spec.components[component].name,
                                logic != nullptr ? logic->name : "",
                                ToPublic(state.components[component].travel)});
    }
    commands.emplace_back(put);
    if (!state.mount || state.mount->joint < 0) continue;
    put.attached_to = items[state.mount->item].name;
    put.point = items.KindOf(state.mount->item).joints[state.mount->joint].spec.name;
    attachments.emplace_back(put);
  }
  commands.insert(commands.end(), attachments.begin(), attachments.end());
}

}  // namespace playspace
