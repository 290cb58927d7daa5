// The functions that drive movers and switch gravity zones.
#include "simulation/router/router.h"

namespace playspace {

RouterConfig Router::Build(const Spec& spec, const LevelSpec& level_spec, LevelConfig& level) {
  RouterConfig router{spec.targets, spec.buttons};
  for (const ButtonSpec& button : router.buttons) {
    router.button_actors.push_back(level.ActorNamed(button.actor));
    router.button_poses.push_back(PoseFrom(button.position, button.rotation));
    router.button_faces.push_back(Convex::Cylinder(button.radius, button.travel));
  }
  int index = 0;
  for (const TargetSpec& target : router.targets) {
    for (const FunctionSpec& function : target.functions) {
      BuiltIn built_in{.function = index++, .opens = !function.opens.empty()};
      if (!function.switches.empty())
        built_in.zone = IndexNamed(level_spec.gravity_zones, function.switches);
      const ActorId actor = level.ActorNamed(function.runs + function.opens);
      for (int mover = 0; mover < std::ssize(level.movers); ++mover) {
        if (level.movers[mover].actor != actor) continue;
        built_in.mover = mover;
        level.movers[mover].driven = true;
        if (built_in.opens) level.movers[mover].path.repeat = MoverPath::Repeat::kOnce;
      }
      if (built_in.mover >= 0 || built_in.zone >= 0) router.built_ins.push_back(built_in);
    }
  }
  return router;
}

const std::string& Router::DrivenActor(const BuiltIn& built_in) const {
  const LevelConfig& level = level_.config();
  return level.actors[level.movers[built_in.mover].actor.slot].name;
}

void Router::BeginTick() {
  switched_on_.clear();
  const double dt = pawns_.tuning().dt;
  for (const BuiltIn& built_in : config_.built_ins) {
    if (built_in.mover < 0) continue;
    Function& function = state_.functions[built_in.function];
    const Mover& mover = level_.config().movers[built_in.mover];
    if (built_in.opens) {
      const double goal = function.status.on ? mover.path.keys.back().time : 0;
      // The margin keeps rounding from adding a tick.
      function.progress = MoveToward(function.progress, goal, dt * (1 + 1e-9));
      SetStatusOf(function, function.status, function.progress != goal);
    } else if (function.status.on) {
      function.progress += dt;
    }
    level_.Advance(mover, function.progress);
  }
}

void Router::SwitchZones() {
  for (const BuiltIn& built_in : config_.built_ins) {
    if (built_in.zone < 0) continue;
    const bool on = state_.functions[built_in.function].status.on;
    if (!level_.SwitchZone(built_in.zone, on)) continue;
    items_.WakeWithin(level_.surroundings().zones[built_in.zone].region.bounds());
  }
}

void Router::FollowBuiltIns() {
  for (const BuiltIn& built_in : config_.built_ins) {
    const Function& function = state_.functions[built_in.function];
    if (built_in.mover >= 0) level_.Seek(level_.config().movers[built_in.mover], function.progress);
    if (built_in.zone >= 0) level_.SwitchZone(built_in.zone, function.status.on);
  }
}

// A SeekMovers that names no actor is handled by the level.
Status Router::Apply(const SeekMovers& command) {
  if (command.actor.empty()) return {};
  for (const BuiltIn& built_in : config_.built_ins) {
    if (built_in.mover < 0 || DrivenActor(built_in) != command.actor) continue;
    const Mover& mover = level_.config().movers[built_in.mover];
    double& progress = state_.functions[built_in.function].progress;
    progress =
        built_in.opens ? std::min(command.seconds, mover.path.keys.back().time) : command.seconds;
    level_.Seek(mover, progress);
    return {};
  }
  return Error{"no function drives a mover " + Quoted(command.actor)};
}

}  // namespace playspace
