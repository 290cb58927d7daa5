#include "simulation/agents/agents.h"
#include "simulation/agents/detour.h"

namespace playspace {
namespace {

void CheckDroneState(const DroneState& drone, StateCheck& check) {
  const Detour& detour = drone.detour;
  check.Enum("mode", drone.mode, DroneMode::kDetouring);
  check.Index("player", drone.player, kMaxPlayers);
  check.That(std::fabs(drone.up.squaredNorm() - 1) < 1e-6, "up", "is not of length 1");
  check.Count("trail", drone.trail.size(), 0, kMostCrumbs);
  check.Index("detour.attempt", detour.attempt, kSearchSteps.size());
  check.Count("detour.route", detour.route.size(), drone.mode == DroneMode::kDetouring ? 1 : 0,
              kMaxSearchNodes + kMostCrumbs);
  check.Count("detour.footholds", detour.nodes.size(), 0, kMaxSearchNodes);
  // A node's parent comes before it.
  for (std::size_t i = 0; i < detour.nodes.size(); ++i)
    check.IndexOrNone("detour.footholds.parent", detour.nodes[i].parent, i);
}

}  // namespace

void Agents::CheckState(StateCheck& check) {
  check.At("");
  check.Count("sentries", state.sentries.size(), config.sentries.size(), config.sentries.size());
  check.Count("drones", state.drones.size(), config.drones.size(), config.drones.size());
  for (std::size_t i = 0; i < state.sentries.size(); ++i) {
    const SentryState& sentry = state.sentries[i];
    check.At("sentries", i);
    check.Enum("mode", sentry.mode, SentryMode::kAttacking);
    check.That(sentry.target.has_value() == (sentry.mode != SentryMode::kSearching), "quarry",
               "does not fit the mode");
    if (sentry.target) check.Enum("quarry.kind", sentry.target->kind, SentryTarget::Kind::kActor);
  }
  for (std::size_t i = 0; i < state.drones.size(); ++i) {
    check.At("drones", i);
    CheckDroneState(state.drones[i], check);
  }
}

}  // namespace playspace
