#include "simulation/items/items.h"

#include <fmt/format.h>

#include "simulation/base/try.h"
#include "simulation/items/attachment.h"
#include "simulation/items/coordinator.h"
#include "simulation/items/counters.h"
#include "simulation/items/grips.h"
#include "simulation/items/joints.h"
#include "simulation/items/stowing.h"
#include "simulation/pawn/placement.h"
#include "simulation/system/command_checks.h"

namespace playspace {
namespace {

constexpr double kMaxCommandImpulse = 1e6;

Result<int> NamedItem(const Items& items, const std::string& name) {
  const int item = items.Find(name);
  if (item < 0) return Error{NoSuch("item", name, NamesOf(items.state.items))};
  return item;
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

// Returns a slot for a new item. The scene's slots are never reused, so that the scene's references
// to them, such as an item's actor, cannot end up on another item.
int FreeSlot(Items& items) {
  int slot = std::min<int>(std::ssize(items.config.items), std::ssize(items.state.items));
  while (slot < std::ssize(items.state.items) && !items[slot].name.empty()) ++slot;
  if (slot < std::ssize(items.state.items)) return slot;
  items.state.items.push_back({});
  items.dynamics.broad_phase.Resize(items.state.items.size());
  items.crushed_hulls.emplace_back();
  return slot;
}

// Takes the item out of every hand and off its parent, and wakes whatever lay on it.
void ReleaseAndDetach(Items& items, int item) {
  RemoveHelpers(items, item);
  for (int component = 0; component < std::ssize(items[item].components); ++component)
    LetGo(items, {item, component});
  if (items[item].mount) DetachItem(items, item, {});
  Unstow(items, item);
  items[item].grab.reset();
  items[item].pull.reset();
  items.WakeAround(item);
  std::erase_if(items.requests, [&](const Request& request) {
    return request.to.item == item || request.from.item == item;
  });
  std::erase_if(items.actions.impulses,
                [&](const BodyImpulse& impulse) { return impulse.on.body == item; });
  if (item < std::ssize(items.config.item_joints)) {
    for (const int joint : items.config.item_joints[item]) WakeJoint(items, joint);
  }
  items.moved.push_back(item);
}

void Put(Items& items, int item, const Pose& pose, const Motion& motion) {
  items[item].motion = items.KindOf(item).spec.fixed ? Motion{} : motion;
  items[item].passes_through = items[item].carried_by = -1;
  items[item].contacts.clear();
  items.SetPose(item, pose);
  items.previous_poses.MarkTeleported(item);
  items.Wake(item);
  items.WakeAround(item);
}

// Puts one of the scene's items back as it began: on its parent if it can be, or else where it was.
void PutBack(Items& items, int item) {
  ReleaseAndDetach(items, item);
  const auto& [pose, actor] = items.starts[item];
  const Actor* carrier = items.scenery.Find(actor);
  const Pose moved = carrier != nullptr
                         ? carrier->pose * items.level.config().actors[actor.slot].pose.Inverse()
                         : Pose{};
  Put(items, item, moved * pose,
      {items.scenery.MoveTo(actor, moved * pose.position) / items.tuning.dt});
  const int parent = items.Find(items.config.items[item].attached_to);
  if (parent >= 0) AttachTo(items, item, parent);
}

}  // namespace

void Items::Begin() {
  for (const ItemSpec& spec : config.items) {
    const int kind = kinds.Find(spec.kind);
    const Vec3 velocity = kinds[kind].spec.fixed ? Vec3() : ToVec3(spec.velocity);
    state.awake_items.push_back(static_cast<int>(state.items.size()));
    const ActorId actor = level.config().ActorNamed(spec.actor);
    const Pose pose = *scenery.PoseOn(actor, PoseFrom(spec.position, spec.rotation));
    Item& item = state.items.push_back(
        {spec.name, kind, pose, {scenery.PoseOn(actor, {})->rotation * velocity}});
    starts.push_back({.actor = actor});
    StartComponents(kinds[kind], item.components);
    StartCounters(kinds[kind], item.counts);
  }
  Restore();
  for (int item = 0; item < std::ssize(config.items); ++item) {
    const std::string& parent = config.items[item].attached_to;
    if (!parent.empty()) AttachTo(*this, item, Find(parent));
  }
  AnchorJoints(*this);
  for (int point = 0; point < std::ssize(config.stow_points); ++point) {
    const int item = Find(config.stow_points[point].item);
    if (item >= 0) StowAtOnce(*this, item, point, -1);
  }
  for (auto item = static_cast<int>(config.items.size()); item-- > 0;)
    dynamics.SleepIfPlacedAtRest(item);
  for (int item = 0; item < std::ssize(starts); ++item) {
    starts[item].pose = state.items[item].pose;
    if (starts[item].actor == ActorId{}) starts[item].actor = level.ActorAround(CentreOf(item));
  }
  moved.clear();
  events.Clear();
}

Status Items::Check(const PutItem& command) const {
  PS_TRY(CheckText("the name", command.name, 1));
  if (command.kind.empty() || kinds.Find(command.kind) < 0) {
    const std::vector<std::string> names = kinds.Names();
    if (names.empty()) return Error{"the scene has no item_kinds"};
    if (!command.kind.empty()) return Error{NoSuch("kind of item", command.kind, names)};
  }
  for (const ComponentSetting& component : command.components) {
    for (const double value : ToVec3(component.values))
      PS_TRY(CheckRange("a component's value", value, 0, 1));
  }
  PS_TRY(CheckVector("the velocity", command.velocity, kMaxCommandSpeed));
  for (const double value : ToVec3(command.crush)) PS_TRY(CheckRange("the crush", value, 0, 1));
  PS_TRY(CheckVector("the spin", command.spin, kMaxCommandSpeed));
  return CheckPose(command.pose);
}

void Items::Prepare(const Command& command) {
  if (const auto* add = std::get_if<AddItemKinds>(&command)) kinds.Queue(add->text);
}

Status Items::Apply(const AddItemKinds& command) {
  kinds.ApplyNext();
  state.added_kinds.push_back(command.text);
  return {};
}

Status Items::Apply(const PutItem& command) {
  int item = Find(command.name);
  if (command.kind.empty()) PS_TRY(NamedItem(*this, command.name));
  const int kind = command.kind.empty() ? state.items[item].kind : kinds.Find(command.kind);
  if (item >= 0 && kind != state.items[item].kind)
    return Error{Quoted(command.name) + " is there already, and is of another kind"};
  if (item < 0 && by_name.size() >= kMaxItems)
    return Error{fmt::format("the world is at its limit of {} items", kMaxItems)};
  if (!command.attached_to.empty()) PS_TRY(NamedItem(*this, command.attached_to));
  PS_TRY(SetComponents(kinds[kind], command.components, scratch_components));

  const bool is_new = item < 0;
  if (is_new) {
    item = FreeSlot(*this);
    state.items[item] = {command.name, kind};
    by_name[command.name] = item;
  } else {
    ReleaseAndDetach(*this, item);
  }
  state.items[item].components = scratch_components;
  StartCounters(kinds[kind], state.items[item].counts);
  placed.push_back(item);
  Put(*this, item, ToPose(command.pose), {ToVec3(command.velocity), ToVec3(command.spin)});
  if (is_new) Raise(EventType::kItemAdded, {item, 0});
  if (command.attached_to.empty()) return {};
  const Reason refusal = kinds[kind].spec.fixed
                             ? "it is fixed"
                             : AttachTo(*this, item, Find(command.attached_to), command.point);
  if (!refusal.empty()) Raise(EventType::kItemRefused, {item, 0}).detail = refusal.text();
  return {};
}

Status Items::Apply(const RemoveItem& command) {
  PS_ASSIGN(const int item, NamedItem(*this, command.name));
  while (!state.items[item].children.empty())
    DetachItem(*this, state.items[item].children.back(), {});
  ReleaseAndDetach(*this, item);
  Raise(EventType::kItemRemoved, {item, 0});
  by_name.erase(command.name);
  std::erase(state.awake_items, item);
  state.items[item] = {};
  crushed_hulls[item].used = false;
  Refit(item);
  return {};
}

Status Items::Apply(Pawn& /*pawn*/, const GiveItem& command) {
  PS_ASSIGN(const ComponentId id, Named(*this, command.item, command.component));
  if (id.component == 0 && KindOf(id.item).spec.fixed)
    return Error{Quoted(command.item) + " is fixed"};
  Take(*this, id, {command.player, command.hand});
  (*this)[id].sticky = command.sticky;
  return {};
}

Status Items::Check(const StowItem& command) const {
  return CheckKnown("holster or snap zone", command.point, config.stow_points);
}

Status Items::Apply(const StowItem& command) {
  PS_ASSIGN(const int item, NamedItem(*this, command.item));
  const int point = IndexNamed(config.stow_points, command.point);
  const int player = config.stow_points[point].is_holster ? command.player : -1;
  if (const Reason refusal = WhyNotStow(*this, item, point, player); !refusal.empty())
    return Error{std::string(refusal.text())};
  ReleaseAndDetach(*this, item);
  StowAtOnce(*this, item, point, player);
  return {};
}

Status Items::Apply(const RequestItem& command) {
  PS_ASSIGN(const ComponentId id, Named(*this, command.item, command.component));
  requests.push_back({id, ItemInput::kRequest, {command.by_player, command.hand}});
  return {};
}

Status Items::Check(const ItemImpulse& command) const {
  PS_TRY(CheckVector("the impulse", command.impulse, kMaxCommandImpulse));
  return CheckVector("the point", command.point.value_or(Vector3{}), kMaxCoordinate);
}

Status Items::Apply(const ItemImpulse& command) {
  PS_ASSIGN(const ComponentId id, Named(*this, command.item, command.component));
  BodyImpulse impulse{LinkOf(id), ToVec3(command.impulse)};
  if (command.point) impulse.point = ToVec3(*command.point);
  actions.impulses.push_back(impulse);
  return {};
}

Status Items::Apply(const SetCounter& command) {
  PS_ASSIGN(const int item, NamedItem(*this, command.item));
  const CounterId id = FindCounter(*this, item, command.counter);
  if (!id) return Error{NoSuch("counter", command.counter, NamesOf(KindOf(item).spec.counters))};
  SetCount(*this, id, command.count);
  return {};
}

Status Items::Apply(const SetGravity& /*command*/) {
  WakeAll();
  return {};
}

void Items::RecoverLost() {
  std::optional<Bounds> world;
  for (std::size_t i = state.awake_items.size(); i-- > 0;) {
    const int item = state.awake_items[i];
    if (state.items[item].mount || state.items[item].grab || PropertiesOf(item).kinematic) continue;
    if (!world) world = WorldBounds(scenery, surroundings);
    const Vec3 centre = CentreOf(item);
    if (!IsOutsideWorld(*world, centre, GravityAt(centre), tuning.world_margin)) continue;
    Raise(EventType::kItemLost, {item, 0});
    if (item < std::ssize(config.items)) {
      PutBack(*this, item);
    } else {
      static_cast<void>(Apply(RemoveItem{state.items[item].name}));
    }
    return;  // The awake list has changed. Any other lost item waits for the next tick.
  }
}

void Items::AppendCommands(std::vector<Command>& commands) const {
  for (const std::string& text : state.added_kinds) commands.emplace_back(AddItemKinds{text});
  for (int item = 0; item < std::ssize(config.items); ++item) {
    if (state.items[item].name.empty()) commands.emplace_back(RemoveItem{config.items[item].name});
  }
  std::vector<int> order;
  for (int item = 0; item < std::ssize(state.items); ++item) {
    if (!state.items[item].name.empty() && !state.items[item].mount) AppendTree(item, order);
  }
  // Every item is first put down loose, which frees the attach points that the scene had filled.
  std::vector<Command> attachments;
  for (const int item : order) {
    const Item& own = state.items[item];
    const ItemKind& kind = KindOf(item);
    PutItem put{own.name, kind.spec.name, ToPublic(own.pose), ToPublic(own.motion.linear),
                ToPublic(own.motion.angular)};
    for (int component = 0; component < std::ssize(own.components); ++component) {
      const LogicSpec* logic = LogicOf({item, component});
      put.components.push_back({kind.spec.components[component].name,
                                logic != nullptr ? logic->name : "",
                                ToPublic(own.components[component].travel)});
    }
    commands.emplace_back(put);
    if (!own.mount || own.mount->attach_point < 0) continue;
    put.attached_to = state.items[own.mount->item].name;
    put.point = KindOf(own.mount->item).attach_points[own.mount->attach_point].spec.name;
    attachments.emplace_back(put);
  }
  commands.insert(commands.end(), attachments.begin(), attachments.end());
  for (const int item : order) {
    const std::vector<CounterSpec>& counters = KindOf(item).spec.counters;
    for (std::size_t i = 0; i < counters.size(); ++i) {
      const int count = state.items[item].counts[i];
      if (count != counters[i].start)
        commands.emplace_back(SetCounter{state.items[item].name, counters[i].name, count});
    }
  }
  for (std::size_t joint = 0; joint < state.joints.size(); ++joint) {
    if (state.joints[joint].broken)
      commands.emplace_back(SetJoint{config.joints[joint].spec.name, true});
  }
  AppendPlayerCommands(-1, commands);
}

// For -1, those of the snap zones.
void Items::AppendPlayerCommands(int player, std::vector<Command>& commands) const {
  for (const int item : stowed) {
    const Stow stow = state.items[item].stow.value_or(Stow{});
    if (stow.player != player) continue;
    commands.emplace_back(
        StowItem{state.items[item].name, config.stow_points[stow.point].name, std::max(player, 0)});
  }
}

}  // namespace playspace
