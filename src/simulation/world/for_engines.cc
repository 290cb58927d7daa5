// The calls of a World that only an engine needs. None of them changes the state.
#include "core/platform.h"
#include "core/try.h"
#include "playspace/world.h"
#include "world/display.h"
#include "world/probe.h"

namespace playspace {

std::optional<PlayerView> World::PlayerAt(int player, std::int64_t display_ns) const {
  const PlayerState* found = simulation_->FindPlayer(player);
  if (found == nullptr) return std::nullopt;
  const DefaultFloatEnvironment environment;
  return Display(*simulation_, display_ns).PlayerAt(*found);
}

std::optional<ItemView> World::ItemAt(std::string_view name, std::int64_t display_ns) const {
  const int item = simulation_->items().Find(name);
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
  return CastProbe(probe, simulation_->items());
}

void World::MeasureCosts(Clock clock) { simulation_->costs() = CostMeter(std::move(clock)); }
std::vector<SystemCost> World::Costs() const { return simulation_->costs().Costs(); }

}  // namespace playspace
