#include "simulation/items/item_view.h"

#include "simulation/items/grips.h"
#include "simulation/items/hand_inputs.h"
#include "simulation/items/joints.h"
#include "simulation/items/pulling.h"
#include "simulation/items/stowing.h"

namespace playspace {
namespace {

std::optional<GrabView> WouldGrab(const Items& items, const PawnState& pawn, Side side) {
  const ComponentId held = HeldBy(items, {pawn.player, side})[0];
  if ((held && !items[held].sticky) || HelpedBy(items, {pawn.player, side}) >= 0 ||
      IsPulling(items, {pawn.player, side}) || pawn.hands[side].hold ||
      !pawn.hands[side].tracked.valid)
    return std::nullopt;
  const Choice choice = Choose(items, pawn, side, ItemInput::kGripClose);
  if (!choice.id || !choice.permission.granted()) return std::nullopt;
  Nearby nearby(items.scenery, Pawns::ViewerOf(items.players.IndexOf(pawn.player)));
  nearby.BeginTick({}, items.tuning.layers);
  const std::optional<Contact> hold = HoldInReach({items.tuning, nearby, pawn.up}, pawn, side);
  if (hold && hold->gap + items.tuning.hand_radius < choice.gap) return std::nullopt;
  return GrabView{items[choice.id.item].name, items.SpecOf(choice.id).name, choice.pointed};
}

void DrawItem(const Items& items, int item, DebugDraw& draw) {
  const ItemKind& kind = items.KindOf(item);
  const auto label = [&](int component) {
    return items[item].name + "/" + kind.spec.components[component].name;
  };
  // The stacking system draws the main body of a box that crushes.
  for (std::size_t index = kind.spec.crush ? 1 : 0; index < kind.parts.size(); ++index) {
    const Part& part = kind.parts[index];
    const Color color = items[item].components[part.component].hand ? palette::kInHand
                        : items.IsStowed(item)                      ? palette::kStowed
                        : items.IsAwake(items.RootOf(item))         ? palette::kLoose
                                                                    : palette::kAsleep;
    const Bounds& bounds = part.shape.bounds();
    draw.Add(part.drawn_as, label(part.component), color, items.PosedPart(item, index).pose,
             bounds.max - bounds.min);
    draw.shapes.back().mesh = part.mesh;
  }
  for (const AttachPoint& attach_point : kind.attach_points)
    draw.Sphere(items[item].name + "/" + attach_point.spec.name, palette::kPoint,
                items.PoseOf(item, attach_point), 0.008);
  for (int component = 0; component < std::ssize(kind.parents); ++component) {
    const LogicSpec* logic = items.LogicOf({item, component});
    if (logic == nullptr || !logic->reach) continue;
    const ReachSpec& reach = *logic->reach;
    draw.Add(reach.radius > 0 ? DebugShape::Kind::kSphere : DebugShape::Kind::kBox,
             label(component) + " reach", WithAlpha(palette::kInHand, 0x18),
             items.PoseOf({item, component}) * PoseFrom(reach.position, reach.rotation),
             ToVec3(reach.size) + Vec3::Constant(2 * reach.radius));
  }
}

}  // namespace

ItemView ViewOf(const Items& items, int item) {
  const Item& state = items[item];
  const int root = items.RootOf(item);
  const Motion& motion = items[root].motion;
  const int parent = state.mount ? state.mount->item : state.snapped_to;
  ItemView view{
      state.name,
      items.KindOf(item).spec.name,
      ToPublic(state.pose),
      {ToPublic(motion.linear + motion.angular.cross(items.CentreOf(item) - items.CentreOf(root))),
       ToPublic(motion.angular)},
      !items.IsAwake(root) && !items.IsAwake(item),
      parent >= 0 ? items[parent].name : ""};
  for (int index = 0; index < std::ssize(state.components); ++index) {
    const ComponentId id{item, index};
    const Component& component = items[id];
    const LogicSpec* logic = items.LogicOf(id);
    view.components.push_back({items.SpecOf(id).name, logic != nullptr ? logic->name : "",
                               items.StateOf(id), ToPublic(items.PoseOf(id)), component.travel.x(),
                               ToPublic(component.travel), component.hand.player,
                               component.hand ? component.hand.side : -1});
  }
  for (std::size_t i = 0; i < state.counts.size(); ++i)
    view.counters.push_back({items.KindOf(item).spec.counters[i].name, state.counts[i]});
  if (state.stow) view.stowed_in = items.config.stow_points[state.stow->point].name;
  return view;
}

std::optional<ItemView> Items::QueryItem(std::string_view name) const {
  const int item = Find(name);
  if (item < 0) return std::nullopt;
  return ViewOf(*this, item);
}

std::optional<GrabView> Items::QueryWouldGrab(int player, Side hand) const {
  if (players.FindPlayer(player) == nullptr || (hand != kLeft && hand != kRight))
    return std::nullopt;
  return WouldGrab(*this, players.StateOf(player), hand);
}

std::optional<StowPointView> Items::QueryHolster(int player, std::string_view name) const {
  return ViewOfStowPoint(*this, name, player, true);
}

std::optional<StowPointView> Items::QuerySnapZone(std::string_view name) const {
  return ViewOfStowPoint(*this, name, -1, false);
}

void Items::DrawMoving(DebugDraw& draw) const {
  for (int index = 0; index < std::ssize(config.stow_points); ++index) {
    const StowPoint& point = config.stow_points[index];
    for (int player = 0; player < (point.is_holster ? kMaxPlayers : 1); ++player) {
      if (const std::optional<Pose> pose = PoseOfStowPoint(*this, index, player))
        draw.Sphere(point.name, palette::kStowPoint, *pose, point.reach);
    }
  }
  for (const auto& [name, item] : by_name) DrawItem(*this, item, draw);
  for (int number = 0; number < std::ssize(joints); ++number) {
    const Joint& joint = joints[number];
    if (!Holds(*this, number)) continue;
    draw.Sphere(config.joints[number].spec.name, palette::kPoint,
                state.items[joint.bodies[0]].pose * joint.frames[0], 0.015);
  }
}

}  // namespace playspace
