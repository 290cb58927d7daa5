#include "io/scene/check_scene.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "simulation/base/limits.h"
#include "simulation/base/nearest_name.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

template <class List>
Status CheckNames(const List& list, std::string_view field, bool required,
                  const Document& document) {
  std::set<std::string> names;
  for (int i = 0; i < list.size(); ++i) {
    const std::string& name = list[i].name();
    const auto fail = [&](std::string_view cause) {
      return document.ErrorAt(fmt::format("{}[{}].name", field, i), cause);
    };
    if (name.empty() && required) return fail("is needed");
    if (name.size() > kMaxNameBytes)
      return fail(fmt::format("is longer than {} bytes", kMaxNameBytes));
    if (!name.empty() && !names.insert(name).second)
      return fail(fmt::format("{} is used twice", Quoted(name)));
  }
  return {};
}

template <class List>
Status CheckRegions(const List& list, std::string_view field, const Document& document) {
  for (int i = 0; i < list.size(); ++i) {
    if (list[i].size().empty() == list[i].has_radius()) continue;
    return document.ErrorAt(fmt::format("{}[{}]", field, i),
                            "needs exactly one of size and radius");
  }
  return {};
}

Status CheckActor(const schema::Actor& actor, const std::string& path, const Document& document) {
  const std::array given = {!actor.box().empty(), !actor.ramp().empty(), actor.has_mesh(),
                            actor.has_sphere(),   actor.has_capsule(),   !actor.hull().empty()};
  if (std::count(given.begin(), given.end(), true) != 1)
    return document.ErrorAt(path, "needs exactly one of box, ramp, mesh, sphere, capsule and hull");
  if (actor.has_capsule() != actor.has_height())
    return document.ErrorAt(path + ".height", "is needed for a capsule, and for nothing else");
  if (actor.convex() && !actor.has_mesh())
    return document.ErrorAt(path + ".convex", "is for a mesh");
  const auto& keys = actor.path().keys();
  if (actor.has_path() && keys.empty()) return document.ErrorAt(path + ".path", "has no keys");
  for (int i = 1; i < keys.size(); ++i) {
    if (keys[i].time() > keys[i - 1].time()) continue;
    return document.ErrorAt(fmt::format("{}.path.keys[{}].time", path, i),
                            "must be later than the key before");
  }
  return {};
}

template <class List>
Status CheckCarriers(const List& list, std::string_view field,
                     const std::vector<std::string>& actors, const Document& document) {
  for (int i = 0; i < list.size(); ++i) {
    const std::string& actor = list[i].actor();
    if (actor.empty() || std::binary_search(actors.begin(), actors.end(), actor)) continue;
    return document.ErrorAt(
        fmt::format("{}[{}].actor", field, i),
        fmt::format("there is no actor {}{}", Quoted(actor), DidYouMean(actor, actors)));
  }
  return {};
}

// This also finds an actor that stands on itself.
Status CheckChains(const schema::Scene& scene, const Document& document) {
  constexpr int kLongestChain = 16;
  std::map<std::string_view, std::string_view> carriers;
  for (const schema::Actor& actor : scene.actors()) carriers[actor.name()] = actor.actor();
  for (int i = 0; i < scene.actors_size(); ++i) {
    std::string_view under = scene.actors(i).actor();
    for (int link = 0; link < kLongestChain && !under.empty(); ++link) under = carriers[under];
    if (under.empty()) continue;
    return document.ErrorAt(
        fmt::format("actors[{}].actor", i),
        fmt::format("leads round in a circle, or through over {} actors", kLongestChain));
  }
  return {};
}

}  // namespace

Status CheckScene(const schema::Scene& scene, const Document& document) {
  PS_TRY(CheckNames(scene.actors(), "actors", false, document));
  PS_TRY(CheckNames(scene.spawns(), "spawns", false, document));
  PS_TRY(CheckNames(scene.pawns(), "pawns", true, document));
  PS_TRY(CheckNames(scene.seats(), "seats", true, document));
  PS_TRY(CheckNames(scene.volumes(), "volumes", true, document));
  PS_TRY(CheckNames(scene.gravity_zones(), "gravity_zones", false, document));
  constexpr int kMaxSparePawns = kMaxPawns / 2;
  if (scene.pawns_size() > kMaxSparePawns) {
    return document.ErrorAt(fmt::format("pawns[{}]", kMaxSparePawns),
                            fmt::format("is over the limit of {}", kMaxSparePawns));
  }
  for (int i = 0; i < scene.actors_size(); ++i)
    PS_TRY(CheckActor(scene.actors(i), fmt::format("actors[{}]", i), document));
  PS_TRY(CheckRegions(scene.gravity_zones(), "gravity_zones", document));
  PS_TRY(CheckRegions(scene.volumes(), "volumes", document));
  std::vector<std::string> actors;
  for (const schema::Actor& actor : scene.actors()) {
    if (!actor.name().empty()) actors.push_back(actor.name());
  }
  std::sort(actors.begin(), actors.end());
  PS_TRY(CheckCarriers(scene.actors(), "actors", actors, document));
  PS_TRY(CheckChains(scene, document));
  PS_TRY(CheckCarriers(scene.spawns(), "spawns", actors, document));
  PS_TRY(CheckCarriers(scene.pawns(), "pawns", actors, document));
  PS_TRY(CheckCarriers(scene.gravity_zones(), "gravity_zones", actors, document));
  PS_TRY(CheckCarriers(scene.volumes(), "volumes", actors, document));
  return CheckCarriers(scene.seats(), "seats", actors, document);
}

}  // namespace playspace
