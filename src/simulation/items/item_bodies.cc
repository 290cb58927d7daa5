// Items as rigid bodies. An item's body has the item's index, a fixed item is kinematic, a carried
// one is driven, and a collision group is a player.
#include <fmt/format.h>

#include "simulation/items/travel.h"
#include "simulation/pawn/gravity.h"
#include "simulation/reflect/number_check.h"

namespace playspace {
namespace {

// The masses with which a pawn pushes items, in kg.
constexpr double kHandMass = 3;
constexpr double kBodyMass = 70;
// A smaller change of a floating pawn's speed raises no event.
constexpr double kLeastKnock = 0.01;

// Lists each pawn's body and hands. For a body it also notes the pawn, which may be knocked.
void ListPushers(Items& items) {
  items.pushers.clear();
  items.pushing_bodies.clear();
  for (Pawn& pawn : items.pawns) {
    if (pawn.player == nullptr || pawn.state.mode == Mode::kWaiting) continue;
    const int group = pawn.state.player;
    const bool teleported = pawn.journal.Has(Cause::kPlacement);
    const Vec3 move = teleported ? Vec3() : Vec3(pawn.state.body.feet - pawn.journal.feet_before);
    if (pawn.state.seat < 0) {
      items.pushing_bodies.emplace_back(&pawn, items.pushers.size());
      items.pushers.push_back({pawn.capsule().Moved(-move), move, kBodyMass, group});
    }
    for (const Side side : {kLeft, kRight}) {
      const HandState& hand = pawn.state.hands[side];
      if (!hand.tracked.seen) continue;
      const Vec3 from = HandTravelled(items, pawn, side)
                            ? items.MemoryOf({pawn.player->id, side}).position
                            : hand.position;
      items.pushers.push_back(
          {Capsule::Sphere(from, pawn.tuning.hand_radius), hand.position - from, kHandMass, group});
    }
  }
}

void KnockFloatingPawns(Items& items) {
  for (const auto& [pawn, pusher] : items.pushing_bodies) {
    const std::optional<Vec3>& knock = items.pushers[pusher].recoil;
    if (!knock || pawn->state.mode != Mode::kFloating) continue;
    pawn->state.velocity += *knock;
    if (knock->norm() > kLeastKnock) pawn->Raise(EventType::kKnocked).value = knock->norm();
  }
}

}  // namespace

BodyState Items::BodyOf(int item) {
  Item& own = state.items[item];
  return {own.pose,           own.motion,           own.still_time,
          own.passes_through, own.grab.has_value(), own.grab ? own.grab->hand.player : -1};
}

PartMove Items::MoveOf(int item, std::size_t part) const {
  const Part& spec = KindOf(item).parts[part];
  const Pose now = PoseOf({item, spec.component});
  const Pose* before = PoseBefore({item, spec.component});
  return {before != nullptr ? *before : now, now, spec.pose};
}

Vec3 Items::GravityAt(const Vec3& point) const {
  return playspace::GravityAt(surroundings, world_gravity, point);
}

bool Items::KeepsAwake(int item) const { return IsBusy(*this, item); }

void Items::StepBodies() {
  dynamics.BeginStep(tuning.dt);
  // Grows a moved fixed item's bounds, so that the broad phase also finds it where it was.
  for (const auto& [id, before] : poses_before) {
    const Pose now = PoseOf(id);
    const double travelled =
        (now.position - before.position).norm() +
        2 * (now.rotation.conjugate() * before.rotation).vec().norm() * KindOf(id.item).body.extent;
    dynamics.broad_phase.Set(id.item, BoundsOf(id.item).Grown(travelled));
  }
  ListPushers(*this);
  dynamics.Step(pushers);
  for (const auto& [id, before] : poses_before) Refit(id.item);
  poses_before.clear();
  KnockFloatingPawns(*this);
}

void Items::CheckInvariants(std::vector<std::string>& broken) {
  for (const ActiveBody& body : dynamics.active()) {
    if (body.root >= std::ssize(state.items)) continue;
    const Item& item = state.items[body.root];
    if (const std::optional<std::string> invalid = FindInvalidNumber("item", item)) {
      broken.push_back(fmt::format("invariant 1, {}: {}", item.name, *invalid));
    } else if (dynamics.Tunnelled(body)) {
      broken.push_back(fmt::format("invariant 2, {}: the item crossed a surface", item.name));
    }
  }
}

}  // namespace playspace
