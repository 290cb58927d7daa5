#include "world/config.h"

#include "core/flat.h"
#include "core/platform.h"
#include "items/check.h"
#include "router/check_router.h"
#include "world/default_spawn.h"

namespace playspace {
namespace {

Region RegionFrom(const auto& place) {
  return {PoseFrom(place.position, place.rotation), ToVec3(place.size) / 2, place.radius};
}

std::vector<Spawn> SpawnsFrom(const std::vector<SpawnDescription>& descriptions) {
  std::vector<Spawn> spawns;
  spawns.reserve(descriptions.size());
  for (const SpawnDescription& spawn : descriptions) {
    spawns.push_back({spawn.name, ToVec3(spawn.position), Radians(spawn.heading)});
  }
  return spawns;
}

void AddActors(const SceneDescription& description, Config& config) {
  for (const ActorDescription& actor : description.actors) {
    const bool moves = !actor.path.keys.empty();
    if (moves) config.movers.push_back({{static_cast<int>(config.actors.size())}, actor.path});
    config.actors.push_back({
        .name = actor.name,
        .mesh = std::make_shared<const Mesh>(actor.shape, actor.climbable_faces),
        .pose = moves ? PoseOnPath(actor.path, 0) : PoseFrom(actor.position, actor.rotation),
        .tag = actor.tag,
        .layers = actor.layers,
        .climbable = actor.climbable,
    });
  }
}

Seat SeatFrom(const SeatDescription& seat, const std::vector<Actor>& actors) {
  const auto carrier = std::find_if(actors.begin(), actors.end(), [&](const Actor& actor) {
    return !seat.actor.empty() && actor.name == seat.actor;
  });
  Seat built{.name = seat.name,
             .pose = PoseFrom(seat.position, {0, seat.heading, 0}),
             .eye_height = seat.eye_height,
             .lean_limit = seat.lean_limit,
             .turn_limit = Radians(seat.turn_limit),
             .reach = seat.reach};
  if (carrier != actors.end()) built.actor = ActorId{static_cast<int>(carrier - actors.begin())};
  return built;
}

ActorId ActorNamed(const Config& config, const std::string& name) {
  return {name.empty() ? -1 : IndexNamed(config.actors, name)};
}

void AddItems(const SceneDescription& description, Config& config) {
  for (const KindSpec& kind : description.item_kinds) config.items.kinds.push_back(BuildKind(kind));
  config.items.items = description.items;
  for (int item = 0; item < std::ssize(description.items); ++item) {
    const std::string& actor = description.items[item].actor;
    if (!actor.empty()) config.items.mounts.emplace_back(item, ActorNamed(config, actor));
  }
}

void AddRouter(const SceneDescription& description, Config& config) {
  RouterConfig& router = config.router = {description.targets, description.buttons};
  for (const ButtonSpec& button : router.buttons) {
    router.button_actors.push_back(ActorNamed(config, button.actor));
    router.button_poses.push_back(PoseFrom(button.position, button.rotation));
    router.button_faces.push_back(Convex::Cylinder(button.radius, button.travel));
  }
  int index = 0;
  for (const TargetSpec& target : router.targets) {
    for (const FunctionSpec& function : target.functions) {
      BuiltIn built_in{.function = index++, .opens = !function.opens.empty()};
      if (!function.switches.empty())
        built_in.zone = IndexNamed(description.gravity_zones, function.switches);
      const ActorId actor = ActorNamed(config, function.runs + function.opens);
      for (int mover = 0; mover < std::ssize(config.movers); ++mover) {
        if (config.movers[mover].actor != actor) continue;
        built_in.mover = mover;
        config.movers[mover].driven = true;
        if (built_in.opens) config.movers[mover].path.repeat = MoverPath::Repeat::kOnce;
      }
      if (built_in.mover >= 0 || built_in.zone >= 0) config.built_ins.push_back(built_in);
    }
  }
}

}  // namespace

MaybeMistake CheckThings(const SceneDescription& description) {
  RouterChecker router{
      description.targets, NamesOf(description.actors), {}, NamesOf(description.gravity_zones)};
  for (const ActorDescription& actor : description.actors) {
    if (!actor.path.keys.empty() && !actor.name.empty()) router.movers.push_back(actor.name);
  }
  PS_CHECK(router.Check(description.buttons));
  PS_CHECK(CheckItems(
      description.item_kinds, description.items,
      {router.actors,
       [&](const std::string& path, const CallSpec& call) { return router.CheckCall(path, call); },
       [&](const std::string& path, const Condition& condition) {
         return router.CheckCondition(path, condition);
       }}));
  PS_CHECK(CheckStacking(description.item_kinds));
  PS_CHECK(
      CheckAgents(description.sentries, description.drones, router.actors, description.tick_rate));
  std::vector<std::string> places = NamesOf(description.volumes);
  for (const VolumeDescription& volume : description.volumes) {
    if (!volume.tag.empty()) places.push_back(volume.tag);
  }
  return CheckStory(description.story, router, places);
}

Pose PoseOnPath(const MoverPath& path, double time) {
  const std::vector<Keyframe>& keys = path.keys;
  const double length = keys.back().time;
  if (length > 0 && path.repeat == MoverPath::Repeat::kLoop) time = std::fmod(time, length);
  if (length > 0 && path.repeat == MoverPath::Repeat::kPingPong) {
    time = length - std::fabs(length - std::fmod(time, 2 * length));
  }
  const auto next = std::upper_bound(keys.begin(), keys.end(), time,
                                     [](double t, const Keyframe& key) { return t < key.time; });
  if (next == keys.begin()) return PoseFrom(next->position, next->rotation);
  const Keyframe& last = *(next - 1);
  if (next == keys.end()) return PoseFrom(last.position, last.rotation);

  // The angles themselves are blended, so that two keys can make a full turn.
  const double share = (time - last.time) / (next->time - last.time);
  const auto blend = [share](const Vector3& from, const Vector3& to) {
    return ToPublic(ToVec3(from) + (ToVec3(to) - ToVec3(from)) * share);
  };
  return PoseFrom(blend(last.position, next->position), blend(last.rotation, next->rotation));
}

std::shared_ptr<const Config> BuildConfig(const SceneDescription& description) {
  const DefaultFloatEnvironment environment;
  auto config = std::make_shared<Config>();
  config->hash = HashFields(description);
  config->identity = description.identity;
  config->facts = FactsOf(description);
  config->tick_rate = description.tick_rate;
  config->gravity = ToVec3(description.gravity);
  config->pawn = description.pawn;
  config->ranges = description.ranges;
  config->spare_pawns = SpawnsFrom(description.pawns);
  AddActors(description, *config);
  AddItems(description, *config);
  AddRouter(description, *config);
  config->stacking = BuildStacking(description.stacking, config->items.kinds);
  config->health = description.health;
  config->agents =
      BuildAgents(description.sentries, description.drones, config->actors, config->tick_rate);
  config->story = BuildStory(description.story);

  Surroundings& surroundings = config->surroundings;
  for (const ZoneDescription& zone : description.gravity_zones) {
    surroundings.zones.push_back({zone.kind, RegionFrom(zone), zone.strength});
  }
  for (const VolumeDescription& volume : description.volumes) {
    config->volumes.push_back(
        {volume.name, volume.tag, RegionFrom(volume), volume.forbidden, volume.dead_end});
  }
  for (const SeatDescription& seat : description.seats) {
    surroundings.seats.push_back(SeatFrom(seat, config->actors));
  }
  surroundings.spawns = SpawnsFrom(description.spawns);
  if (surroundings.spawns.empty()) surroundings.spawns.push_back({.feet = DefaultSpawn(*config)});
  return config;
}

}  // namespace playspace
