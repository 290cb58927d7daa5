#include "simulation/pawn/view.h"

#include "simulation/pawn/gaits.h"
#include "simulation/pawn/posture.h"
#include "simulation/pawn/teleport.h"

namespace playspace {
namespace {

constexpr int kArcPoints = 33;

HandView ViewOf(const PawnState& pawn, const HandState& hand) {
  const Pose& root = pawn.rig.root;
  const Pose ghost =
      hand.tracked.seen ? root * hand.tracked.local : Pose{hand.position, root.rotation};
  const auto [thumb, index, others] = hand.curls;
  const auto [middle, ring, little] = hand.other_curls.value_or(std::array{others, others, others});
  return {.tracked = hand.tracked.valid,
          .ghost = ToPublic(ghost),
          .solid = ToPublic(Pose{hand.position, ghost.rotation}),
          .velocity = WorldVelocity(pawn, hand.tracked),
          .pose = hand.pose,
          .curls = {thumb, index, middle, ring, little}};
}

TeleportAim ViewOf(const PawnState& pawn, const Aim& aim) {
  const Vec3 facing = Yaw(aim.turn) * LevelForward(pawn.head.local.rotation);
  TeleportAim view{.valid = aim.valid,
                   .landing = ToPublic(aim.landing),
                   .facing = ToPublic(pawn.rig.root.rotation * facing)};
  for (int i = 0; i < kArcPoints; ++i) {
    view.arc.push_back(ToPublic(PointOnArc(aim, pawn.up, aim.flight_time * i / (kArcPoints - 1))));
  }
  return view;
}

}  // namespace

PlayerView ViewOf(const PlayerState& player, const PawnState& pawn, double health) {
  PlayerView view{
      .player = player.id,
      .pawn = pawn.name,
      .mode = pawn.mode,
      .grounded = pawn.body.ground.supported,
      .rig = ToPublic(pawn.rig.root * pawn.rig.origin),
      .feet = ToPublic(pawn.body.feet),
      .up = ToPublic(pawn.up),
      .height = pawn.body.height,
      .body_velocity = {ToPublic(pawn.body_motion.linear), ToPublic(pawn.body_motion.angular)},
      .head = ToPublic(pawn.rig.root * pawn.head.local),
      .head_velocity = WorldVelocity(pawn, pawn.head),
      .fade = pawn.fade,
      .hands = {ViewOf(pawn, pawn.hands[kLeft]), ViewOf(pawn, pawn.hands[kRight])},
      .skeleton = PlaceSkeleton(pawn),
      .calibration = player.calibration.step,
      .health = health,
  };
  if (pawn.aim) view.teleport = ViewOf(pawn, *pawn.aim);
  if (player.calibrated) view.profile = player.profile;
  return view;
}

MovementView MovementOf(const PawnState& pawn, const Tuning& tuning, const Vec3& gravity) {
  return {.velocity = ToPublic(Vec3(pawn.velocity + pawn.shove)),
          .frame_velocity = ToPublic(pawn.frame_velocity),
          .gravity = ToPublic(gravity),
          .vignette = pawn.vignette,
          .sprinting = pawn.gait.sprinting,
          .arm_speed = ArmWalkSpeed(pawn.gait, tuning),
          .air_hand = pawn.gait.air_hand};
}

ControlsView ControlsOf(const Pawn& pawn, Side side) {
  const HandSample& hand = pawn.controls.sample.hands[side];
  const Transform aim = ToPublic(pawn.Pointer(side));
  if (!pawn.AcceptsInputFrom(side)) return {.aim = aim};
  return {hand.grip, hand.trigger, hand.stick.x(), hand.stick.y(), hand.held, hand.pressed, aim};
}

}  // namespace playspace
