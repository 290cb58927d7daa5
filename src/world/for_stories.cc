// What a host can ask a world about its sentries, drones and story.
#include "agents/drone.h"
#include "agents/sentry.h"
#include "core/platform.h"
#include "story/actions.h"
#include "story/day.h"
#include "story/narrative.h"
#include "story/rope.h"
#include "world/internals.h"

namespace playspace {

std::optional<SentryView> World::Sentry(std::string_view name) const {
  const int index = IndexNamed(simulation_->config().agents.sentries, name);
  if (index < 0) return std::nullopt;
  const DefaultFloatEnvironment environment;
  return SentryViewOf(simulation_->agents(), index);
}

std::optional<DroneView> World::Drone(std::string_view name) const {
  const Agents& agents = simulation_->agents();
  const int index = IndexNamed(agents.config.drones, name);
  if (index < 0) return std::nullopt;
  const DefaultFloatEnvironment environment;
  return ViewOf(agents.config.drones[index], agents.state.drones[index]);
}

std::optional<LineView> World::Line() const {
  const DefaultFloatEnvironment environment;
  return LineViewOf(simulation_->story());
}

RopeView World::Rope(int player) const {
  const DefaultFloatEnvironment environment;
  return RopeViewOf(simulation_->story(), player);
}

std::optional<ActionsView> World::Actions(int player) const {
  const DefaultFloatEnvironment environment;
  return ActionsViewOf(simulation_->story(), player);
}

std::optional<DayView> World::Day() const {
  if (!simulation_->config().story.day) return std::nullopt;
  const DefaultFloatEnvironment environment;
  return DayViewOf(simulation_->story());
}

}  // namespace playspace
