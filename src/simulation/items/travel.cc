#include "simulation/items/travel.h"

#include "simulation/items/coordinator.h"
#include "simulation/items/weight.h"
#include "simulation/pawn/carry.h"

namespace playspace {
namespace {

// A hand lets go of a component when it is this many metres outside the item's bounds.
constexpr double kBreakDistance = 0.5;
// A hinge that is taken this near to its axis, like a knob or a key, is turned by the wrist.
constexpr double kKnobRadius = 0.04;
// Nearer than this to a hinge's axis, the hand's angle about it is too noisy to use.
constexpr double kLeastLever = 0.005;
// An end or a detent is reached within kAtStop, and left beyond kOffStop. Both are fractions of the
// distance between stops.
constexpr double kAtStop = 0.01;
constexpr double kOffStop = 0.05;
// A latch catches within this fraction of the travel.
constexpr double kLatchCatch = 0.002;
// A component stops this many metres short of a pawn.
constexpr double kPawnClearance = 0.002;
constexpr int kBisections = 8;

// A hand's position along the travel, as a fraction of it. For a hinge, only differences between
// two results are meaningful.
std::optional<Vec3> PlaceAlong(const TravelSpec& way, const Vec3& hand) {
  if (const Vec3 slide = ToVec3(way.slide); !IsZero(slide))
    return Vec3(Dot(hand, slide) / slide.squaredNorm(), 0, 0);
  if (const Vec3 box = ToVec3(way.box); !IsZero(box)) {
    Vec3 fractions;
    for (int axis = 0; axis < 3; ++axis)
      fractions[axis] = box[axis] == 0 ? 0 : hand[axis] / box[axis];
    return fractions;
  }
  const Vec3 arm = RotationBetween(ToVec3(way.hinge).normalized(), Vec3::UnitY()) * hand;
  if (Flatten(arm, Vec3::UnitY()).norm() < kLeastLever) return std::nullopt;
  return Vec3(Heading(arm) / Radians(way.angle), 0, 0);
}

// Returns the travel that follows the hand. The component stops at an end, and moves again when the
// hand comes back to that end.
Vec3 FollowHand(Items& items, ComponentId id, const TravelSpec& way, const PawnState& pawn) {
  Component& component = items[id];
  const HandState& hand = pawn.hands[component.hand.side];
  const ItemKind& kind = items.KindOf(id.item);
  const Pose frame = items.PoseOf({id.item, kind.parents[id.component]}) * kind.rests[id.component];
  const Vec3 axis = frame.rotation * UnitOr(ToVec3(way.hinge), Vec3::Zero());
  if (!component.held_at) component.held_at = items.PoseOf(id).ToLocal(hand.position);
  if (component.fresh)
    component.by_wrist =
        !IsZero(axis) && Flatten(hand.position - frame.position, axis).norm() < kKnobRadius;
  if (component.by_wrist) {
    component.fresh = false;
    const double turn =
        Dot(pawn.rig.root.rotation * hand.tracked.motion.angular, axis) * items.tuning.dt;
    return {std::clamp(component.travel.x() + turn / Radians(way.angle), 0.0, 1.0), 0, 0};
  }
  const std::optional<Vec3> place = PlaceAlong(way, frame.ToLocal(hand.position));
  if (!place) return component.travel;
  if (std::exchange(component.fresh, false)) component.anchor = *place - component.travel;
  Vec3 wanted = *place - component.anchor;
  if (!IsZero(ToVec3(way.hinge))) {
    const double angle = Radians(way.angle);
    wanted.x() =
        component.travel.x() + WrapAngle((wanted.x() - component.travel.x()) * angle) / angle;
  }
  return wanted.cwiseMax(0).cwiseMin(1);
}

Vec3 RestOf(const TravelSpec& way, const Vec3& travel) {
  Vec3 rest = travel;
  for (int axis = 0; axis < 3; ++axis) {
    if (axis > 0 && ToVec3(way.box)[axis] == 0) continue;
    const double steps = way.detents - 1;
    rest[axis] = way.spring_to.value_or(steps > 0 ? std::floor(travel[axis] * steps + 0.5) / steps
                                                  : travel[axis]);
  }
  return rest;
}

// Raises an event for each stop that was passed, in order. Jitter at a stop raises no more.
void AnnounceStops(Items& items, ComponentId id, const TravelSpec& way, double before) {
  Component& component = items[id];
  const double now = component.travel.x();
  const int steps = std::max(1, way.detents - 1);
  for (int i = 0; i <= steps; ++i) {
    const int stop = now > before ? i : steps - i;
    const double at = static_cast<double>(stop) / steps;
    const double margin = kAtStop / steps;
    const bool comes = std::fabs(before - at) > margin && at >= std::min(before, now) - margin &&
                       at <= std::max(before, now) + margin;
    if (!comes || std::exchange(component.stop, stop) == stop) continue;
    items.Raise(EventType::kItemDetent, id, component.hand).value = at;
    if (component.hand) items.Raise(EventType::kHaptic, id, component.hand).value = 0.3;
    if (stop != 0 && stop != steps) continue;
    const ItemInput input = stop == 0 ? ItemInput::kAtStart : ItemInput::kAtEnd;
    items.requests.push_back({id, input, {}, {id.item, 0}});
    for (const CallSpec& call : stop == 0 ? way.at_start : way.at_end)
      items.signals->Send(call, component.hand.player);
  }
  if (std::fabs(now * steps - component.stop) > kOffStop) component.stop = -1;
}

bool IsPastBreakDistance(const Items& items, ComponentId id, const Vec3& hand) {
  return !items.BoundsOf(id.item).Grown(kBreakDistance).Contains({hand, hand});
}

bool MovesWith(const Items& items, ComponentId part, ComponentId id) {
  const std::vector<int>& parents = items.KindOf(id.item).parents;
  while (part.item == id.item && part.component > id.component)
    part.component = parents[part.component];
  return part == id;
}

bool Rides(const Items& items, const PawnState& pawn, ComponentId id) {
  const ActorId carrier = CarrierOf(pawn, items.surroundings);
  return carrier.is_solid() && items.scenery.Find(carrier) != nullptr &&
         MovesWith(items, ComponentOf(carrier), id);
}

// The least gap, up to kPawnClearance, between what moves with the component and any pawn that does
// not ride it.
double GapToPawns(const Items& items, ComponentId id) {
  double gap = kPawnClearance;
  const std::vector<Part>& parts = items.KindOf(id.item).parts;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    if (!MovesWith(items, {id.item, parts[part].component}, id)) continue;
    const PosedShape shape = items.PosedPart(id.item, part);
    for (const Pawn& pawn : items.pawns) {
      if (pawn.state.seat >= 0 || Rides(items, pawn.state, id)) continue;
      for (const Capsule& solid :
           {pawn.capsule(), Capsule::Sphere(pawn.state.clear_head, items.tuning.head_radius)}) {
        if (solid.bounds().Grown(kPawnClearance).Overlaps(shape.bounds()))
          gap = std::min(gap, Separation(shape, PosedShape(solid)).gap);
      }
    }
  }
  return gap;
}

// As much of the way to `wanted` as shoves nobody. Otherwise a drawer that is pulled into the body
// would push the view back, and the hand with it, and so run away.
Vec3 StoppedByPawns(Items& items, ComponentId id, const Vec3& wanted) {
  const int root = items.RootOf(id.item);
  if (!items.solids.StopsPawns(id.item) || items[root].carried_by >= 0) return wanted;
  Vec3& travel = items[id].travel;
  const Vec3 start = travel;
  const double least = GapToPawns(items, id) - kSlop;
  const auto is_clear_at = [&](const Vec3& tried) {
    travel = tried;
    const bool clear = GapToPawns(items, id) >= least;
    travel = start;
    return clear;
  };
  if (is_clear_at(wanted)) return wanted;
  Vec3 clear = start;
  Vec3 blocked = wanted;
  for (int i = 0; i < kBisections; ++i) {
    const Vec3 middle = (clear + blocked) / 2;
    (is_clear_at(middle) ? clear : blocked) = middle;
  }
  return clear;
}

// A hand moves a swinging component as a motor would, with the force that it has.
void SteerSwing(Items& items, ComponentId id, const TravelSpec& way, const Pawn* pawn) {
  Component& component = items[id];
  Swing& swing = component.swing ? *component.swing : component.swing.emplace();
  swing.hand_speed = swing.hand_force = 0;
  if (!component.hand || pawn == nullptr || Rides(items, pawn->state, id)) return;
  const double lacking =
      (FollowHand(items, id, way, pawn->state) - component.travel).x() * RangeOf(way);
  const MassProperties& link = items.KindOf(id.item).body.links[items.LinkOf(id).link];
  double inertia = link.mass;
  swing.hand_force = items.tuning.hand_force;
  if (const Vec3 axis = UnitOr(ToVec3(way.hinge), Vec3::Zero()); !IsZero(axis)) {
    inertia = Dot(axis, (link.inertia + Mat3::PointInertia(link.centre) * link.mass) * axis);
    swing.hand_force *= Flatten(component.held_at.value_or(Vec3()), axis).norm();
    swing.hand_force += items.tuning.hand_torque;
  }
  const double speed =
      ClosingSpeed(std::fabs(lacking), swing.hand_force / inertia, items.tuning.dt);
  swing.hand_speed = std::copysign(speed, lacking);
  items.wake_roots.push_back(items.RootOf(id.item));
}

void MoveComponent(Items& items, ComponentId id) {
  const Pawn* pawn = items.PawnOf(items[id].hand.player);
  if (pawn != nullptr && pawn->state.mode == Mode::kWaiting) return;
  const bool steers = pawn != nullptr && CarryingPart(items, id.item) != id;
  const Vec3 hand = steers ? pawn->state.hands[items[id].hand.side].position : Vec3();
  if (steers && IsPastBreakDistance(items, id, hand)) LetGo(items, id);
  const std::optional<TravelSpec>& way = items.SpecOf(id).travel;
  if (!way) return;
  if (way->swing) return SteerSwing(items, id, *way, pawn);

  Component& component = items[id];
  const Vec3 before = component.travel;
  Vec3 travel;
  if (component.hand && pawn != nullptr) {
    travel = FollowHand(items, id, *way, pawn->state);
    // Nobody moves what they stand on.
    if (Rides(items, pawn->state, id)) return;
  } else {
    const Vec3 rest = RestOf(*way, before);
    for (int axis = 0; axis < 3; ++axis)
      travel[axis] = MoveToward(before[axis], rest[axis], items.tuning.dt / way->return_time);
  }
  if (travel != before) travel = StoppedByPawns(items, id, travel);
  if (travel == before) return;
  items.NotePoses(items.RootOf(id.item));
  component.travel = travel;
  items.SetPose(id.item, items[id.item].pose);
  items.wake_regions.push_back(items.BoundsOf(id.item));
  AnnounceStops(items, id, *way, before.x());
}

}  // namespace

void MoveComponents(Items& items, bool fixed) {
  for (const int item : items.state.awake_items) {
    if (items.KindOf(items.RootOf(item)).spec.fixed != fixed) continue;
    for (int component = 1; component < std::ssize(items[item].components); ++component)
      MoveComponent(items, {item, component});
  }
  for (const Bounds& box : items.wake_regions) items.WakeWithin(box);
  items.wake_regions.clear();
  for (const int root : items.wake_roots) items.Wake(root);
  items.wake_roots.clear();
}

LinkJoint Items::JointOfLink(LinkId link) const {
  const ComponentId id = ComponentAt(link);
  const Component& component = (*this)[id];
  const TravelSpec& way = *SpecOf(id).travel;
  const SwingSpec& spec = *way.swing;
  const Swing swing = component.swing.value_or(Swing{});
  const bool turns = !IsZero(ToVec3(way.hinge));
  const double range = RangeOf(way);
  const bool latched = spec.latch && !component.hand && component.travel.x() == 0;
  const bool steered = component.hand && swing.hand_force > 0;
  return {{.type = turns ? JointType::kHinge : JointType::kSlider,
           .min = 0,
           .max = latched ? 0 : range,
           .friction = steered ? std::max(0.0, swing.hand_force - spec.friction) : spec.friction,
           .speed = steered ? swing.hand_speed : 0,
           .spring = spec.spring,
           .spring_to = RestOf(way, component.travel).x() * range,
           .damping = spec.damping},
          RotationBetween(Vec3::UnitX(), ToVec3(turns ? way.hinge : way.slide).normalized()),
          component.travel.x() * range,
          swing.speed,
          swing.forces};
}

void Items::MoveLink(LinkId link, const LinkJoint& joint) {
  const ComponentId id = ComponentAt(link);
  Component& component = (*this)[id];
  const TravelSpec& way = *SpecOf(id).travel;
  Swing& swing = component.swing ? *component.swing : component.swing.emplace();
  swing.speed = joint.speed;
  swing.forces = joint.forces;
  double travel = std::clamp(joint.position / RangeOf(way), 0.0, 1.0);
  if (way.swing->latch && !component.hand && travel < kLatchCatch) travel = swing.speed = 0;
  solids.Note(RootOf(id.item));
  const double before = std::exchange(component.travel.x(), travel);
  if (travel != before) AnnounceStops(*this, id, way, before);
}

bool IsBusy(const Items& items, int item) {
  for (int index = 0; index < std::ssize(items[item].components); ++index) {
    const Component& component = items[item].components[index];
    const std::optional<TravelSpec>& way = items.SpecOf({item, index}).travel;
    if (component.hand ||
        (way && !way->swing && RestOf(*way, component.travel) != component.travel))
      return true;
  }
  return false;
}

}  // namespace playspace
