#include "simulation/pawn/stick.h"

#include "simulation/pawn/gaits.h"
#include "simulation/pawn/menu.h"

namespace playspace {
namespace {

// A snap turn fires when the stick passes kSnapTilt, and is armed again below kRearmTilt.
constexpr double kSnapTilt = 0.65;
constexpr double kRearmTilt = 0.3;

Quat LocalSteering(const Pawn& pawn) {
  const bool by_hand = SteersByHand(pawn.preferences(), pawn.tuning);
  const Side side = pawn.controls.move_hand;
  if (!by_hand || !pawn.state.hands[side].tracked.seen) return pawn.state.head.local.rotation;
  const DeviceSample& aim = pawn.controls.sample.hands[side].aim;
  return aim.valid() ? pawn.state.rig.origin.rotation * aim.pose.rotation
                     : pawn.state.hands[side].tracked.local.rotation;
}

// The fraction of its speed that the pawn keeps under what it carries.
double LoadScale(const Pawn& pawn) { return 1 - pawn.tuning.load_slowing * pawn.controls.load; }

}  // namespace

Quat SteeringRotation(const Pawn& pawn) {
  return pawn.state.rig.root.rotation * LocalSteering(pawn);
}

Vec3 StickDirection(const Pawn& pawn, const Vec3& forward, const Vec3& right) {
  const Vec2& stick = pawn.controls.move;
  return (right * stick.x() + forward * stick.y()) * pawn.state.speed_scale *
         pawn.preferences().speed;
}

Vec3 WalkVelocity(const Pawn& pawn, const Vec3& forward) {
  if (!pawn.Allowed(Locomotion::kWalk)) return Vec3::Zero();
  double speed = pawn.tuning.walk_speed * LoadScale(pawn);
  if (pawn.state.gait.sprinting) speed *= pawn.tuning.sprint_scale;
  return ClampLength(StickDirection(pawn, forward, forward.cross(pawn.up)) * speed,
                     pawn.tuning.max_speed);
}

Vec3 WalkVelocity(const Pawn& pawn) {
  // The stick has the last word over the arms.
  if (pawn.controls.move.isZero(0)) {
    if (!pawn.state.gait.arm_walking) return Vec3::Zero();
    const double speed =
        ArmWalkSpeed(pawn.state.gait, pawn.tuning) * pawn.state.speed_scale * LoadScale(pawn);
    return pawn.Facing() * std::min(speed, pawn.tuning.max_speed);
  }
  return WalkVelocity(pawn, pawn.state.rig.root.rotation * LevelForward(LocalSteering(pawn)));
}

Turn ReadTurn(Pawn& pawn) {
  const Vec2& stick = pawn.controls.turn;
  if (std::fabs(stick.x()) < kRearmTilt) pawn.state.turn_armed = true;
  if (stick.x() == 0 || !pawn.Allowed(Locomotion::kTurn) || pawn.state.aim) return {};

  if (TurnsSmoothly(pawn.preferences(), pawn.tuning)) {
    return {-stick.x() * Radians(pawn.tuning.turn_speed) * pawn.tuning.dt, Cause::kSmoothTurn};
  }
  if (!pawn.state.turn_armed || std::fabs(stick.x()) < kSnapTilt) return {};
  pawn.state.turn_armed = false;
  return {std::copysign(Radians(pawn.tuning.snap_angle), -stick.x()), Cause::kSnapTurn};
}

void ApplyTurn(Pawn& pawn, const Turn& turn) {
  if (turn.angle == 0) return;
  pawn.TurnRig(turn.cause, pawn.Head(), RotationAbout(pawn.up, turn.angle));
  if (turn.cause == Cause::kSnapTurn) pawn.Raise(EventType::kTurned).value = Degrees(turn.angle);
}

}  // namespace playspace
