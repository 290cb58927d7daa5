#include "simulation/items/stowing.h"

#include "simulation/items/coordinator.h"
#include "simulation/items/joints.h"
#include "simulation/pawn/posture.h"

namespace playspace {
namespace {

// A faster hand, in m/s relative to the head, is throwing past the point.
constexpr double kFastestStow = 2;
constexpr double kStowingSeconds = 0.04;  // The time constant of easing in.

using On = StowPointSpec::On;

// The male point by which that stow point would hold the kind. Null if it has no such tag.
const AttachPoint* MaleFor(const ItemKind& kind, const std::string& tag) {
  const auto found = std::ranges::find(
      kind.attach_points, tag, [](const AttachPoint& one) -> auto& { return one.spec.male; });
  return tag.empty() || found == kind.attach_points.end() ? nullptr : &*found;
}

// A fraction of the way, or all of it once that is nearly done.
Pose Eased(const Pose& from, const Pose& to, double fraction) {
  const double left =
      (to.position - from.position).norm() + (to.rotation.conjugate() * from.rotation).vec().norm();
  return left > kSlop ? Blend(from, to, fraction) : to;
}

// In the item's frame.
Pose HandleOf(const Items& items, int item, const StowPoint& point) {
  const AttachPoint* male = MaleFor(items.KindOf(item), point.tag);
  if (male == nullptr) return {};
  const ItemKind& kind = items.KindOf(item);
  Pose pose = male->pose;
  for (int at = male->component; at > 0; at = kind.parents[at])
    pose = TravelledPose(kind, at, items[item].components[at].travel) * pose;
  return pose;
}

bool IsWristOf(const StowPoint& point, int player, HandId hand) {
  return point.is_holster && player == hand.player &&
         point.on == (hand.side == kLeft ? On::kLeftWrist : On::kRightWrist);
}

int ItemIn(const Items& items, int point, int player) {
  for (const int item : items.stowed) {
    const Stow stow = items[item].stow.value_or(Stow{});
    if (stow.point == point && stow.player == player) return item;
  }
  return -1;
}

// The nearest free point that would take the item from that hand. Holsters are the player's own.
std::optional<Stow> FindStow(const Items& items, int item, HandId hand, const Vec3& lag) {
  const PawnState& pawn = items.players.StateOf(hand.player);
  const HandState& holder = pawn.hands[hand.side];
  if ((holder.tracked.motion.linear - pawn.head.motion.linear).norm() > kFastestStow) return {};
  const Pose pose = Pose{lag} * items[item].pose;
  std::optional<Stow> best;
  double least = kMaxCoordinate;
  for (int index = 0; index < std::ssize(items.config.stow_points); ++index) {
    const StowPoint& point = items.config.stow_points[index];
    const int player = point.is_holster ? hand.player : -1;
    const std::optional<Pose> frame = PoseOfStowPoint(items, index, player);
    if (!frame || IsWristOf(point, player, hand) || items.TreeMass(item) > point.max_mass) continue;
    const Vec3 handle = pose * HandleOf(items, item, point).position;
    const double distance =
        std::min((handle - frame->position).norm(), (holder.position - frame->position).norm());
    if (distance > point.reach || distance >= least ||
        !WhyNotStow(items, item, index, player).empty())
      continue;
    const Vec3 way = frame->position - holder.position;
    if (!point.is_holster && items.IsWalledOff(holder.position, way - ClampLength(way, kSlop)))
      continue;
    least = distance;
    best = {index, player, frame->Inverse() * pose};
  }
  return best;
}

void Announce(Items& items, EventType type, int item, const Stow& stow, HandId hand) {
  Event& event = items.Raise(type, {item, 0}, hand);
  event.detail = items.config.stow_points[stow.point].name;
  if (!hand) event.player = stow.player;
}

void PutIn(Items& items, int item, const Stow& stow, HandId hand) {
  items.WakeAround(item);
  items.Wake(item);  // Which takes it off a mover that it rides.
  Item& state = items[item];
  state.stow = stow;
  state.grab.reset();
  state.motion = {};
  state.passes_through = state.carried_by = -1;
  state.contacts.clear();
  items.stowed.insert(std::ranges::lower_bound(items.stowed, item), item);
  items.moved.push_back(item);
  items.Refit(item);
  Announce(items, EventType::kItemStowed, item, stow, hand);
}

// A holster may stick out through a wall, which the part that it is on cannot. `part` is that one's
// pose in the item's frame.
void BringOutOfWalls(Items& items, int item, const Pose& part) {
  const Pose pose = items[item].pose;
  const Vec3 from = pose * part.position;
  const Vec3 way = items.CentreOf(item) - from;
  if (items.IsWalledOff(from, way)) items.SetPose(item, {pose.position - way, pose.rotation});
}

MaybeMistake CheckStartingItem(const ItemsSpec& spec, std::size_t zone, const std::string& path) {
  const StowPointSpec& point = spec.snap_zones[zone];
  PS_CHECK(CheckReference(path, "item", point.item, NamesOf(spec.items)));
  const ItemSpec& item = spec.items[IndexNamed(spec.items, point.item)];
  const ItemKind kind = BuildKind(spec.item_kinds[IndexNamed(spec.item_kinds, item.kind)]);
  const auto joins_it = [&](const JointSpec& joint) {
    return joint.item == item.name || joint.to == item.name;
  };
  if (kind.spec.fixed || !item.attached_to.empty() || std::ranges::any_of(spec.joints, joins_it))
    return Mistake{path, "it must not be fixed, attached or on a joint"};
  if (!point.tag.empty() && MaleFor(kind, point.tag) == nullptr)
    return Mistake{path, "it has no male point with the tag " + Quoted(point.tag)};
  for (const StowPointSpec& earlier : std::span(spec.snap_zones).first(zone)) {
    if (earlier.item == point.item) return Mistake{path, "it starts in " + Quoted(earlier.name)};
  }
  return std::nullopt;
}

}  // namespace

MaybeMistake CheckStowPoints(const ItemsSpec& spec, const std::vector<std::string>& actors) {
  std::set<std::string> names;
  PS_CHECK(CheckNamed(spec.holsters, "", "holsters", names));
  PS_CHECK(CheckNamed(spec.snap_zones, "", "snap_zones", names));
  for (std::size_t i = 0; i < spec.snap_zones.size(); ++i) {
    const std::string path = Element("", "snap_zones", i);
    PS_CHECK(CheckReference(path + ".actor", "actor", spec.snap_zones[i].actor, actors));
    if (!spec.snap_zones[i].item.empty()) PS_CHECK(CheckStartingItem(spec, i, path + ".item"));
  }
  return std::nullopt;
}

std::vector<StowPoint> BuildStowPoints(const ItemsSpec& spec, const LevelConfig& level) {
  std::vector<StowPoint> points;
  for (const std::vector<StowPointSpec>* list : {&spec.holsters, &spec.snap_zones}) {
    for (const StowPointSpec& point : *list) {
      points.push_back({point, list == &spec.holsters, level.ActorNamed(point.actor),
                        PoseFrom(point.position, point.rotation)});
    }
  }
  return points;
}

Pose HolsterPose(const StowPoint& holster, const PawnState& pawn) {
  switch (holster.on) {
    case On::kHead: return pawn.rig.root * pawn.head.local * holster.pose;
    case On::kLeftWrist: return HandPose(pawn, kLeft) * holster.pose;
    case On::kRightWrist: return HandPose(pawn, kRight) * holster.pose;
    default: return BeltPose(pawn) * holster.pose;
  }
}

std::optional<Pose> PoseOfStowPoint(const Items& items, int point, int player) {
  const StowPoint& spec = items.config.stow_points[point];
  if (!spec.is_holster) return items.scenery.PoseOn(spec.carrier, spec.pose);
  if (items.players.FindPlayer(player) == nullptr) return std::nullopt;
  return HolsterPose(spec, items.players.StateOf(player));
}

bool IsOnWristOf(const Items& items, int item, HandId hand) {
  const std::optional<Stow>& stow = items[items.RootOf(item)].stow;
  return stow && IsWristOf(items.config.stow_points[stow->point], stow->player, hand);
}

std::optional<StowPointView> ViewOfStowPoint(const Items& items, std::string_view name, int player,
                                             bool is_holster) {
  const int point = IndexNamed(items.config.stow_points, name);
  if (point < 0 || items.config.stow_points[point].is_holster != is_holster) return std::nullopt;
  const std::optional<Pose> pose = PoseOfStowPoint(items, point, player);
  if (!pose) return std::nullopt;
  StowPointView view{ToPublic(*pose)};
  if (const int item = ItemIn(items, point, player); item >= 0) view.item = items[item].name;
  for (const int item : items.state.awake_items) {
    const std::optional<Grab>& grab = items[item].grab;
    if (!grab || items.players.FindPlayer(grab->hand.player) == nullptr) continue;
    const std::optional<Stow> stow = FindStow(items, item, grab->hand, {});
    if (stow && stow->point == point && stow->player == player) view.would_take = items[item].name;
  }
  return view;
}

Reason WhyNotStow(const Items& items, int item, int point, int player) {
  const StowPoint& spec = items.config.stow_points[point];
  const int there = ItemIn(items, point, player);
  if (!PoseOfStowPoint(items, point, player))
    return spec.is_holster ? "the player has not joined" : "its actor has been removed";
  if (there >= 0 && there != item) return Reason::Of(InQuotes{spec.name}, " is occupied");
  if (items.KindOf(item).spec.fixed) return "it is fixed";
  if (!spec.tag.empty() && MaleFor(items.KindOf(item), spec.tag) == nullptr)
    return Reason::Of("it has no male point with the tag ", InQuotes{spec.tag});
  return IsOnJoint(items, item) ? "it is on a joint" : "";
}

void StowAtOnce(Items& items, int item, int point, int player) {
  const Stow stow{point, player, HandleOf(items, item, items.config.stow_points[point]).Inverse()};
  items.WakeAround(item);
  items.SetPose(item, PoseOfStowPoint(items, point, player).value_or(Pose{}) * stow.pose);
  items.previous_poses.MarkTeleported(item);
  PutIn(items, item, stow, {});
}

void Unstow(Items& items, int item, HandId hand) {
  const std::optional<Stow> stow = std::as_const(items)[item].stow;
  if (!stow) return;
  Announce(items, EventType::kItemUnstowed, item, *stow, hand);
  items[item].stow.reset();
  items[item].passes_through = items[item].carried_by = stow->player;
  std::erase(items.stowed, item);
  items.Refit(item);
  items.Wake(item);
}

void StowReleased(Items& items) {
  if (items.config.stow_points.empty()) return;
  for (const auto& [item, hand] : items.let_go) {
    const Item& state = items[item];
    const Pawn* pawn = items.PawnOf(hand.player);
    if (pawn == nullptr || !state.grab || state.mount || CarryingPart(items, item)) continue;
    // The item has yet to make the move that the hand has made in this tick.
    const Vec3 lag =
        pawn->state.hands[hand.side].position - pawn->journal.hands_before[hand.side].position;
    if (const std::optional<Stow> stow =
            FindStow(items, item, hand, items.before_step ? lag : Vec3())) {
      PutIn(items, item, *stow, hand);
      items.Raise(EventType::kHaptic, {item, 0}, hand).value = kGrabPulse;
    }
  }
}

void FollowStowPoints(Items& items) {
  for (std::size_t i = items.stowed.size(); i-- > 0;) {
    const int item = items.stowed[i];
    Stow stow = std::as_const(items)[item].stow.value_or(Stow{});
    const StowPoint& point = items.config.stow_points[stow.point];
    const std::optional<Pose> frame = PoseOfStowPoint(items, stow.point, stow.player);
    if (!frame) {
      if (point.is_holster)
        BringOutOfWalls(items, item, stow.pose.Inverse() * point.pose.Inverse());
      Unstow(items, item);
      continue;
    }
    stow.pose = Eased(stow.pose, HandleOf(items, item, point).Inverse(),
                      items.tuning.dt / (items.tuning.dt + kStowingSeconds));
    const Pose pose = *frame * stow.pose;
    const Vec3 velocity =
        point.is_holster
            ? items.players.StateOf(stow.player).body_motion.linear
            : Vec3(items.scenery.MoveTo(point.carrier, pose.position) / items.tuning.dt);
    const Item& was = std::as_const(items)[item];
    if (was.pose == pose && was.motion.linear == velocity) continue;
    items[item].stow = stow;
    items[item].motion = {velocity};
    items.SetPose(item, pose);
  }
}

}  // namespace playspace
