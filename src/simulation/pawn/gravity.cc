#include "simulation/pawn/gravity.h"

#include "simulation/pawn/overlap.h"

namespace playspace {
namespace {

Vec3 FieldAt(const Pawn& pawn, const Vec3& point) {
  return GravityAt(pawn.surroundings, pawn.world_gravity, point);
}

Vec3 NearestAxis(const Vec3& direction) {
  int axis = 1;
  for (const int other : {0, 2}) {
    if (std::fabs(direction[other]) > std::fabs(direction[axis])) axis = other;
  }
  return Vec3::Unit(axis) * std::copysign(1.0, direction[axis]);
}

// Rounds a direction's angle from +Y, and its heading, to multiples of `step` radians.
Vec3 NearestStep(const Vec3& direction, double step) {
  const auto rounded = [step](double angle) { return std::floor(angle / step + 0.5) * step; };
  const double from_pole = std::min(rounded(Acos(direction.y())), kPi);
  return Yaw(rounded(Heading(direction))) * Vec3(0, Cos(from_pole), -Sin(from_pole));
}

// The centre of the capsule's lower sphere, which is the pivot when the pawn tilts.
Vec3 Centre(const Pawn& pawn, const Vec3& feet) { return feet + pawn.up * pawn.tuning.radius; }

Vec3 WantedUp(const Pawn& pawn, const Vec3& point) {
  if (pawn.tuning.up_mode == UpMode::kZone) {
    const GravityZone* zone = ZoneAt(pawn.surroundings, point);
    return zone != nullptr ? zone->UpAt(point) : pawn.up;
  }
  const Vec3 field = FieldAt(pawn, point);
  if (IsZero(field)) return pawn.up;
  const Vec3 against = UnitOr(-field, pawn.up);
  switch (pawn.tuning.up_mode) {
    case UpMode::kNearestAxis: return NearestAxis(against);
    case UpMode::kAngleSteps: return NearestStep(against, Radians(pawn.tuning.up_step));
    default: return against;
  }
}

}  // namespace

Vec3 GravityOn(const PawnState& pawn, const Tuning& tuning, const Surroundings& surroundings,
               const Vec3& world_gravity) {
  const Vec3 field =
      GravityAt(surroundings, world_gravity, pawn.body.feet + pawn.up * tuning.radius);
  return tuning.up_mode == UpMode::kGround ? Vec3(-pawn.up * field.norm()) : field;
}

bool InGravityZone(const Pawn& pawn, const Vec3& point) {
  return ZoneAt(pawn.surroundings, point) != nullptr;
}

Vec3 UpAt(const Pawn& pawn, const Vec3& feet) { return WantedUp(pawn, feet); }

void Tilt(Pawn& pawn) {
  PawnState& state = pawn.state;
  if (state.mode == Mode::kWaiting || state.mode == Mode::kSeated) return;
  const Vec3 centre = Centre(pawn, state.body.feet);
  Vec3 wanted = pawn.up;
  if (pawn.tuning.up_mode != UpMode::kGround) {
    wanted = WantedUp(pawn, centre);
  } else if (state.body.ground.supported && IsZero(state.body.ground.overhang)) {
    // Follow only faces. An edge's normal would roll the pawn over every stair and corner.
    wanted = state.body.ground.normal;
  }
  if ((wanted - pawn.up).squaredNorm() < 1e-18) return;

  const Vec3 whole = RotationVector(RotationBetween(pawn.up, wanted));
  const double most = Radians(pawn.tuning.up_rate) * pawn.tuning.dt;
  const Quat rotation = RotationAbout(whole.normalized(), std::min(whole.norm(), most));
  const Vec3 up = whole.norm() <= most ? wanted : (rotation * pawn.up).normalized();

  const double spine = state.body.height - 2 * pawn.tuning.radius;
  const std::optional<Vec3> push = PushOut(pawn, {centre, centre + up * spine, pawn.tuning.radius});
  if (!push || push->norm() > pawn.tuning.radius / 2) return;
  state.up = up;
  pawn.TurnRig(Cause::kTilt, centre, rotation);
  pawn.MoveRig(Cause::kTilt, *push);
  state.body.feet = centre + *push - up * pawn.tuning.radius;
  pawn.journal.RestartTrail(state.body.feet);
  if (!pawn.Walkable(state.body.ground.normal)) state.body.ground.normal = up;
}

}  // namespace playspace
