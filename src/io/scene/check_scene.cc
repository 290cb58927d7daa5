#include "scene/check_scene.h"

#include <set>

#include "core/concat.h"
#include "core/limits.h"
#include "core/nearest_name.h"
#include "core/try.h"

namespace playspace {
namespace {

template <class List>
Status CheckNames(const List& list, std::string_view field, bool required,
                  const Document& document) {
  std::set<std::string> names;
  for (int i = 0; i < list.size(); ++i) {
    const std::string& name = list[i].name();
    const auto fail = [&](std::string_view cause) {
      return document.ErrorAt(Concat(field, "[", i, "].name"), cause);
    };
    if (name.empty() && required) return fail("is needed");
    if (name.size() > kMaxNameBytes)
      return fail(Concat("is longer than ", kMaxNameBytes, " bytes"));
    if (!name.empty() && !names.insert(name).second)
      return fail(Concat(Quoted(name), " is used twice"));
  }
  return {};
}

template <class List>
Status CheckRegions(const List& list, std::string_view field, const Document& document) {
  for (int i = 0; i < list.size(); ++i) {
    if (list[i].size().empty() == list[i].has_radius()) continue;
    return document.ErrorAt(Concat(field, "[", i, "]"), "needs exactly one of size and radius");
  }
  return {};
}

Status CheckActor(const schema::Actor& actor, const std::string& path, const Document& document) {
  const int shapes =
      (actor.box().empty() ? 0 : 1) + (actor.ramp().empty() ? 0 : 1) + (actor.has_mesh() ? 1 : 0);
  if (shapes != 1) return document.ErrorAt(path, "needs exactly one of box, ramp and mesh");
  const auto& keys = actor.path().keys();
  if (actor.has_path() && keys.empty()) return document.ErrorAt(path + ".path", "has no keys");
  for (int i = 1; i < keys.size(); ++i) {
    if (keys[i].time() > keys[i - 1].time()) continue;
    return document.ErrorAt(Concat(path, ".path.keys[", i, "].time"),
                            "must be later than the key before");
  }
  return {};
}

Status CheckSeatActors(const schema::Scene& scene, const Document& document) {
  std::vector<std::string> actors;
  for (const schema::Actor& actor : scene.actors()) {
    if (!actor.name().empty()) actors.push_back(actor.name());
  }
  for (int i = 0; i < scene.seats_size(); ++i) {
    const std::string& actor = scene.seats(i).actor();
    if (actor.empty() || std::find(actors.begin(), actors.end(), actor) != actors.end()) continue;
    return document.ErrorAt(Concat("seats[", i, "].actor"),
                            Concat("there is no actor ", Quoted(actor), DidYouMean(actor, actors)));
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
    return document.ErrorAt(Concat("pawns[", kMaxSparePawns, "]"),
                            Concat("is over the limit of ", kMaxSparePawns));
  }
  for (int i = 0; i < scene.actors_size(); ++i)
    PS_TRY(CheckActor(scene.actors(i), Concat("actors[", i, "]"), document));
  PS_TRY(CheckRegions(scene.gravity_zones(), "gravity_zones", document));
  PS_TRY(CheckRegions(scene.volumes(), "volumes", document));
  return CheckSeatActors(scene, document);
}

}  // namespace playspace
