#include "simulation/world/config.h"

#include "simulation/level/density.h"
#include "simulation/math/float_environment.h"
#include "simulation/pawn/default_spawn.h"
#include "simulation/reflect/flat.h"
#include "simulation/world/start_notes.h"

namespace playspace {
namespace {

// Read-only references to the elements of a tuple.
template <class... Types>
std::tuple<const Types&...> PartsOf(const std::tuple<Types...>& tuple) {
  return tuple;
}

auto PartsOf(const SceneDescription& description) {
  return std::tuple_cat(std::tie(description.globals, description.level),
                        PartsOf(description.systems));
}

// Calls a function with the parts that it asks for, each picked by the type of its parameter.
template <class Returned, class... Wanted>
Returned CallWith(const auto& parts, Returned (*function)(Wanted...)) {
  return function(std::get<Wanted>(parts)...);
}

KindReader KindReaderOf(const SceneDescription& description) {
  const auto spec = std::make_shared<const RouterSpec>(std::get<RouterSpec>(description.systems));
  // It checks only calls and conditions, which name nothing of the level.
  return [spec,
          parse = description.parse_kinds](std::string_view text) -> Result<std::vector<KindSpec>> {
    if (parse == nullptr) return Error{"this build has no parser"};
    const RouterChecker signals(*spec, {});
    return parse(text, [&](const auto& kinds) { return CheckAddedKinds(kinds, signals); });
  };
}

}  // namespace

MaybeMistake CheckAddedKinds(const std::vector<KindSpec>& kinds, const SignalChecker& signals) {
  PS_CHECK(Items::CheckKinds(kinds, signals));
  return Stacks::CheckScene({.item_kinds = kinds});
}

MaybeMistake CheckSystems(const SceneDescription& description) {
  const RouterChecker router(std::get<RouterSpec>(description.systems), description.level);
  const SignalChecker& signals = router;
  const auto parts = std::tuple_cat(PartsOf(description), std::tie(signals));
  // The router goes first, or a mistake in a target would be blamed on whatever calls it.
  MaybeMistake first = CallWith(parts, Router::CheckScene);
  Systems::ForEachType([&]<class S>() {
    if (!first && !std::same_as<S, Router>) first = CallWith(parts, S::CheckScene);
  });
  return first;
}

std::shared_ptr<const Config> BuildConfig(const SceneDescription& description) {
  const DefaultFloatEnvironment environment;
  auto config = std::make_shared<Config>();
  config->hash = HashFields(description);
  config->identity = description.identity;
  config->facts = FactsOf(description);
  config->notes = description.notes;
  config->revision = description.revision;
  config->tick_rate = description.globals.tick_rate;
  config->pawn = description.pawn;
  config->ranges = description.ranges;

  LevelConfig& level = config->level = BuildLevel(description.level, description.globals);
  for (std::string& note : DensityNotes(level)) config->notes.push_back(std::move(note));
  std::vector<Spawn>& spawns = level.surroundings.spawns;
  config->has_default_spawn = spawns.empty();
  if (config->has_default_spawn) {
    spawns.push_back({.feet = DefaultSpawn(level, Tuning(config->pawn, config->tick_rate),
                                           description.globals.spawn_in_open)});
  }

  const auto parts = std::tuple_cat(PartsOf(description), std::tie(level, std::as_const(level)),
                                    PartsOf(config->systems));
  Systems::ForEachType([&]<class S>() {
    std::get<typename S::Config>(config->systems) = CallWith(parts, S::Build);
  });
  std::get<ItemConfig>(config->systems).read_kinds = KindReaderOf(description);
  for (std::string& note : StartNotes(*config)) config->notes.push_back(std::move(note));
  return config;
}

}  // namespace playspace
