#include "agents/agents.h"

#include "agents/drone.h"
#include "agents/sentry.h"
#include "core/number_check.h"

namespace playspace {
namespace {

constexpr std::array<Color, 3> kSentryColors = {0x59c2ffff, 0xffc933ff, 0xff4040ff};
constexpr Color kDroneColor = 0xc792ffff;
constexpr int kCircleLines = 24;
constexpr double kDeepestDroneOverlap = 0.005;

void DrawSentry(const std::string& name, const SentryView& view, Sketch& sketch) {
  const Color color = kSentryColors.at(static_cast<std::size_t>(view.mode));
  const Pose base = ToPose(view.base);
  const Pose eye = ToPose(view.eye);
  sketch.Box(name + "/eye", color, eye, {0.2, 0.2, 0.35});
  sketch.Line(name + "/post", color, base.position, eye.position);
  sketch.Line(name + "/arm", color, eye.position, ToVec3(view.gaze));
  sketch.Sphere(name + "/sight", WithAlpha(color, 0x40), {ToVec3(view.gaze)}, view.sight_radius);
  const auto on_circle = [&](int i) {
    return base * (Yaw(2 * kPi * i / kCircleLines) * Vec3(view.sweep_radius, 0.01, 0));
  };
  for (int i = 0; i < kCircleLines; ++i)
    sketch.Line(name + "/sweep", kSentryColors[0], on_circle(i), on_circle(i + 1));
}

void DrawDrone(const DroneSpec& spec, const DroneState& drone, Sketch& sketch) {
  const Pose pose = ToPose(ViewOf(spec, drone).pose);
  sketch.Sphere(spec.name, WithAlpha(kDroneColor, 0x80), pose, spec.radius);
  sketch.Box(spec.name + "/wings", kDroneColor, pose, Vec3(2.6, 0.2, 1) * spec.radius);
  sketch.Line(spec.name + "/facing", kDroneColor, pose.position,
              pose * Vec3(0, 0, -3 * spec.radius));
  Vec3 from = drone.position;
  for (auto point = drone.detour.route.rbegin(); point != drone.detour.route.rend(); ++point) {
    sketch.Line(spec.name + "/route", kDroneColor, std::exchange(from, *point), *point);
  }
}

}  // namespace

void Agents::Begin() {
  state.sentries.resize(config.sentries.size());
  for (const DroneSpec& spec : config.drones) {
    state.drones.push_back(
        {.player = spec.player, .follows = spec.follows, .position = ToVec3(spec.position)});
  }
  near_sentries.assign(config.sentries.size(), Nearby(items.scenery));
  near_drones.assign(config.drones.size(), Nearby(items.scenery));
}

void Agents::ForgetScenery() {
  for (Nearby& nearby : near_sentries) nearby.BeginTick({}, 0);
  for (Nearby& nearby : near_drones) nearby.BeginTick({}, 0);
}

void Agents::Step() {
  for (std::size_t i = 0; i < state.drones.size(); ++i) StepDrone(*this, i);
  for (std::size_t i = 0; i < state.sentries.size(); ++i) StepSentry(*this, i);
}

Status Agents::Apply(const AimSentry& command) {
  ResumeSweep(*this, IndexNamed(config.sentries, command.name), Radians(command.heading_degrees));
  return {};
}

Status Agents::Apply(const FollowPlayer& command) {
  DroneState& drone = state.drones[IndexNamed(config.drones, command.drone)];
  if (drone.player != command.player) drone.trail.clear();
  drone.player = command.player;
  drone.follows = command.follows;
  return {};
}

Status Agents::Apply(const MoveDrone& command) {
  PlaceDrone(*this, IndexNamed(config.drones, command.name), ToVec3(command.position));
  return {};
}

void Agents::AppendCommands(std::vector<Command>& commands) const {
  for (std::size_t i = 0; i < state.sentries.size(); ++i) {
    commands.emplace_back(
        AimSentry{config.sentries[i].name, Degrees(WrapAngle(HeadingOf(*this, i)))});
  }
  for (std::size_t i = 0; i < state.drones.size(); ++i) {
    const DroneState& drone = state.drones[i];
    commands.emplace_back(FollowPlayer{config.drones[i].name, drone.player, drone.follows});
    commands.emplace_back(MoveDrone{config.drones[i].name, ToPublic(drone.position)});
  }
}

void Agents::Check(std::vector<std::string>& broken) {
  if (const auto unsound = UnsoundNumber("agents", state))
    return broken.push_back("invariant 1, " + *unsound);
  for (std::size_t i = 0; i < state.drones.size(); ++i) {
    const DroneState& drone = state.drones[i];
    const Capsule body = Capsule::Sphere(drone.position, config.drones[i].radius);
    if (tick < 0 || drone.wedged) continue;
    if (near_drones[i].Closest(body, -kDeepestDroneOverlap) ||
        near_drones[i].Enclosing(drone.position)) {
      broken.push_back(Concat("invariant 2, ", config.drones[i].name, ": the drone is in a solid"));
    }
  }
}

void Agents::Draw(Sketch& sketch) const {
  for (std::size_t i = 0; i < state.sentries.size(); ++i)
    DrawSentry(config.sentries[i].name, SentryViewOf(*this, i), sketch);
  for (std::size_t i = 0; i < state.drones.size(); ++i)
    DrawDrone(config.drones[i], state.drones[i], sketch);
}

}  // namespace playspace
