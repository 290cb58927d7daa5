#include "pawn/modes.h"

#include "pawn/climbing.h"
#include "pawn/ground.h"

namespace playspace {
namespace {

constexpr double kStandingReach = 0.02;
// Slower than this away from the floor is a shove along it.
constexpr double kLiftOffSpeed = 0.1;

}  // namespace

std::string_view Name(Mode mode) {
  return NameIn(std::array{"waiting", "walking", "falling", "floating", "climbing", "vaulting",
                           "seated", "roped"},
                mode);
}

void TakeOff(Pawn& pawn, const Vec3& velocity) {
  pawn.state.velocity = ClampLength(velocity, pawn.tuning.max_speed);
  pawn.state.body.ground = {};
  pawn.SetMode(IsZero(pawn.gravity) ? Mode::kFloating : Mode::kFalling);
}

void Land(Pawn& pawn) {
  const Ground& ground = pawn.state.body.ground;
  pawn.Raise(EventType::kLanded, ground.actor, ground.point).value =
      std::max(0.0, -pawn.state.velocity.dot(pawn.up));
  pawn.state.velocity.setZero();
  pawn.SetMode(Mode::kWalking);
}

void StandOrTakeOff(Pawn& pawn, const Vec3& velocity) {
  Body body = pawn.state.body;
  body.ground = {};
  const std::optional<Body> standing = Drop(pawn, body, kStandingReach);
  if (!standing || velocity.dot(pawn.up) > kLiftOffSpeed) return TakeOff(pawn, velocity);
  pawn.MoveRig(Cause::kSlope, pawn.up * (standing->feet - body.feet).dot(pawn.up));
  pawn.SetBody(*standing);
  pawn.SetMode(Mode::kWalking);
  pawn.state.velocity.setZero();
  pawn.state.shove = pawn.Level(velocity);
}

void Detach(Pawn& pawn) {
  ReleaseHolds(pawn);
  pawn.state.vault.reset();
  pawn.state.seat = -1;
}

void ApplyImpulse(Pawn& pawn, const Vec3& velocity) {
  PawnState& state = pawn.state;
  if (state.mode == Mode::kWaiting) {
    state.velocity = ClampLength(state.velocity + velocity, pawn.tuning.max_speed);
  } else if (state.mode == Mode::kWalking && velocity.dot(pawn.up) <= kLiftOffSpeed) {
    state.shove = ClampLength(state.shove + pawn.Level(velocity), pawn.tuning.max_speed);
  } else {
    const bool flying = state.mode == Mode::kFalling || state.mode == Mode::kFloating;
    Detach(pawn);
    TakeOff(pawn, (flying ? state.velocity : state.rig_motion.linear) + velocity);
  }
}

void Unpossess(Pawn& pawn) {
  PawnState& state = pawn.state;
  ReleaseHolds(pawn);
  state.vault.reset();
  pawn.SetMode(Mode::kWaiting);
  state.player = -1;
  state.velocity.setZero();
  state.head = {.local = state.head.local};
  for (HandState& hand : state.hands) hand = {.position = hand.position};
}

}  // namespace playspace
