#include "simulation/agents/drone.h"

#include "simulation/agents/detour.h"
#include "simulation/agents/flight.h"
#include "simulation/input/timeline.h"
#include "simulation/pawn/carry.h"
#include "simulation/pawn/gravity.h"
#include "simulation/pawn/overlap.h"

namespace playspace {
namespace {

constexpr double kDroneQueryMargin = 2.5;
constexpr double kLeadSmoothing = 0.2;
constexpr double kSteepestBank = Radians(45);

Drone DroneAt(Agents& agents, std::size_t index) {
  DroneState& state = agents.state.drones[index];
  const Pawn* player = state.follows ? agents.items.PawnOf(state.player) : nullptr;
  return {agents, agents.config.drones[index], state, agents.near_drones[index], player};
}

void Announce(const Drone& drone, EventType type) {
  Event& event = drone.agents.items.events.Add(type, drone.state.player);
  event.actor = drone.spec.name;
  event.tag = drone.spec.tag;
  event.position = ToPublic(drone.state.position);
}

void Become(Drone& drone, DroneMode mode) {
  if (mode == drone.state.mode) return;
  drone.agents.transitions.Change(kDroneTransitions, drone.spec.name, drone.state.mode, mode);
  if (mode == DroneMode::kDetouring) return;
  drone.state.detour.nodes.clear();
  drone.state.detour.route.clear();
}

void PutAt(Drone& drone, const Vec3& position) {
  drone.state.position = position;
  drone.state.carrier = drone.agents.items.level.ActorAround(position);
  drone.state.velocity.setZero();
  Become(drone, DroneMode::kIdle);
}

// A drone changes to the frame of the ground beneath it when its player is in that frame too. So it
// boards a train with them, and is not dragged off by a cart that only passes under it.
void FollowPlayersFrame(Drone& drone) {
  DroneState& state = drone.state;
  const Items& items = drone.agents.items;
  const Pose& players_move = drone.player->journal.carry;
  if (CarrierOf(drone.player->state, items.surroundings) == ActorId{} ||
      items.scenery.MovedBy(state.carrier, players_move))
    return;
  const ActorId ground = items.level.ActorAround(state.position);
  if (!items.scenery.MovedBy(ground, players_move)) return;
  const Vec3 frame_velocity = items.scenery.MoveTo(ground, state.position) / drone.dt;
  state.carrier = ground;
  state.velocity += state.frame_velocity - frame_velocity;
  state.lead += drone.Horizontal(state.frame_velocity - frame_velocity);
  state.frame_velocity = frame_velocity;
}

// Takes the drone, and all the places that it remembers, along with its frame.
void Carry(Drone& drone) {
  DroneState& state = drone.state;
  const Scenery& scenery = drone.agents.items.scenery;
  const Vec3 move = scenery.Carried(state.carrier, state.position) - state.position;
  state.frame_velocity = move.norm() > kMaxCarryDistance ? Vec3() : Vec3(move / drone.dt);
  if (IsZero(state.frame_velocity)) return;
  state.position +=
      drone.nearby.Slide(drone.BodyAt(state.position), move, {.changed_actors = true}).moved;
  const auto carry = [&](Vec3& point) { point = scenery.Carried(state.carrier, point); };
  carry(state.detour.obstacle);
  for (Vec3& crumb : state.trail) carry(crumb);
  for (Vec3& waypoint : state.detour.route) carry(waypoint);
  for (SearchNode& node : state.detour.nodes) carry(node.position);
}

// Pushes the drone out of scenery. If there is no way out, teleports it to its player.
void Depenetrate(Drone& drone) {
  DroneState& state = drone.state;
  const Collider collider{drone.agents.items.tuning, drone.nearby, state.up};
  std::optional<Vec3> push = PushOut(collider, drone.BodyAt(state.position));
  if (!push && drone.player != nullptr) {
    const Vec3 refuge = drone.player->capsule().high;
    push = PushOut(collider, drone.BodyAt(refuge));
    if (push) Announce(drone, EventType::kDroneReturned);
    if (push) PutAt(drone, refuge);
  }
  state.wedged = !push;
  state.position += push.value_or(Vec3::Zero());
}

void Decide(Drone& drone) {
  const DroneMode& mode = drone.state.mode;
  if (drone.player == nullptr) return Become(drone, DroneMode::kIdle);
  RecordTrail(drone);
  if (mode == DroneMode::kIdle) Become(drone, DroneMode::kFollowing);
  if (mode != DroneMode::kFollowing && WayIsOpen(drone))
    return Become(drone, DroneMode::kFollowing);
  if (mode == DroneMode::kDetouring && !FollowRoute(drone)) Become(drone, DroneMode::kFollowing);
  if (mode == DroneMode::kFollowing) {
    const std::optional<Vec3> obstacle = ObstacleAhead(drone);
    if (!obstacle) return;
    Become(drone, DroneMode::kBlocked);
    BeginSearch(drone, *obstacle);
    Announce(drone, EventType::kDroneBlocked);
  }
  if (mode != DroneMode::kBlocked) return;
  const SearchOutcome outcome = ContinueSearch(drone);
  if (outcome == SearchOutcome::kFound) Become(drone, DroneMode::kDetouring);
  if (outcome == SearchOutcome::kNoWay) Announce(drone, EventType::kDroneLost);
}

}  // namespace

std::int64_t Drone::Ticks(double seconds) const { return TicksIn(seconds, agents.tick_rate); }

void StepDrone(Agents& agents, std::size_t index) {
  Drone drone = DroneAt(agents, index);
  DroneState& state = drone.state;
  const Items& items = agents.items;
  drone.nearby.BeginTick(drone.BodyAt(state.position, kDroneQueryMargin).bounds(),
                         items.tuning.layers);
  // One that a command has just put somewhere is already where its frame has got to.
  if (!std::exchange(state.placed, false)) Carry(drone);
  if (drone.player != nullptr) FollowPlayersFrame(drone);
  state.up = UnitOr(-GravityAt(items.surroundings, items.world_gravity, state.position), state.up);
  Depenetrate(drone);
  if (state.wedged) return;

  const Vec3 velocity =
      drone.player != nullptr
          ? drone.Horizontal(drone.player->state.body_motion.linear - state.frame_velocity)
          : Vec3::Zero();
  const Vec3 change = velocity - state.lead;
  state.lead += change * (change.norm() > 1e-6 ? 1 - Exp(-drone.dt / kLeadSmoothing) : 1);
  Decide(drone);
  Fly(drone);
  AvoidHeads(drone);
  Face(drone);
}

void PlaceDrone(Agents& agents, std::size_t index, const Vec3& position) {
  Drone drone = DroneAt(agents, index);
  PutAt(drone, position);
  drone.state.placed = true;
}

DroneView ViewOf(const DroneSpec& spec, const DroneState& state) {
  const double speed = std::min(1.0, Flatten(state.velocity, state.up).norm() / spec.top_speed);
  const double bank = std::clamp(spec.bank * state.yaw_rate, -kSteepestBank, kSteepestBank);
  const Quat tilt = RotationBetween(Vec3::UnitY(), state.up);
  const Quat rotation = tilt * Yaw(Heading(tilt.conjugate() * state.facing)) *
                        RotationAbout(Vec3::UnitX(), -Radians(spec.pitch) * speed) *
                        RotationAbout(Vec3::UnitZ(), bank);
  return {state.mode, ToPublic(Pose{state.position, rotation}),
          ToPublic(state.frame_velocity + state.velocity), state.player};
}

}  // namespace playspace
