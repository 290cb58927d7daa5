// Falling: an exact parabola, until something carries the body.
#include "pawn/ground.h"
#include "pawn/modes.h"
#include "pawn/stick.h"

namespace playspace {
namespace {

constexpr double kAirAcceleration = 8;

// Enough to get onto a crate from a standing jump. It adds nothing to a running one, and it steers
// by the heading at take-off, so that a turn in the air leaves the path alone.
void Steer(Pawn& pawn) {
  if (pawn.controls.move.isZero(0)) return;
  const Vec3 forward = UnitOr(pawn.Level(pawn.state.takeoff_forward), pawn.Facing());
  const Vec3 wish = ClampLength(WalkVelocity(pawn, forward), pawn.tuning.air_speed);
  const Vec3 way = UnitOr(wish, Vec3::Zero());
  const double lacking = wish.norm() - pawn.state.velocity.dot(way);
  pawn.state.velocity += way * std::clamp(lacking, 0.0, kAirAcceleration * pawn.tuning.dt);
}

bool Lands(Pawn& pawn) {
  const Ground ground = FindGround(pawn, pawn.state.body);
  if (!ground.supported || pawn.state.velocity.dot(ground.normal) > 0) return false;
  pawn.state.body.ground = ground;
  return true;
}

// Returns whether it landed.
bool Fly(Pawn& pawn, const Vec3& move) {
  const std::optional<Hit> hit = pawn.nearby.Sweep(pawn.capsule(), move);
  pawn.MoveBody(move * (hit ? hit->share : 1));
  if (!hit) return false;
  if (Lands(pawn)) return true;
  pawn.SlideBody(move * (1 - hit->share));
  pawn.journal.wall = hit;
  if (Lands(pawn)) return true;

  Vec3& velocity = pawn.state.velocity;
  const std::span<const Touch> touches = pawn.nearby.Touching(pawn.capsule(), 1e-4);
  if (touches.empty()) velocity -= hit->normal * std::min(0.0, velocity.dot(hit->normal));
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
  pawn.SlideBody(pawn.LeanToTakeUp());
  Steer(pawn);

  const Vec3 before = state.velocity;
  state.velocity = ClampLength(before + pawn.gravity * pawn.tuning.dt, pawn.tuning.max_speed);
  const Vec3 move = (before + state.velocity) * (pawn.tuning.dt / 2);
  const Vec3 start = state.body.feet;
  const int pieces = Pieces(move, pawn.tuning.radius);
  bool landed = false;
  for (int piece = 0; piece < pieces && !landed; ++piece) landed = Fly(pawn, move / pieces);
  pawn.MoveRig(Cause::kFlight, state.body.feet - start);
  if (landed) Land(pawn);
}

}  // namespace playspace
