#include "simulation/pawn/placement.h"

#include "simulation/base/limits.h"
#include "simulation/pawn/gravity.h"
#include "simulation/pawn/ground.h"
#include "simulation/pawn/modes.h"
#include "simulation/pawn/overlap.h"

namespace playspace {
namespace {

constexpr double kSnapToGround = 0.1;
constexpr auto kSearchDistances = std::to_array(
    {0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.65, 0.8, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0, 6.0, 8.0});

struct SpotSearch {
  Pawn& pawn;
  Vec3 eye;
  Ignoring ignoring;
  double height = 0;
  bool needs_ground = false;

  std::optional<Vec3> Try(const Vec3& feet) const {
    Body body{feet, height};
    if (needs_ground) {
      // Come down from a step above, so that uneven ground counts.
      body.feet += pawn.up * pawn.tuning.step_height;
      if (!pawn.nearby.Fits(pawn.BottomOf(body))) return std::nullopt;
      const std::optional<Body> standing = SweepToGround(pawn, body, pawn.tuning.step_height + 1);
      if (!standing || !IsZero(standing->ground.overhang)) return std::nullopt;
      body = *standing;
    }
    const Capsule capsule = pawn.CapsuleOf(body);
    if (!pawn.nearby.Fits(capsule)) return std::nullopt;
    const Vec3 seen = NearestOnSegment(eye, capsule.low, capsule.high);
    if (pawn.nearby.Ray(eye, seen - eye, ignoring)) return std::nullopt;
    return body.feet;
  }

  // Searches outward in rings, ahead first. Upward distance counts double, so that a spot on the
  // same floor is preferred.
  std::optional<Vec3> Run() const {
    const Vec3 start = pawn.state.body.feet;
    const Vec3 ahead = pawn.Facing();
    for (const double distance : kSearchDistances) {
      for (const double eighths : {0, 1, -1, 2, -2, 3, -3, 4}) {
        const Vec3 way = RotationAbout(pawn.up, eighths * kPi / 4) * ahead;
        if (const auto spot = Try(start + way * distance)) return spot;
        if (distance == 0) break;
      }
      if (distance < 1) continue;
      if (const auto spot = Try(start + pawn.up * (distance / 2))) return spot;
    }
    return std::nullopt;
  }
};

double RealHeight(const Pawn& pawn) {
  return std::max(pawn.tuning.min_height,
                  pawn.state.head.local.position.y() + pawn.tuning.head_radius);
}

bool StandsAt(const Pawn& pawn, const Vec3& feet) {
  const Body above{feet + pawn.up * kSnapToGround, pawn.tuning.min_height};
  return pawn.nearby.Fits(pawn.CapsuleOf(above)) && SweepToGround(pawn, above, 2 * kSnapToGround);
}

// Moves an overlapping body to where it fits: at full height if that is possible nearby, and
// otherwise at its least height.
void MakeRoom(Pawn& pawn) {
  Body& body = pawn.state.body;
  if (pawn.nearby.Fits(pawn.capsule())) return;
  const Vec3 wanted = body.feet;
  for (const double height : {RealHeight(pawn), pawn.tuning.min_height}) {
    body.height = height;
    const std::optional<Vec3> push = PushOut(pawn, pawn.capsule());
    // Refuse a downward push, which would take the body through a thin floor.
    if (!push || Dot(*push, pawn.up) < -kSnapToGround) continue;
    body.feet += *push;
    if (push->norm() > kSnapToGround) pawn.Raise(EventType::kOverlapped).value = push->norm();
    return;
  }
  const ActorId overlapped = OverlappedActor(pawn).value_or(ActorId{});
  body.feet = FindFreeSpot(pawn, pawn.capsule().low, {overlapped}).value_or(wanted);
  pawn.Raise(EventType::kOverlapped, overlapped, wanted).value = (body.feet - wanted).norm();
  if (!pawn.nearby.Fits(pawn.capsule())) pawn.state.overlap_time = pawn.tuning.dt;
}

}  // namespace

std::optional<Vec3> FindFreeSpot(Pawn& pawn, const Vec3& eye, const Ignoring& ignoring) {
  for (const bool needs_ground : {true, false}) {
    for (const double height : {RealHeight(pawn), pawn.tuning.min_height}) {
      const auto spot = SpotSearch{pawn, eye, ignoring, height, needs_ground}.Run();
      if (!spot) continue;
      pawn.state.body.height = height;
      return spot;
    }
  }
  return std::nullopt;
}

void PlaceInFrame(Pawn& pawn, ActorId actor) {
  pawn.state.frame_velocity = pawn.scenery().MoveTo(actor, pawn.capsule().low) / pawn.tuning.dt;
  pawn.journal.carried = true;
  pawn.journal.carry = pawn.scenery().MoveOf(actor);
}

void Place(Pawn& pawn, const Vec3& feet, const Quat& root_rotation) {
  PawnState& state = pawn.state;
  pawn.journal.carried = true;
  state.up = root_rotation * Vec3::UnitY();
  state.body = {feet, pawn.tuning.min_height};
  state.overlap_time = 0;
  state.crouch = 0;
  state.crouch_goal = 0;
  state.crouch_rate = 0;
  state.until_look = 0;
  state.aim.reset();
  MakeRoom(pawn);
  state.body = SweepToGround(pawn, state.body, kSnapToGround).value_or(state.body);
  pawn.journal.RestartTrail(state.body.feet);
  const ActorId frame = state.body.ground.supported
                            ? state.body.ground.actor
                            : ActorAround(pawn.nearby, pawn.surroundings, pawn.world_gravity, feet);
  PlaceInFrame(pawn, frame);

  const Vec3& head = state.head.local.position;
  pawn.SetRig(Cause::kPlacement,
              {state.body.feet - root_rotation * Vec3(head.x(), 0, head.z()), root_rotation});
  pawn.gravity = GravityOn(pawn);
}

void Relocate(Pawn& pawn, const Vec3& feet, std::optional<double> heading, const Vec3& velocity,
              const Vec3& given_up) {
  PawnState& state = pawn.state;
  Detach(pawn);
  if (heading) state.up = Vec3::UnitY();
  // On a level floor, the pawn starts upright and tilts over the next ticks. Rotated at once, it
  // could end up on the far side of that floor.
  const bool on_floor = heading && !InGravityZone(pawn, feet) && StandsAt(pawn, feet);
  const Vec3 up = UnitOr(given_up, on_floor ? state.up : UpAt(pawn, feet));
  const Quat& origin = state.rig.origin.rotation;
  const Quat upright = heading ? Yaw(*heading) * origin.conjugate() : state.rig.root.rotation;
  Place(pawn, feet, (RotationBetween(state.up, up) * upright).normalized());
  state.velocity = velocity;
  if (state.mode != Mode::kWaiting) StandOrTakeOff(pawn, velocity);
}

void PlaceAtSpawn(Pawn& pawn, const Spawn& spawn) {
  const Spawn::Place now = spawn.Now(pawn.scenery());
  Relocate(pawn, now.feet, now.heading, Vec3::Zero());
  if (spawn.fixed_to_actor && !pawn.state.body.ground.supported) PlaceInFrame(pawn, spawn.actor);
}

void Respawn(Pawn& pawn) {
  const Spawn& spawn = pawn.surroundings.spawns[pawn.state.spawn];
  PlaceAtSpawn(pawn, spawn);
  pawn.Raise(EventType::kRespawned).detail = spawn.name;
}

Bounds WorldBounds(const Scenery& scenery, const Surroundings& surroundings) {
  Bounds world = scenery.bounds();
  for (const Spawn& spawn : surroundings.spawns) world.Add(spawn.Now(scenery).feet);
  return world;
}

bool IsOutsideWorld(const Bounds& world, const Vec3& point, const Vec3& gravity, double margin) {
  const Vec3 back = world.Nearest(point) - point;
  // Only the distance along gravity counts, since anything high above the world falls back into it.
  const double distance = IsZero(gravity) ? back.norm() : -Dot(back, gravity) / gravity.norm();
  return distance > margin || back.norm() > kMaxCoordinate;
}

void RespawnIfOutsideWorld(Pawn& pawn) {
  if (!IsFlying(pawn.state.mode)) return;
  const Bounds world = WorldBounds(pawn.scenery(), pawn.surroundings);
  if (IsOutsideWorld(world, pawn.state.body.feet, pawn.gravity, pawn.tuning.world_margin))
    Respawn(pawn);
}

}  // namespace playspace
