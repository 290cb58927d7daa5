// The parts of a level that pawns use besides its surfaces.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "simulation/collision/nearby.h"
#include "simulation/math/region.h"

namespace playspace {

struct Spawn {
  struct Place {
    Vec3 feet;
    double heading = 0;
  };
  // Where its actor has taken it.
  Place Now(const Scenery& scenery) const;

  std::string name;
  Vec3 feet;
  double heading = 0;  // Radians.
  // What it moves with, and that actor's pose when the spawn is as above.
  ActorId actor{};
  Pose actor_start{};
  bool fixed_to_actor = false;  // The scene names the actor. Otherwise it is the floor beneath.
};

// Whether a point has made this tick's move. Items make theirs after the scenery has.
enum class Moment : std::uint8_t { kAfterMove, kBeforeMove };

struct GravityZone {
  enum class Kind : std::uint8_t { kDirectional, kSpherical, kNone };

  Vec3 UpAt(const Vec3& point) const;
  Vec3 Carried(const Vec3& point, Moment moment) const {
    return moment == Moment::kBeforeMove ? Vec3(point + move) : point;
  }

  Kind kind = Kind::kDirectional;
  Region region;        // Where it is now.
  double strength = 0;  // In m/s², along the region's -Y or toward its centre.
  ActorId actor{};      // What it stands on, if anything.
  Pose on_actor{};
  Vec3 move{};           // Of its centre, in this tick.
  bool changed = false;  // In this tick.
  bool on = true;
  bool removed = false;  // With its actor.
};

struct Seat {
  std::string name;
  ActorId actor;  // The actor that it is fixed to, if any.
  Pose pose;      // The floor under the sitter's head, in the actor's frame or else in the world.
  double eye_height = 0;
  double lean_limit = 0;
  double turn_limit = 0;  // Radians to either side.
  double reach = 0;
};

struct Volume {
  // Where it is now. Empty once its actor has been removed.
  std::optional<Region> RegionIn(const Scenery& scenery) const;

  std::string name;
  std::string tag;
  ActorId actor;
  Region region;  // In the actor's frame, or else in the world.
  bool forbidden = false;
  bool dead_end = false;
};

struct Surroundings {
  std::vector<Spawn> spawns;  // Never empty.
  std::vector<GravityZone> zones;
  std::vector<Seat> seats;
};

// Where zones overlap, the last in the scene wins. Null outside them all.
const GravityZone* ZoneAt(const Surroundings& surroundings, const Vec3& point,
                          Moment moment = Moment::kAfterMove);
// The acceleration at a world point, in m/s^2: that of its gravity zone, or else the world's.
Vec3 GravityAt(const Surroundings& surroundings, const Vec3& world_gravity, const Vec3& point,
               Moment moment = Moment::kAfterMove);

// The actor in whose frame something that is put at the point is at rest: that of the gravity zone
// there, or else the one beneath. The null id if there is none.
ActorId ActorAround(Nearby& nearby, const Surroundings& surroundings, const Vec3& world_gravity,
                    const Vec3& point);

}  // namespace playspace
