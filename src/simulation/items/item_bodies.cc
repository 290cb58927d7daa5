// Items as rigid bodies. An item's body has the item's index, a fixed item is kinematic, a carried
// one is driven, and each component that swings is a link.
#include <fmt/format.h>

#include "simulation/items/impacts.h"
#include "simulation/items/joints.h"
#include "simulation/items/pushers.h"
#include "simulation/items/travel.h"
#include "simulation/pawn/gravity.h"
#include "simulation/reflect/number_check.h"

namespace playspace {

BodyState Items::BodyOf(int item) {
  Item& own = state.items[item];
  return {own.pose,
          own.motion,
          own.still_time,
          own.drift,
          own.contacts,
          own.grab.has_value(),
          own.grab && own.carried_by >= 0};
}

FrameMove Items::MoveOf(ComponentId id) const {
  const Pose now = PoseOf(id);
  const Pose* before = PoseBefore(id);
  return {before != nullptr ? *before : now, now};
}

FrameMove Items::MoveOfPart(int item, std::size_t part) const {
  const Part& spec = KindOf(item).parts[part];
  const auto [before, now] = MoveOf({item, spec.component});
  return {before * spec.pose, now * spec.pose};
}

LinkId Items::MountOf(int item) const {
  const std::optional<Mount>& mount = state.items[item].mount;
  return mount ? LinkOf({mount->item, mount->component}) : LinkId{};
}

// A player's items pass through each other, and through what that player has just let go of.
bool Items::Collides(int item, int other) {
  const std::array roots = {RootOf(item), RootOf(other)};
  if (IsStowed(item) || IsStowed(other)) return false;
  if (state.items[roots[0]].guided_by != state.items[roots[1]].guided_by) return false;
  for (const int side : {0, 1}) {
    const Item& held = state.items[roots[side]];
    const Item& met = state.items[roots[1 - side]];
    if (!held.grab) continue;
    const int player = held.grab->hand.player;
    if (met.grab && met.grab->hand.player == player) return false;
    if (met.passes_through != player) continue;
    near_own_hands.push_back(roots[1 - side]);
    return false;
  }
  return !AreJoinedApart(*this, item, other);
}

ActorId Items::ActorUnder(int root) const {
  return root < std::ssize(starts) ? starts[root].actor : ActorId{};
}

Vec3 Items::GravityAt(const Vec3& point) const {
  return playspace::GravityAt(surroundings, world_gravity, point,
                              before_step ? Moment::kBeforeMove : Moment::kAfterMove);
}

bool Items::KeepsAwake(int item) const {
  const Item& own = state.items[item];
  return own.passes_through >= 0 || own.carried_by >= 0 || own.guided_by >= 0 || own.pull ||
         IsBusy(*this, item);
}

void Items::FellAsleep(int item) {
  moved.push_back(item);
  came_to_rest.push_back(item);
  scratch_tree.clear();
  AppendTree(item, scratch_tree);
  for (const int member : scratch_tree) {
    for (Component& component : state.items[member].components) {
      if (component.swing) component.swing->speed = 0;
    }
  }
}

void Items::StepBodies() {
  for (const int item : placed) {
    if (!state.items[item].name.empty()) dynamics.SleepIfPlacedAtRest(item);
  }
  placed.clear();
  // Grows a moved fixed item's bounds, so that the broad phase also finds it where it was.
  for (const auto& [id, before] : poses_before) {
    const Pose now = PoseOf(id);
    const double travelled =
        (now.position - before.position).norm() +
        2 * (now.rotation.conjugate() * before.rotation).vec().norm() * KindOf(id.item).reach;
    dynamics.broad_phase.Set(id.item, BoundsOf(id.item).Grown(travelled));
  }
  AddPawnActions(*this);
  dynamics.Step(tuning.dt, actions);
  before_step = false;
  for (const auto& [id, before] : poses_before) Refit(id.item);
  poses_before.clear();

  BackOutOfBraces(*this);
  EndPassingThrough(*this);
  ReportImpacts(*this);
  RecoilPawns(*this);
  BreakJoints(*this);
}

void Items::CheckInvariants(std::vector<std::string>& broken) {
  for (const ActiveTree& tree : dynamics.active()) {
    if (tree.root >= std::ssize(state.items)) continue;
    const Item& item = state.items[tree.root];
    if (const std::optional<std::string> invalid = FindInvalidNumber("item", item)) {
      broken.push_back(fmt::format("invariant 1, {}: {}", item.name, *invalid));
    } else if (dynamics.Tunnelled(tree)) {
      broken.push_back(fmt::format("invariant 2, {}: the item crossed a surface", item.name));
    }
  }
}

}  // namespace playspace
