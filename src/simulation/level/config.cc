#include "simulation/level/config.h"

#include "simulation/system/scene_checks.h"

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

void AddActors(const LevelSpec& spec, LevelConfig& config) {
  for (const ActorDescription& actor : spec.actors) {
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

}  // namespace

ActorId LevelConfig::ActorNamed(const std::string& name) const {
  return {name.empty() ? -1 : IndexNamed(actors, name)};
}

LevelConfig BuildLevel(const LevelSpec& spec, const Globals& globals) {
  LevelConfig config{.gravity = ToVec3(globals.gravity), .spare_pawns = SpawnsFrom(spec.pawns)};
  AddActors(spec, config);
  Surroundings& surroundings = config.surroundings;
  surroundings.spawns = SpawnsFrom(spec.spawns);
  for (const ZoneDescription& zone : spec.gravity_zones)
    surroundings.zones.push_back({zone.kind, RegionFrom(zone), zone.strength});
  for (const SeatDescription& seat : spec.seats)
    surroundings.seats.push_back(SeatFrom(seat, config.actors));
  for (const VolumeDescription& volume : spec.volumes) {
    config.volumes.push_back(
        {volume.name, volume.tag, RegionFrom(volume), volume.forbidden, volume.dead_end});
  }
  return config;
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
  const double fraction = (time - last.time) / (next->time - last.time);
  const auto blend = [fraction](const Vector3& from, const Vector3& to) {
    return ToPublic(ToVec3(from) + (ToVec3(to) - ToVec3(from)) * fraction);
  };
  return PoseFrom(blend(last.position, next->position), blend(last.rotation, next->rotation));
}

}  // namespace playspace
