#include "simulation/items/pulling.h"

#include "simulation/items/attachment.h"
#include "simulation/items/coordinator.h"
#include "simulation/items/grips.h"
#include "simulation/items/joints.h"
#include "simulation/items/stowing.h"
#include "simulation/items/weight.h"

namespace playspace {
namespace {

constexpr double kPullBraking = 60;    // In m/s².
constexpr double kPullArrival = 0.04;  // From the palm to the item's centre of mass.
// An item that comes no nearer by this much, for this many seconds, is stuck.
constexpr double kLeastPullGain = 0.005;
constexpr double kLongestStall = 0.25;
// The way is tried with a ball of this fraction of the item's thickness, which clears what it lies
// on.
constexpr double kProbeThickness = 0.8;
constexpr const char* kWayBlocked = "its way is blocked";

// It is left with no speed of its own, or it would fly on into the player's face.
void EndPull(Items& items, int item, const Pawn* pawn) {
  items[item].pull.reset();
  if (pawn != nullptr) items[item].motion = {pawn->state.rig_motion.linear};
}

void RefusePull(Items& items, int item, HandId hand, const Pawn* pawn, const char* why) {
  EndPull(items, item, pawn);
  items.Raise(EventType::kItemRefused, {item, 0}, hand).detail = why;
}

void Fly(Items& items, int item, ItemPull pull) {
  const Pawn* pawn = items.PawnOf(pull.hand.player);
  if (pawn == nullptr || pawn->state.mode == Mode::kWaiting ||
      (pull.needs_grip && !pawn->state.hands[pull.hand.side].gripping) ||
      items[item].components[0].logic != pull.logic)
    return RefusePull(items, item, pull.hand, pawn, "it was let go on the way");

  const double dt = items.tuning.dt;
  const Vec3& carried = pawn->state.rig_motion.linear;
  const Vec3 palm = pawn->state.hands[pull.hand.side].position - carried * dt;
  const Vec3 way = palm - items.CentreOf(item);
  const bool gains = way.norm() < pull.nearest - kLeastPullGain || pawn->journal.RigJumped();
  pull.nearest = gains ? way.norm() : pull.nearest;
  pull.stalled = gains ? 0 : pull.stalled + dt;
  const bool stuck = pull.stalled > kLongestStall;
  if (way.norm() < kPullArrival || (stuck && NearnessOf(items, {item, 0}, palm))) {
    EndPull(items, item, pawn);
    Answer(items, {{item, 0}, ItemInput::kGripClose, pull.hand},
           {&items.LogicOf({item, 0})->rules[pull.rule]});
    return;
  }
  if (stuck) return RefusePull(items, item, pull.hand, pawn, kWayBlocked);

  const double speed =
      std::min(items.tuning.pull_speed, ClosingSpeed(way.norm(), kPullBraking, dt));
  Item& state = items[item];
  state.pull = pull;
  state.motion = {carried + way.normalized() * speed -
                  items.GravityAt(items.CentreOf(item)) * (dt / 2)};
  state.passes_through = state.carried_by = pull.hand.player;
}

}  // namespace

bool Pulls(const Items& items, const RuleSpec& rule) {
  return items.tuning.pull_speed > 0 && rule.function == ItemFunction::kPickup;
}

Reason WhyNotPull(const Items& items, int item, const PawnState& pawn, Side side) {
  if (items[item].pull) return "it is on its way to a hand";
  if (IsOnJoint(items, item)) return "it is on a joint";
  const double gravity = items.GravityAt(items.CentreOf(item)).norm();
  if (items.tuning.item_weight && items.TreeMass(item) * gravity > items.tuning.hand_force)
    return "it is too heavy";
  const PosedShape body = items.PosedPart(item, 0);
  const Bounds& size = items.KindOf(item).parts[0].shape.bounds();
  const double radius = (size.max - size.min).minCoeff() / 2 * kProbeThickness;
  const Vec3 from = body.Centre() + items.LagOf(item, pawn);
  const Vec3 way = pawn.hands[side].position - from;
  items.sight.Reset(items.KindOf(item).spec.layers);
  const bool blocked =
      items.sight.Sweep(Capsule::Sphere(from, radius), way - ClampLength(way, radius)).has_value();
  return blocked ? kWayBlocked : "";
}

void BeginPull(Items& items, const Request& request, const RuleSpec& rule) {
  const int item = request.to.item;
  RemoveHelpers(items, item);
  for (int component = 0; component < std::ssize(items[item].components); ++component)
    LetGo(items, {item, component});
  if (items[item].mount) DetachItem(items, item, request.hand);
  Unstow(items, item, request.hand);
  items.Wake(item);
  items.WakeAround(item);
  items.moved.push_back(item);
  const PawnState& pawn = items.players.StateOf(request.hand.player);
  const Vec3 centre = items.CentreOf(item) + items.LagOf(item, pawn);
  const double distance = (pawn.hands[request.hand.side].position - centre).norm();
  items[item].grab.reset();
  items[item].pull = {request.hand, items[request.to].logic,
                      static_cast<int>(&rule - items.LogicOf(request.to)->rules.data()),
                      request.input == ItemInput::kGripClose, distance};
  items.Raise(EventType::kItemPulled, request.to, request.hand).value = distance;
}

bool IsPulling(const Items& items, HandId hand) {
  return std::ranges::any_of(items.state.awake_items, [&](int item) {
    const std::optional<ItemPull>& pull = items[item].pull;
    return pull && pull->hand == hand;
  });
}

void FlyPulledItems(Items& items) {
  // An arrival may add to the list, so each search starts afresh.
  for (int last = -1;;) {
    const std::vector<int>& awake = items.state.awake_items;
    const auto next =
        std::find_if(std::ranges::upper_bound(awake, last), awake.end(),
                     [&](int item) { return std::as_const(items)[item].pull.has_value(); });
    if (next == awake.end()) return;
    last = *next;
    Fly(items, last, items[last].pull.value_or(ItemPull{}));
  }
}

}  // namespace playspace
