#include "simulation/items/pawn_weight.h"

#include "simulation/pawn/carry.h"
#include "simulation/pawn/climbing.h"

namespace playspace {
namespace {

// A climber's feet are down if there is ground this near under them, in metres.
constexpr double kFootingGap = 0.01;
// A hand lets go of an item that would drag its pawn over the ground faster than this, in m/s.
constexpr double kFastestDrag = 0.25;

// How a point moves with an actor or an item in this tick. The point is where it began the tick.
Vec3 VelocityWith(const Items& items, ActorId carrier, const Vec3& point) {
  const Pose* before = items.scenery.PoseBeforeMove(carrier);
  if (before == nullptr) return {};
  return (items.scenery.Find(carrier)->pose * before->ToLocal(point) - point) / items.tuning.dt;
}

// What a climber's feet are on, apart from the item that they hold.
std::optional<ActorId> Footing(const Items& items, const Pawn& pawn, int held) {
  for (const Touch& touch : pawn.nearby.Touching(pawn.capsule(), kFootingGap)) {
    if (Dot(touch.normal, pawn.up) >= pawn.tuning.slope_cos &&
        RootUnder(items, touch.actor) != held)
      return touch.actor;
  }
  return std::nullopt;
}

// A step keeps the velocity of the place that it left. A jump did not push the item back, so a
// landing does not push it on.
Vec3 SlipOf(const Items& items, const Pawn& pawn, ActorId carrier, const Vec3& point) {
  const Journal& journal = pawn.journal;
  if (items.scenery.Find(journal.ground_before) == nullptr || journal.Has(Cause::kPlacement))
    return {};
  const Vec3 step = pawn.state.body.feet - journal.feet_before - journal.Of(Cause::kCarry).root;
  return VelocityWith(items, journal.ground_before, point - step) -
         VelocityWith(items, carrier, point);
}

}  // namespace

int RootUnder(const Items& items, ActorId actor) {
  const bool exists = actor.is_solid() && items.scenery.Find(actor) != nullptr;
  return exists ? items.RootOf(ComponentOf(actor).item) : -1;
}

void AddPawnWeight(Items& items, Pawn& pawn) {
  const PawnState& state = pawn.state;
  const ActorId carrier = CarrierOf(state, pawn.surroundings);
  const ActorId left = pawn.journal.ground_before;
  if (left != carrier && RootUnder(items, left) >= 0 &&
      items.dynamics.IsFree(items.LinkOf(ComponentOf(left))))
    items.Wake(RootUnder(items, left));
  const int root = RootUnder(items, carrier);
  if (root < 0) return;

  // The pawn has already gone along with the item's expected move, and the body has not.
  const ComponentId id = ComponentOf(carrier);
  const HandState& hand = state.hands[state.lead_hand];
  const Vec3 shown = hand.hold     ? hand.position
                     : state.vault ? state.body.feet
                                   : state.body.ground.point;
  const Vec3 point = items.MoveOf(id).before * items.scenery.Find(carrier)->pose.ToLocal(shown);
  if (const std::optional<ActorId> floor = hand.hold ? Footing(items, pawn, root) : std::nullopt) {
    // The floor has the weight, and something that topples does not take the player with it.
    const Vec3 drag = VelocityWith(items, carrier, point) - VelocityWith(items, *floor, point);
    if (drag.norm() > kFastestDrag && items.dynamics.IsFree(items.LinkOf(id)) &&
        items.TreeMass(root) < items.tuning.mass)
      ReleaseHolds(pawn);
    return;
  }
  const bool moved = (state.body.feet - pawn.journal.feet_before).squaredNorm() > kSlop * kSlop;
  items.actions.riders.push_back({items.LinkOf(id), point, SlipOf(items, pawn, carrier, point),
                                  items.tuning.mass, pawn.gravity,
                                  moved || (left != carrier && !hand.hold)});
}

}  // namespace playspace
