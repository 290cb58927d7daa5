#include "simulation/level/surroundings.h"

namespace playspace {

Spawn::Place Spawn::Now(const Scenery& scenery) const {
  const Actor* carrier = scenery.Find(actor);
  if (carrier == nullptr || carrier->pose == actor_start) return {feet, heading};
  const Pose move = carrier->pose * actor_start.Inverse();
  // A floor that has tipped, such as a trapdoor, does not take a spawn with it unasked.
  constexpr double kLevelCos = 0.99;
  if (!fixed_to_actor && move.Up().y() < kLevelCos) return {feet, heading};
  return {move * feet, heading + Heading(move.rotation)};
}

Vec3 GravityZone::UpAt(const Vec3& point) const {
  const Vec3 up = kind == Kind::kSpherical ? UnitOr(point - region.pose.position, region.pose.Up())
                                           : region.pose.Up();
  return strength < 0 ? Vec3(-up) : up;
}

std::optional<Region> Volume::RegionIn(const Scenery& scenery) const {
  const std::optional<Pose> pose = scenery.PoseOn(actor, region.pose);
  if (!pose) return std::nullopt;
  // A steady walk often ends a tick exactly on a face, and rounding must not decide the side.
  constexpr double kRounding = 1e-9;
  return Region{*pose, region.half_size + Vec3::Constant(kRounding), region.radius};
}

const GravityZone* ZoneAt(const Surroundings& surroundings, const Vec3& point, Moment moment) {
  for (auto zone = surroundings.zones.rbegin(); zone != surroundings.zones.rend(); ++zone) {
    if (zone->on && !zone->removed && zone->region.Contains(zone->Carried(point, moment)))
      return &*zone;
  }
  return nullptr;
}

Vec3 GravityAt(const Surroundings& surroundings, const Vec3& world_gravity, const Vec3& point,
               Moment moment) {
  const GravityZone* zone = ZoneAt(surroundings, point, moment);
  if (zone == nullptr) return world_gravity;
  if (zone->kind == GravityZone::Kind::kNone) return Vec3::Zero();
  return zone->UpAt(zone->Carried(point, moment)) * -std::fabs(zone->strength);
}

ActorId ActorAround(Nearby& nearby, const Surroundings& surroundings, const Vec3& world_gravity,
                    const Vec3& point) {
  constexpr double kAbove = 0.01;  // Feet are in the floor's plane.
  constexpr double kDeepestFloor = 100;
  const GravityZone* zone = ZoneAt(surroundings, point);
  if (zone != nullptr && zone->actor != ActorId{}) return zone->actor;
  const Vec3 down = UnitOr(GravityAt(surroundings, world_gravity, point), -Vec3::UnitY());
  const std::optional<Hit> floor =
      nearby.Ray(point - down * kAbove, down * kDeepestFloor, {.solids = true});
  return floor ? floor->actor : ActorId{};
}

}  // namespace playspace
