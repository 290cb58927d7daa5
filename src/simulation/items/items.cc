#include "simulation/items/items.h"

#include "simulation/input/hand_joints.h"
#include "simulation/items/joints.h"
#include "simulation/items/stowing.h"

namespace playspace {
namespace {

constexpr double kFingerLength = 0.09;

}  // namespace

ItemConfig Items::Build(const Spec& spec, const LevelConfig& level) {
  ItemConfig built{.items = spec.items};
  for (const KindSpec& kind : spec.item_kinds) built.kinds.push_back(BuildKind(kind));
  for (int item = 0; item < std::ssize(spec.items); ++item) {
    const std::string& actor = spec.items[item].actor;
    if (!actor.empty() && spec.item_kinds[IndexNamed(spec.item_kinds, spec.items[item].kind)].fixed)
      built.mounts.emplace_back(item, level.ActorNamed(actor));
  }
  BuildJoints(spec, built);
  built.stow_points = BuildStowPoints(spec, level);
  return built;
}

Items::Items(const Config& own_config, State& own_state, Context& context, Level& own_level,
             const Pawns& all_pawns)
    : config(own_config),
      state(own_state),
      level(own_level),
      scenery(level.scenery()),
      tuning(all_pawns.tuning()),
      surroundings(level.surroundings()),
      world_gravity(level.gravity()),
      events(context.events),
      players(all_pawns),
      pawns(all_pawns.active()) {
  own_level.SetSolids(solids);
}

void Items::Restore() {
  kinds.Restore(state.added_kinds);
  solids.Reset();
  const std::size_t count = state.items.size();
  dynamics.broad_phase.Resize(count);
  crushed_hulls.resize(count);
  // A restore usually changes few items, so the name index is patched instead of rebuilt.
  std::erase_if(by_name, [&](const auto& entry) {
    return entry.second >= std::ssize(state.items) || state.items[entry.second].name != entry.first;
  });
  stowed.clear();
  const bool all_named = by_name.size() == count;
  for (int item = 0; item < std::ssize(state.items); ++item) {
    if (!all_named && !state.items[item].name.empty()) by_name[state.items[item].name] = item;
    crushed_hulls[item].used = false;
    if (state.items[item].stow) stowed.push_back(item);
    Refit(item);
  }
}

const LogicSpec* Items::LogicOf(ComponentId id) const {
  const std::vector<LogicSpec>& logics = SpecOf(id).logics;
  return logics.empty() ? nullptr : &logics[(*this)[id].logic];
}

ComponentState Items::StateOf(ComponentId id) const {
  if ((*this)[id].hand)
    return id.component == 0 ? ComponentState::kHeld : ComponentState::kManipulated;
  const std::optional<Mount>& mount = state.items[id.item].mount;
  return id.component == 0 && mount && mount->attach_point >= 0 ? ComponentState::kAttached
                                                                : ComponentState::kResting;
}

int Items::Find(std::string_view name) const {
  const auto entry = by_name.find(name);
  return entry == by_name.end() ? -1 : entry->second;
}

Pose Items::PoseOf(ComponentId id) const {
  if (id.component == 0) return state.items[id.item].pose;
  const ItemKind& kind = KindOf(id.item);
  return PoseOf({id.item, kind.parents[id.component]}) *
         TravelledPose(kind, id.component, (*this)[id].travel);
}

PosedShape Items::PosedPart(int item, std::size_t part) const {
  const Part& spec = KindOf(item).parts[part];
  return {part == 0 && crushed_hulls[item].used ? crushed_hulls[item].hull : spec.shape,
          PoseOf({item, spec.component}) * spec.pose};
}

int Items::RootOf(int item) const {
  for (;;) {
    const std::optional<Mount>& mount = state.items[item].mount;
    if (!mount) return item;
    item = mount->item;
  }
}

void Items::AppendTree(int item, std::vector<int>& members) const {
  std::size_t next = members.size();
  for (members.push_back(item); next < members.size(); ++next) {
    const std::vector<int>& children = state.items[members[next]].children;
    members.insert(members.end(), children.begin(), children.end());
  }
}

double Items::TreeMass(int item) const {
  double mass = KindOf(item).spec.mass;
  for (const int child : state.items[item].children) mass += TreeMass(child);
  return mass;
}

int Items::OccupantOf(int item, std::string_view point) const {
  const std::vector<AttachPoint>& points = KindOf(item).attach_points;
  for (int i = 0; i < std::ssize(points); ++i) {
    if (points[i].spec.name == point) return OccupantOf(item, i);
  }
  return -1;
}

int Items::OccupantOf(int item, int attach_point) const {
  for (const int child : state.items[item].children) {
    if (state.items[child].mount.value_or(Mount{}).attach_point == attach_point) return child;
  }
  return -1;
}

void Items::Refit(int item) {
  previous_poses.Note(item, state.items[item]);
  if (state.items[item].name.empty()) return dynamics.broad_phase.Remove(item);
  Bounds box;
  for (std::size_t part = 0; part < KindOf(item).parts.size(); ++part)
    box.Add(PosedPart(item, part).bounds());
  for (int component = 0; component < std::ssize(state.items[item].components); ++component) {
    const LogicSpec* logic = LogicOf({item, component});
    const ReachSpec reach = logic != nullptr ? logic->reach.value_or(ReachSpec{}) : ReachSpec{};
    const Vec3 centre = PoseOf({item, component}) * ToVec3(reach.position);
    box.Add(Bounds{centre, centre}.Grown(reach.radius + ToVec3(reach.size).norm() / 2));
  }
  for (const AttachPoint& attach_point : KindOf(item).attach_points) {
    const Vec3 point = PoseOf(item, attach_point).position;
    box.Add(Bounds{point, point}.Grown(attach_point.spec.reach));
  }
  if (const std::optional<Stow>& stow = state.items[item].stow) {
    const Vec3 point = state.items[item].pose * stow->pose.Inverse().position;
    box.Add(Bounds{point, point}.Grown(config.stow_points[stow->point].reach));
  }
  if (box.min != BoundsOf(item).min || box.max != BoundsOf(item).max)
    dynamics.broad_phase.Set(item, box);
}

void Items::SetPose(int item, const Pose& pose) {
  solids.Note(RootOf(item));
  state.items[item].pose = pose;
  scratch_tree.clear();
  AppendTree(item, scratch_tree);
  for (const int member : scratch_tree) {
    if (const std::optional<Mount>& mount = state.items[member].mount) {
      state.items[member].pose = PoseOf({mount->item, mount->component}) * mount->pose;
    }
    Refit(member);
  }
}

void Items::NotePoses(int root) {
  solids.Note(root);
  if (!KindOf(root).spec.fixed || PoseBefore({root, 0}) != nullptr) return;
  scratch_tree.clear();
  AppendTree(root, scratch_tree);
  noted_at.resize(state.items.size());
  for (const int item : scratch_tree) {
    if (PoseBefore({item, 0}) != nullptr) continue;
    noted_at[item] = poses_before.size();
    for (int component = 0; component < std::ssize(state.items[item].components); ++component) {
      poses_before.emplace_back(ComponentId{item, component}, PoseOf({item, component}));
    }
  }
}

const Pose* Items::PoseBefore(ComponentId id) const {
  if (id.item >= std::ssize(noted_at)) return nullptr;
  const std::size_t at = noted_at[id.item] + id.component;
  return at < poses_before.size() && poses_before[at].first == id ? &poses_before[at].second
                                                                  : nullptr;
}

void Items::WakeAround(int item) {
  WakeWithin(BoundsOf(item));
  for (const int child : state.items[item].children) WakeAround(child);
}

bool Items::IsWalledOff(const Vec3& from, const Vec3& move) const {
  sight.Reset(tuning.layers);
  return sight.Ray(from, move).has_value();
}

Vec3 Items::LagOf(int item, const PawnState& pawn) const {
  const bool lags = before_step && !KindOf(RootOf(item)).spec.fixed;
  return lags ? Vec3(pawn.frame_velocity * tuning.dt) : Vec3();
}

Pawn* Items::PawnOf(int player) const {
  for (Pawn& pawn : pawns) {
    if (pawn.player != nullptr && pawn.player->id == player) return &pawn;
  }
  return nullptr;
}

HandMemory& Items::MemoryOf(HandId hand) {
  auto place = std::find_if(state.hands.begin(), state.hands.end(),
                            [&](const PlayerHands& one) { return one.player >= hand.player; });
  if (place == state.hands.end() || place->player != hand.player)
    place = state.hands.insert(place, {hand.player});
  return place->hands[hand.side];
}

Event& Items::Raise(EventType type, ComponentId id, HandId hand) {
  Event& event = events.Add(type, hand.player);
  const LogicSpec* logic = LogicOf(id);
  // An event's place is as of the end of the tick.
  Vec3 lag;
  if (players.FindPlayer(hand.player) != nullptr) {
    lag = LagOf(id.item, players.StateOf(hand.player));
  } else if (const int root = RootOf(id.item);
             before_step && !KindOf(root).spec.fixed &&
             std::find(placed.begin(), placed.end(), root) == placed.end()) {
    lag = state.items[root].motion.linear * tuning.dt;
  }
  event.hand = hand ? hand.side : -1;
  event.position = ToPublic(PoseOf(id).position + lag);
  event.actor = state.items[id.item].name;
  event.component = SpecOf(id).name;
  event.tag = logic != nullptr ? logic->name : SpecOf(id).name;
  return event;
}

Pose HandPose(const PawnState& pawn, Side side) {
  const HandState& hand = pawn.hands[side];
  return {hand.position, pawn.rig.root.rotation * hand.tracked.local.rotation};
}

bool HandTravelled(Items& items, const Pawn& pawn, Side side) {
  return items.MemoryOf({pawn.state.player, side}).placed && !pawn.journal.RigJumped() &&
         !pawn.controls.sample.hands[side].device.jumped;
}

bool FingertipTravelled(Items& items, const Pawn& pawn, Side side) {
  const Sample& sample = pawn.controls.sample;
  return HandTravelled(items, pawn, side) && !sample.joints_changed[side] &&
         items.MemoryOf({pawn.state.player, side}).aimed == HasAim(sample.hands[side]);
}

// Without joints, the fingertip moves toward the palm as the index finger curls.
Vec3 Fingertip(const Pawn& pawn, Side side) {
  const Pose palm = HandPose(pawn.state, side);
  const HandSample& sample = pawn.controls.sample.hands[side];
  if (sample.with_joints != nullptr) return palm * FingertipOf(*sample.with_joints, side);
  const double length = kFingerLength * (1 - pawn.state.hands[side].curls[1]);
  if (!HasAim(sample)) return palm * Vec3(0, 0, -length);
  // Runtimes start the ray at different distances ahead, so only its offset to the side counts.
  const Pose aim = sample.device.pose.Inverse() * sample.aim.pose;
  const Vec3 aside = ClampLength(Flatten(aim.position, aim.Forward()), pawn.tuning.hand_radius);
  return palm * (aside + aim.Forward() * length);
}

}  // namespace playspace
