#include "simulation/agents/agents.h"

#include <fmt/format.h>

#include "simulation/agents/drone.h"
#include "simulation/agents/sentry.h"
#include "simulation/reflect/number_check.h"
#include "simulation/system/command_checks.h"

namespace playspace {
namespace {

constexpr int kCircleLines = 24;
constexpr double kDeepestDroneOverlap = 0.005;

void DrawSentry(const std::string& name, const SentryView& view, DebugDraw& draw) {
  const Color color = palette::kSentries.at(static_cast<std::size_t>(view.mode));
  const Pose base = ToPose(view.base);
  const Pose eye = ToPose(view.eye);
  draw.Box(name + "/eye", color, eye, {0.2, 0.2, 0.35});
  draw.Line(name + "/post", color, base.position, eye.position);
  draw.Line(name + "/arm", color, eye.position, ToVec3(view.gaze));
  draw.Sphere(name + "/sight", WithAlpha(color, 0x40), {ToVec3(view.gaze)}, view.sight_radius);
  const auto on_circle = [&](int i) {
    return base * (Yaw(2 * kPi * i / kCircleLines) * Vec3(view.sweep_radius, 0.01, 0));
  };
  for (int i = 0; i < kCircleLines; ++i)
    draw.Line(name + "/sweep", palette::kSentries[0], on_circle(i), on_circle(i + 1));
}

void DrawDrone(const DroneSpec& spec, const DroneState& drone, DebugDraw& draw) {
  const Pose pose = ToPose(ViewOf(spec, drone).pose);
  draw.Sphere(spec.name, WithAlpha(palette::kDrone, 0x80), pose, spec.radius);
  draw.Box(spec.name + "/wings", palette::kDrone, pose, Vec3(2.6, 0.2, 1) * spec.radius);
  draw.Line(spec.name + "/facing", palette::kDrone, pose.position,
            pose * Vec3(0, 0, -3 * spec.radius));
  Vec3 from = drone.position;
  for (auto point = drone.detour.route.rbegin(); point != drone.detour.route.rend(); ++point) {
    draw.Line(spec.name + "/route", palette::kDrone, std::exchange(from, *point), *point);
  }
}

}  // namespace

void Agents::Begin() {
  state.sentries.resize(config.sentries.size());
  for (const DroneSpec& spec : config.drones) {
    state.drones.push_back({.player = spec.player,
                            .follows = spec.follows,
                            .position = ToVec3(spec.position),
                            .carrier = items.level.ActorAround(ToVec3(spec.position))});
  }
  near_sentries.assign(config.sentries.size(), Nearby(items.scenery, {Viewer::Kind::kSentry}));
  near_drones.assign(config.drones.size(), Nearby(items.scenery, {Viewer::Kind::kDrone}));
}

void Agents::Restore() {
  for (Nearby& nearby : near_sentries) nearby.Reset(0);
  for (Nearby& nearby : near_drones) nearby.Reset(0);
}

void Agents::Step() {
  for (std::size_t i = 0; i < state.drones.size(); ++i) StepDrone(*this, i);
  for (std::size_t i = 0; i < state.sentries.size(); ++i) StepSentry(*this, i);
}

Status Agents::Check(const AimSentry& command) const {
  PS_TRY(CheckKnown("sentry", command.name, config.sentries));
  return CheckRange("the heading", command.heading_degrees, -360, 360);
}

Status Agents::Check(const FollowPlayer& command) const {
  return CheckKnown("drone", command.drone, config.drones);
}

Status Agents::Check(const MoveDrone& command) const {
  PS_TRY(CheckKnown("drone", command.name, config.drones));
  return CheckVector("the position", command.position, kMaxCoordinate);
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

void Agents::CheckInvariants(std::vector<std::string>& broken) {
  if (const auto invalid = FindInvalidNumber("agents", state))
    return broken.push_back("invariant 1, " + *invalid);
  for (std::size_t i = 0; i < state.drones.size(); ++i) {
    const DroneState& drone = state.drones[i];
    const Capsule body = Capsule::Sphere(drone.position, config.drones[i].radius);
    if (tick < 0 || drone.wedged) continue;
    if (near_drones[i].Closest(body, -kDeepestDroneOverlap) ||
        near_drones[i].Enclosing(drone.position)) {
      broken.push_back(
          fmt::format("invariant 2, {}: the drone is in a solid", config.drones[i].name));
    }
  }
}

void Agents::DrawMoving(DebugDraw& draw) const {
  for (std::size_t i = 0; i < state.sentries.size(); ++i) {
    if (SentryExists(*this, i)) DrawSentry(config.sentries[i].name, SentryViewOf(*this, i), draw);
  }
  for (std::size_t i = 0; i < state.drones.size(); ++i)
    DrawDrone(config.drones[i], state.drones[i], draw);
}

std::optional<SentryView> Agents::QuerySentry(std::string_view name) const {
  const int index = IndexNamed(config.sentries, name);
  if (index < 0 || !SentryExists(*this, index)) return std::nullopt;
  return SentryViewOf(*this, index);
}

std::optional<DroneView> Agents::QueryDrone(std::string_view name) const {
  const int index = IndexNamed(config.drones, name);
  if (index < 0) return std::nullopt;
  return ViewOf(config.drones[index], state.drones[index]);
}

}  // namespace playspace
