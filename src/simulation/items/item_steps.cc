// The items' steps in a tick. world/tick.cc runs other systems between them.
#include "simulation/items/attachment.h"
#include "simulation/items/carrying.h"
#include "simulation/items/coordinator.h"
#include "simulation/items/hand_inputs.h"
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
    items.WakeAround(item);
    items[item].motion = {
        (items.CentreOf(item) - centre) / items.tuning.dt,
        RotationVector(items[item].pose.rotation * before.rotation.conjugate()) / items.tuning.dt};
  }
}

}  // namespace

void Items::BeginTick() {
  previous_poses.BeginTick();
  solids.Reset();
}

void Items::LookAhead() {
  // Whatever a command has put somewhere takes no pawn along.
  solids.Reset();
  MoveMountedItems(*this);
  solids.LookAhead();
}

void Items::ReadHands() {
  DropForAbsentPlayers(*this);
  ReadHandInputs(*this);
  AnswerRequests(*this);
  WeighLoads(*this);
}

void Items::FollowHands() {
  CarryItems(*this);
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

void Items::HoldHands() { KeepHandsOnItems(*this); }

void Items::EndTick() {
  moved.clear();
  RememberHands(*this);
}

}  // namespace playspace
