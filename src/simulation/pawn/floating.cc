// Floating: momentum, thrusters, pushing off and bouncing.
#include "simulation/pawn/carry.h"
#include "simulation/pawn/gaits.h"
#include "simulation/pawn/ground.h"
#include "simulation/pawn/hands.h"
#include "simulation/pawn/modes.h"
#include "simulation/pawn/stick.h"

namespace playspace {
namespace {

constexpr int kMaxBounces = 6;
// A slower impact stops the body without a bounce, so that thrusting into a wall does not jitter.
constexpr double kLeastBounceSpeed = 0.02;

// The move stick thrusts where the player looks or points, and the turn stick's Y up and down.
// Returns the speed that it added.
double Thrust(Pawn& pawn) {
  if (!pawn.Allowed(Locomotion::kThrust)) return 0;
  const Pose steering{.rotation = SteeringRotation(pawn)};
  const Vec3 direction = StickDirection(pawn, steering.Forward(), steering.Right()) +
                         pawn.up * (pawn.controls.turn.y() * pawn.state.speed_scale);
  const Vec3 added = direction * (pawn.tuning.thrust * pawn.tuning.dt);
  if (IsZero(added)) return 0;
  Vec3& velocity = pawn.state.velocity;
  velocity = ClampLength(velocity + added, std::max(pawn.tuning.float_speed, velocity.norm()));
  return added.norm();
}

void Bounce(Pawn& pawn, const Hit& hit, double thrust_speed) {
  Vec3& velocity = pawn.state.velocity;
  const double speed = std::max(0.0, -Dot(velocity, hit.normal));
  const bool bounces = speed > kLeastBounceSpeed + 4 * thrust_speed;
  velocity += hit.normal * (speed * (bounces ? 1 + pawn.tuning.restitution : 1));
  pawn.journal.wall = hit;
  if (bounces) pawn.Raise(EventType::kBounced, hit.actor, hit.point).value = speed;
}

// Moves the body by its velocity for one tick, with bounces. Returns whether it landed on a floor.
bool Drift(Pawn& pawn, double thrust_speed) {
  PawnState& state = pawn.state;
  double time_left = pawn.tuning.dt;
  for (int bounce = 0; bounce < kMaxBounces; ++bounce) {
    const Vec3 move = state.velocity * time_left;
    const std::optional<Hit> hit = pawn.nearby.Sweep(pawn.capsule(), move);
    pawn.MoveBody(move * (hit ? hit->fraction : 1));
    if (!hit) return false;
    AdoptFrame(pawn, hit->actor, hit->point);
    if (Dot(hit->normal, pawn.up) >= pawn.tuning.landing_cos) {
      state.body.ground = FindGround(pawn, state.body);
      if (state.body.ground.supported) return true;
    }
    Bounce(pawn, *hit, thrust_speed);
    time_left *= 1 - hit->fraction;
  }
  state.velocity = NearestFreeDirection(state.velocity, pawn.nearby.Touching(pawn.capsule(), 1e-4));
  return false;
}

}  // namespace

void StepFloating(Pawn& pawn) {
  PawnState& state = pawn.state;
  if (!IsZero(pawn.gravity)) {
    pawn.SetMode(Mode::kFalling);
    return StepFalling(pawn);
  }
  ApplyTurn(pawn, ReadTurn(pawn));
  pawn.SlideBody(pawn.Lean());
  const double thrust_speed = Thrust(pawn);
  state.velocity = PushOff(pawn, state.velocity);
  const std::optional<Vec3> pull = AirPull(pawn);
  if (pull) state.velocity = *pull;

  const Vec3 start = state.body.feet;
  const bool landed = Drift(pawn, thrust_speed);
  pawn.MoveRig(Cause::kFlight, state.body.feet - start);
  // What it will keep if the hand lets go now, which one tick's tremor must not decide.
  if (pull) state.velocity = ClampLength(state.recent_velocity, pawn.tuning.fling_speed);
  if (landed) Land(pawn);
}

}  // namespace playspace
