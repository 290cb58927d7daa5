#include "simulation/pawn/modes.h"

#include "simulation/pawn/carry.h"
#include "simulation/pawn/climbing.h"
#include "simulation/pawn/ground.h"

namespace playspace {
namespace {

constexpr double kStandingReach = 0.02;
// A pawn leaves the ground only above this upward speed, in m/s. Below it, the pawn slides.
constexpr double kLiftOffSpeed = 0.1;

}  // namespace

void TakeOff(Pawn& pawn, const Vec3& velocity) {
  pawn.state.velocity = ClampLength(velocity, pawn.tuning.max_speed);
  pawn.state.body.ground = {};
  if (pawn.state.mode == Mode::kCustom && pawn.state.custom) return;
  pawn.SetMode(IsZero(pawn.gravity) ? Mode::kFloating : Mode::kFalling);
}

void Land(Pawn& pawn) {
  const Ground& ground = pawn.state.body.ground;
  pawn.Raise(EventType::kLanded, ground.actor, ground.point).value =
      std::max(0.0, -Dot(pawn.state.velocity, pawn.up));
  pawn.state.velocity.setZero();
  pawn.SetMode(Mode::kWalking);
}

void StandOrTakeOff(Pawn& pawn, const Vec3& velocity) {
  if (pawn.state.mode == Mode::kCustom && pawn.state.custom) return TakeOff(pawn, velocity);
  Body body = pawn.state.body;
  body.ground = {};
  const std::optional<Body> standing = SweepToGround(pawn, body, kStandingReach);
  pawn.state.velocity = velocity;
  if (standing) AdoptFrame(pawn, standing->ground.actor, standing->ground.point);
  if (!standing || Dot(pawn.state.velocity, pawn.up) > kLiftOffSpeed)
    return TakeOff(pawn, Vec3(pawn.state.velocity));
  pawn.MoveRig(Cause::kSlope, pawn.up * Dot(standing->feet - body.feet, pawn.up));
  pawn.SetBody(*standing);
  pawn.SetMode(Mode::kWalking);
  const Vec3 slip = pawn.Horizontal(std::exchange(pawn.state.velocity, {}));
  pawn.state.shove = slip.norm() > kSlop ? slip : Vec3();
}

void Detach(Pawn& pawn) {
  ReleaseHolds(pawn);
  pawn.state.vault.reset();
  pawn.state.seat = -1;
}

void ApplyImpulse(Pawn& pawn, const Vec3& velocity) {
  PawnState& state = pawn.state;
  pawn.journal.pushed = true;
  if (state.mode == Mode::kWaiting) {
    state.velocity = ClampLength(state.velocity + velocity, pawn.tuning.max_speed);
  } else if (state.mode == Mode::kWalking && Dot(velocity, pawn.up) <= kLiftOffSpeed) {
    state.shove = ClampLength(state.shove + pawn.Horizontal(velocity), pawn.tuning.max_speed);
  } else {
    const bool flying = IsFlying(state.mode);
    Detach(pawn);
    TakeOff(pawn, (flying ? state.velocity : Vec3(state.rig_motion.linear - state.frame_velocity)) +
                      velocity);
  }
}

void ApplyVelocity(Pawn& pawn, const Vec3& velocity) {
  PawnState& state = pawn.state;
  pawn.journal.pushed = true;
  if (state.mode == Mode::kWaiting) {
    state.velocity = ClampLength(velocity, pawn.tuning.max_speed);
  } else if (state.mode == Mode::kWalking && Dot(velocity, pawn.up) <= kLiftOffSpeed) {
    state.shove = ClampLength(pawn.Horizontal(velocity), pawn.tuning.max_speed);
  } else {
    Detach(pawn);
    TakeOff(pawn, velocity);
  }
}

void Unpossess(Pawn& pawn) {
  PawnState& state = pawn.state;
  ReleaseHolds(pawn);
  state.vault.reset();
  pawn.SetMode(Mode::kWaiting);
  state.player = -1;
  state.gait = {};
  state.velocity.setZero();
  state.head = {.local = state.head.local};
  for (HandState& hand : state.hands) hand = {.position = hand.position};
}

}  // namespace playspace
