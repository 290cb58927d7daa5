#include "simulation/level/config.h"

#include <map>

#include "simulation/system/scene_checks.h"

namespace playspace {
namespace {

Region RegionFrom(const auto& place) {
  return {PoseFrom(place.position, place.rotation), ToVec3(place.size) / 2, place.radius};
}

Pose StartPoseOf(ActorId actor, const LevelConfig& config) {
  return actor == ActorId{} ? Pose{} : config.actors[actor.slot].pose;
}

std::vector<Spawn> SpawnsFrom(const std::vector<SpawnDescription>& descriptions,
                              const LevelConfig& config) {
  std::vector<Spawn> spawns;
  for (const SpawnDescription& given : descriptions) {
    const ActorId actor = config.ActorNamed(given.actor);
    const Pose frame = StartPoseOf(actor, config);
    spawns.push_back({given.name, frame * ToVec3(given.position),
                      Radians(given.heading) + Heading(frame.rotation), actor, frame,
                      !given.actor.empty()});
  }
  return spawns;
}

GravityZone ZoneFrom(const ZoneDescription& given, const LevelConfig& config) {
  GravityZone zone{given.kind, RegionFrom(given), given.strength, config.ActorNamed(given.actor)};
  zone.on_actor = zone.region.pose;
  zone.region.pose = StartPoseOf(zone.actor, config) * zone.on_actor;
  return zone;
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
        .is_fixture = !moves && !actor.actor.empty(),
    });
  }
}

// Until now, a passenger's pose is in its carrier's frame.
void AddPassengers(const LevelSpec& spec, LevelConfig& config) {
  std::map<std::string_view, int> slots;
  for (int slot = 0; slot < std::ssize(spec.actors); ++slot) slots[spec.actors[slot].name] = slot;
  std::vector<Pose> poses;
  for (int slot = 0; slot < std::ssize(spec.actors); ++slot) {
    const std::string& carrier = spec.actors[slot].actor;
    if (!carrier.empty())
      config.passengers.push_back({{slots[carrier]}, {slot}, config.actors[slot].pose});
    const auto pose_of = [&](const auto& self, int one) -> Pose {
      const std::string& under = spec.actors[one].actor;
      return under.empty() ? config.actors[one].pose
                           : self(self, slots[under]) * config.actors[one].pose;
    };
    poses.push_back(pose_of(pose_of, slot));
  }
  for (const Passenger& passenger : config.passengers)
    config.actors[passenger.actor.slot].pose = poses[passenger.actor.slot];
  std::stable_sort(
      config.passengers.begin(), config.passengers.end(),
      [](const Passenger& a, const Passenger& b) { return a.carrier.slot < b.carrier.slot; });
}

Seat SeatFrom(const SeatDescription& seat, const LevelConfig& config) {
  return {.name = seat.name,
          .actor = config.ActorNamed(seat.actor),
          .pose = PoseFrom(seat.position, {0, seat.heading, 0}),
          .eye_height = seat.eye_height,
          .lean_limit = seat.lean_limit,
          .turn_limit = Radians(seat.turn_limit),
          .reach = seat.reach};
}

}  // namespace

ActorId LevelConfig::ActorNamed(const std::string& name) const {
  return {name.empty() ? -1 : IndexNamed(actors, name)};
}

LevelConfig BuildLevel(const LevelSpec& spec, const Globals& globals) {
  LevelConfig config{.gravity = ToVec3(globals.gravity)};
  AddActors(spec, config);
  AddPassengers(spec, config);
  config.spare_pawns = SpawnsFrom(spec.pawns, config);
  Surroundings& surroundings = config.surroundings;
  surroundings.spawns = SpawnsFrom(spec.spawns, config);
  for (const ZoneDescription& zone : spec.gravity_zones)
    surroundings.zones.push_back(ZoneFrom(zone, config));
  for (const SeatDescription& seat : spec.seats)
    surroundings.seats.push_back(SeatFrom(seat, config));
  for (const VolumeDescription& volume : spec.volumes) {
    config.volumes.push_back({volume.name, volume.tag, config.ActorNamed(volume.actor),
                              RegionFrom(volume), volume.forbidden, volume.dead_end});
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
  const double elapsed = (time - last.time) / (next->time - last.time);
  const double fraction = path.ease ? elapsed * elapsed * (3 - 2 * elapsed) : elapsed;
  const auto blend = [fraction](const Vector3& from, const Vector3& to) {
    return ToPublic(ToVec3(from) + (ToVec3(to) - ToVec3(from)) * fraction);
  };
  return PoseFrom(blend(last.position, next->position), blend(last.rotation, next->rotation));
}

}  // namespace playspace
