// The items' steps in a tick. world/tick.cc runs other systems between them.
#include "simulation/items/attachment.h"
#include "simulation/items/carrying.h"
#include "simulation/items/coordinator.h"
#include "simulation/items/hand_inputs.h"
#include "simulation/items/pulling.h"
#include "simulation/items/stowing.h"
#include "simulation/items/travel.h"
#include "simulation/items/weight.h"

namespace playspace {
namespace {

// Moves the fixed items whose actors have moved.
void MoveMountedItems(Items& items) {
  for (const auto& [item, id] : items.config.mounts) {
    const Actor* actor = items.scenery.Find(id);
    if (actor == nullptr || items[item].name.empty()) continue;
    items[item].motion = {};
    if (!items.scenery.Changed(id)) continue;
    items.NotePoses(item);
    const ItemSpec& spec = items.config.items[item];
    const Pose before = items[item].pose;
    const Vec3 centre = items.CentreOf(item);
    items.SetPose(item, actor->pose * PoseFrom(spec.position, spec.rotation));
    items[item].motion = {
        (items.CentreOf(item) - centre) / items.tuning.dt,
        RotationVector(items[item].pose.rotation * before.rotation.conjugate()) / items.tuning.dt};
    const FrameMove move{before, items[item].pose};
    items.scratch_tree.clear();
    items.AppendTree(item, items.scratch_tree);
    for (const int member : items.scratch_tree) {
      const Bounds swept =
          items.BoundsOf(member).Swept(ClampLength(centre - items.CentreOf(item), kLongestCarry));
      items.dynamics.WakeWithin(swept, move, items.tuning.dt);
    }
  }
}

// Gives the scene's items the velocity of the movers that they start on. One that has no `actor`
// and is already moving has been given its velocity in the world's frame.
void StartWithMovers(Items& items) {
  for (int item = 0; item < std::ssize(items.starts); ++item) {
    Item& own = items[item];
    if (own.name.empty() || own.mount || own.stow || items.KindOf(item).spec.fixed) continue;
    const Vec3 centre = items.CentreOf(item);
    const Vec3 velocity = items.level.StartingVelocity(items.starts[item].actor, centre);
    const double fallen = items.GravityAt(centre).norm() * items.tuning.dt;
    const bool was_at_rest = own.grab || own.motion.linear.norm() <= fallen + kSlop;
    const bool was_put =
        std::find(items.placed.begin(), items.placed.end(), item) != items.placed.end();
    if (IsZero(velocity) || was_put || (items.config.items[item].actor.empty() && !was_at_rest))
      continue;
    own.motion.linear += velocity;
    if (own.grab) {
      own.grab->rig_motion.linear += velocity;
      own.grab->goal_motion.linear += velocity;
    }
    if (!items.IsAwake(item)) items.dynamics.Board(item, items.starts[item].actor);
  }
}

// Whatever sleeps where a gravity zone comes or goes has to feel it.
void WakeInMovedZones(Items& items) {
  for (const GravityZone& zone : items.surroundings.zones) {
    if (!zone.changed) continue;
    const Bounds swept = zone.region.bounds().Swept(-zone.move);
    if (const Pose* before = items.scenery.PoseBeforeMove(zone.actor)) {
      items.dynamics.WakeWithin(swept, {*before, items.scenery.Find(zone.actor)->pose},
                                items.tuning.dt);
    } else {
      items.WakeWithin(swept);
    }
  }
}

}  // namespace

void Items::BeginTick() {
  before_step = true;
  previous_poses.BeginTick();
  solids.Reset();
}

void Items::LookAhead() {
  // Whatever a command has put somewhere takes no pawn along.
  solids.Reset();
  if (level.IsStarting()) StartWithMovers(*this);
  MoveMountedItems(*this);
  WakeInMovedZones(*this);
  solids.LookAhead();
}

void Items::ReadHands() {
  DropForAbsentPlayers(*this);
  ReadHandInputs(*this);
  AnswerRequests(*this);
  WeighLoads(*this);
}

void Items::FollowHands() {
  FlyPulledItems(*this);
  CarryItems(*this);
  StowReleased(*this);
  ThrowItems(*this);
}

void Items::PreStep() {
  let_go.clear();
  MoveComponents(*this, true);
}

void Items::PostStep() {
  FeelWeight(*this);
  actions.Clear();
  MoveComponents(*this, false);
  RequestAutoAttach(*this);
  RecoverLost();
  AnswerRequests(*this);
  ThrowItems(*this);
  let_go.clear();
}

void Items::HoldHands() {
  KeepHandsOnItems(*this);
  FollowStowPoints(*this);
}

void Items::EndTick() {
  moved.clear();
  came_to_rest.clear();
  RememberHands(*this);
}

}  // namespace playspace
