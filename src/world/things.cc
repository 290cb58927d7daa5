// Items, stacks and the router in a world: their place in a tick, and what ties them to the level.
#include "items/attachment.h"
#include "items/carrying.h"
#include "items/hand_inputs.h"
#include "items/item_commands.h"
#include "items/travel.h"
#include "router/buttons.h"
#include "stacking/stack_step.h"
#include "world/simulation.h"

namespace playspace {

bool Simulation::HasThings() const {
  return !config_->items.kinds.empty() || !config_->router.buttons.empty();
}

void Simulation::UseItems() {
  if (!HasThings()) return;
  DropForAbsentPlayers(items_);
  ReadHandInputs(items_);
  AnswerRequests(items_);
  costs_.Charge(System::kItems);
  LoosenStacks(stacks_);
  costs_.Charge(System::kStacking);
}

void Simulation::MoveItems() {
  if (!HasThings()) return;
  MoveMountedItems(items_);
  CarryItems(items_);
  ThrowItems(items_);
  costs_.Charge(System::kItems);
  SnapReleased(stacks_);
  costs_.Charge(System::kStacking);
  items_.let_go.clear();
  MoveComponents(items_, true);
  costs_.Charge(System::kItems);
  bodies_.Step();
  costs_.Charge(System::kBodies);
  MoveComponents(items_, false);
  OfferPoints(items_);
  RecoverLostItems(items_);
  AnswerRequests(items_);
  ThrowItems(items_);
  items_.let_go.clear();
  costs_.Charge(System::kItems);
  SettleStacks(stacks_);
  costs_.Charge(System::kStacking);
  items_.moved.clear();
  buttons_.Press(items_);
  costs_.Charge(System::kRouter);
  RememberHands(items_);
  costs_.Charge(System::kItems);
}

void Simulation::BeginThings() {
  for (const BuiltIn& built_in : config_->built_ins) {
    Function& function = state_.router.functions[built_in.function];
    if (built_in.opens && function.status.on)
      function.progress = config_->movers[built_in.mover].path.keys.back().time;
  }
  FollowBuiltIns();
  PlaceSceneItems(items_);
  BeginStacks(stacks_);
}

void Simulation::RunDrivenMovers() {
  for (const BuiltIn& built_in : config_->built_ins) {
    if (built_in.mover < 0) continue;
    Function& function = state_.router.functions[built_in.function];
    const Mover& mover = config_->movers[built_in.mover];
    if (built_in.opens) {
      const double goal = function.status.on ? mover.path.keys.back().time : 0;
      // The margin keeps rounding from adding a tick.
      function.progress = MoveToward(function.progress, goal, tuning_.dt * (1 + 1e-9));
      router_.SetStatusOf(function, function.status, function.progress != goal);
    } else if (function.status.on) {
      function.progress += tuning_.dt;
    }
    level_.Seek(mover, function.progress);
  }
}

void Simulation::SwitchZones() {
  for (const BuiltIn& built_in : config_->built_ins) {
    if (built_in.zone < 0) continue;
    GravityZone& zone = surroundings_.zones[built_in.zone];
    const bool on = state_.router.functions[built_in.function].status.on;
    if (std::exchange(zone.on, on) == on) continue;
    const Vec3& centre = zone.region.pose.position;
    items_.WakeWithin(
        Bounds{centre, centre}.Grown(zone.region.radius + zone.region.half_size.norm()));
  }
}

void Simulation::FollowBuiltIns() {
  for (const BuiltIn& built_in : config_->built_ins) {
    const Function& function = state_.router.functions[built_in.function];
    if (built_in.mover >= 0) level_.Seek(config_->movers[built_in.mover], function.progress);
    if (built_in.zone >= 0) surroundings_.zones[built_in.zone].on = function.status.on;
  }
}

Status Simulation::SeekDriven(const SeekMovers& command) {
  for (const BuiltIn& built_in : config_->built_ins) {
    if (built_in.mover < 0 ||
        config_->actors[config_->movers[built_in.mover].actor.slot].name != command.actor)
      continue;
    const Mover& mover = config_->movers[built_in.mover];
    double& progress = state_.router.functions[built_in.function].progress;
    progress =
        built_in.opens ? std::min(command.seconds, mover.path.keys.back().time) : command.seconds;
    level_.Seek(mover, progress);
    return {};
  }
  return Error{"no function drives a mover " + Quoted(command.actor)};
}

}  // namespace playspace
