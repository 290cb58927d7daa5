// The companion drone. drone.cc decides what it does, flight.cc moves it, and detour.cc finds its
// way round things.
#pragma once

#include "simulation/agents/agents.h"

namespace playspace {

inline constexpr auto kDroneTransitions = std::to_array<Transition<DroneMode>>({
    {DroneMode::kIdle, DroneMode::kFollowing, "following is on, and its player is there"},
    {DroneMode::kFollowing, DroneMode::kBlocked, "something is in the way"},
    {DroneMode::kFollowing, DroneMode::kIdle, "stopped"},
    {DroneMode::kBlocked, DroneMode::kDetouring, "finds a way round"},
    {DroneMode::kBlocked, DroneMode::kFollowing, "the way opens"},
    {DroneMode::kBlocked, DroneMode::kIdle, "stopped"},
    {DroneMode::kDetouring, DroneMode::kFollowing, "is round, or gets no farther"},
    {DroneMode::kDetouring, DroneMode::kIdle, "stopped"},
});

// The gap that a drone tries to keep from scenery, in metres.
inline constexpr double kDroneClearance = 0.1;

// A drone during a tick.
struct Drone {
  Capsule BodyAt(const Vec3& centre, double margin = 0) const {
    return Capsule::Sphere(centre, spec.radius + margin);
  }
  bool CanFly(const Vec3& from, const Vec3& to, double margin) const {
    return !nearby.Sweep(BodyAt(from, margin), to - from);
  }
  Vec3 Horizontal(const Vec3& v) const { return Flatten(v, state.up); }
  std::int64_t Ticks(double seconds) const;

  const Agents& agents;
  const DroneSpec& spec;
  DroneState& state;
  Nearby& nearby;
  const Pawn* player;  // Null when it follows nobody.
  double dt = agents.items.tuning.dt;
};

void StepDrone(Agents& agents, std::size_t index);
// Teleports a drone. It is left idle, at rest and with no route.
void PlaceDrone(Agents& agents, std::size_t index, const Vec3& position);
DroneView ViewOf(const DroneSpec& spec, const DroneState& state);

}  // namespace playspace
