#include "simulation/agents/spec.h"

#include <fmt/format.h>

#include "simulation/agents/agents.h"

namespace playspace {
namespace {

constexpr double kMostLooksInTick = 1000;

// The number of sight tests in a tick that keeps the sight sphere's steps within a quarter of its
// radius.
double LooksInTick(const SentrySpec& sentry, int tick_rate) {
  const double arc = 2 * kPi * sentry.sweep_radius / (sentry.sweep_duration * tick_rate);
  return std::ceil(arc / (sentry.sight_radius / 4));
}

// Equal steps in height cut a sphere into equal areas, and the golden angle never repeats.
std::vector<Vec3> FibonacciLattice(int count) {
  const double golden_angle = kPi * (3 - std::sqrt(5.0));
  std::vector<Vec3> directions;
  for (int i = 0; i < count; ++i) {
    const double y = 1 - (2 * i + 1.0) / count;
    const double ring = std::sqrt(1 - y * y);
    directions.emplace_back(ring * Cos(golden_angle * i), y, ring * Sin(golden_angle * i));
  }
  return directions;
}

}  // namespace

MaybeMistake Agents::CheckScene(const Spec& spec, const LevelSpec& level, const Globals& globals) {
  const auto& [sentries, drones] = spec;
  const std::vector<std::string> actors = NamesOf(level.actors);
  PS_CHECK(CheckNamed(sentries, "", "sentries"));
  PS_CHECK(CheckNamed(drones, "", "drones"));
  for (std::size_t i = 0; i < sentries.size(); ++i) {
    const std::string path = Element("", "sentries", i);
    PS_CHECK(CheckReference(path + ".body", "actor", sentries[i].body, actors));
    PS_CHECK(CheckReference(path + ".actor", "actor", sentries[i].actor, actors));
    if (LooksInTick(sentries[i], globals.tick_rate) <= kMostLooksInTick) continue;
    return Mistake{
        path + ".sweep_duration",
        fmt::format("is too short: the gaze may move at most {} times the sight_radius in a tick",
                    kMostLooksInTick / 4)};
  }
  for (std::size_t i = 0; i < drones.size(); ++i) {
    if (drones[i].height > drones[i].radius) continue;
    return Mistake{Element("", "drones", i) + ".height", "must be more than the radius"};
  }
  return std::nullopt;
}

AgentConfig Agents::Build(const Spec& spec, const LevelConfig& level, const Globals& globals) {
  AgentConfig built{.drones = spec.drones, .lattice = FibonacciLattice(kLatticeDirections)};
  for (const SentrySpec& sentry : spec.sentries) {
    built.sentries.push_back({sentry, PoseFrom(sentry.position, sentry.rotation),
                              level.ActorNamed(sentry.actor), level.ActorNamed(sentry.body),
                              static_cast<int>(LooksInTick(sentry, globals.tick_rate))});
  }
  return built;
}

}  // namespace playspace
