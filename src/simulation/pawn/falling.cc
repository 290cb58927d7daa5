// Falling: the body follows an exact parabola until it lands.
#include "simulation/pawn/carry.h"
#include "simulation/pawn/ground.h"
#include "simulation/pawn/modes.h"
#include "simulation/pawn/stick.h"

namespace playspace {
namespace {

constexpr double kAirAcceleration = 8;

// Air control is enough to get onto a crate from a standing jump, and adds no speed to a running
// jump. It uses the heading at take-off, so that turning in the air does not bend the path.
void ApplyAirControl(Pawn& pawn) {
  if (pawn.controls.move.isZero(0)) return;
  const Vec3 forward = UnitOr(pawn.Horizontal(pawn.state.takeoff_forward), pawn.Facing());
  const Vec3 wish = ClampLength(WalkVelocity(pawn, forward), pawn.tuning.air_speed);
  const Vec3 way = UnitOr(wish, Vec3::Zero());
  const double lacking = wish.norm() - Dot(pawn.state.velocity, way);
  pawn.state.velocity += way * std::clamp(lacking, 0.0, kAirAcceleration * pawn.tuning.dt);
}

bool TryLand(Pawn& pawn) {
  const Ground ground = FindGround(pawn, pawn.state.body);
  if (!ground.supported) return false;
  AdoptFrame(pawn, ground.actor, ground.point);
  if (Dot(pawn.state.velocity, ground.normal) > 0) return false;
  pawn.state.body.ground = ground;
  return true;
}

// Sweeps and slides the body through one part of the tick's move. Returns whether it landed.
bool FallSubstep(Pawn& pawn, const Vec3& move) {
  const std::optional<Hit> hit = pawn.nearby.Sweep(pawn.capsule(), move);
  pawn.MoveBody(move * (hit ? hit->fraction : 1));
  if (!hit) return false;
  if (TryLand(pawn)) return true;
  pawn.SlideBody(move * (1 - hit->fraction));
  pawn.journal.wall = hit;
  if (TryLand(pawn)) return true;

  AdoptFrame(pawn, hit->actor, hit->point);
  Vec3& velocity = pawn.state.velocity;
  const std::span<const Touch> touches = pawn.nearby.Touching(pawn.capsule(), 1e-4);
  if (touches.empty()) velocity -= hit->normal * std::min(0.0, Dot(velocity, hit->normal));
  velocity = NearestFreeDirection(velocity, touches);
  return false;
}

}  // namespace

void StepFalling(Pawn& pawn) {
  PawnState& state = pawn.state;
  if (IsZero(pawn.gravity)) {
    pawn.SetMode(Mode::kFloating);
    return StepFloating(pawn);
  }
  ApplyTurn(pawn, ReadTurn(pawn));
  pawn.SlideBody(pawn.LeanCatchUp());
  ApplyAirControl(pawn);

  const Vec3 before = state.velocity;
  state.velocity = ClampLength(before + pawn.gravity * pawn.tuning.dt, pawn.tuning.max_speed);
  const Vec3 move = (before + state.velocity) * (pawn.tuning.dt / 2);
  const Vec3 start = state.body.feet;
  const int pieces = SubstepCount(move, pawn.tuning.radius);
  bool landed = false;
  for (int piece = 0; piece < pieces && !landed; ++piece) landed = FallSubstep(pawn, move / pieces);
  pawn.MoveRig(Cause::kFlight, state.body.feet - start);
  if (landed) Land(pawn);
}

}  // namespace playspace
