// The calls of a World that only an engine needs. None of them changes the state.
#include "playspace/world.h"
#include "simulation/base/try.h"
#include "simulation/math/float_environment.h"
#include "simulation/world/display.h"
#include "simulation/world/probe.h"

namespace playspace {

std::optional<PlayerView> World::PlayerAt(int player, std::int64_t display_ns) const {
  const PlayerState* found = simulation_->pawns().FindPlayer(player);
  if (found == nullptr) return std::nullopt;
  const DefaultFloatEnvironment environment;
  return Display(*simulation_, display_ns).PlayerAt(*found);
}

std::optional<ItemView> World::ItemAt(std::string_view name, std::int64_t display_ns) const {
  const int item = simulation_->system<playspace::Items>().Find(name);
  if (item < 0) return std::nullopt;
  const DefaultFloatEnvironment environment;
  return Display(*simulation_, display_ns).ItemAt(item);
}

std::optional<Transform> World::ActorPoseAt(std::string_view name, std::int64_t display_ns) const {
  const std::optional<ActorId> actor = simulation_->level().FindId(name);
  if (!actor) return std::nullopt;
  const DefaultFloatEnvironment environment;
  return ToPublic(Display(*simulation_, display_ns).ActorAt(*actor));
}

Result<std::optional<ProbeHit>> World::Cast(const Probe& probe) const {
  const DefaultFloatEnvironment environment;
  PS_TRY(CheckProbe(probe));
  return CastProbe(probe, simulation_->system<playspace::Items>());
}

void World::MeasureCosts(Clock clock) { simulation_->MeasureCosts(std::move(clock)); }
std::vector<SystemCost> World::Costs() const { return simulation_->costs().Costs(); }

}  // namespace playspace
