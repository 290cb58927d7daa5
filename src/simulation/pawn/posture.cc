#include "simulation/pawn/posture.h"

namespace playspace {
namespace {

constexpr double kMovingSpeed = 0.3;
// The weight of each hand in the torso's direction. The head's weight is 1.
constexpr double kHandPull = 0.8;
constexpr double kStanceWidth = 0.2;
constexpr Vector3 kNeckFromEyes{0, -0.15, 0.08};
// Fractions of the way from the feet to the neck.
constexpr double kHipsFraction = 0.62;
constexpr double kTorsoFraction = 0.82;

}  // namespace

void TurnTorso(Pawn& pawn) {
  PawnState& state = pawn.state;
  const Vec3 looking = LevelForward(state.head.local.rotation);
  Vec3 wanted = looking;
  for (const HandState& hand : state.hands) {
    const Vec3 reach =
        Flatten(hand.tracked.local.position - state.head.local.position, Vec3::UnitY());
    // A hand behind the back says nothing about where the chest points.
    if (hand.tracked.valid && Dot(reach, looking) > 0) wanted += ClampLength(reach, 1) * kHandPull;
  }
  wanted.normalize();

  Vec3& torso = state.torso_forward;
  const bool moving = pawn.Horizontal(state.velocity).norm() > kMovingSpeed;
  if (Dot(torso, wanted) >= (moving ? 1 - 1e-9 : pawn.tuning.torso_slack_cos)) return;
  if (Dot(torso, wanted) < 0) {
    wanted = UnitOr(Flatten(wanted, torso), torso.cross(Vec3::UnitY()));
  }
  torso = (torso + (wanted - torso) * pawn.tuning.torso_ease).normalized();
}

void RecordVelocities(Pawn& pawn) {
  PawnState& state = pawn.state;
  const Journal& journal = pawn.journal;
  const double dt = pawn.tuning.dt;
  if (journal.Has(Cause::kPlacement)) {
    state.rig_motion = state.body_motion = {state.frame_velocity};
    state.recent_velocity.setZero();
    return;
  }
  Motion rig;
  for (auto cause = static_cast<std::size_t>(Cause::kSmoothTurn); cause < kCauses; ++cause) {
    if (!journal.Has(static_cast<Cause>(cause))) continue;
    rig.linear += journal.moves[cause].head;
    rig.angular += journal.moves[cause].rotation;
  }
  state.rig_motion = {rig.linear / dt, rig.angular / dt};

  const Vec3 moved = state.body.feet - journal.feet_before - journal.Of(Cause::kOverlap).root;
  const double twist = journal.torso_before.cross(state.torso_forward).y();
  state.body_motion = {moved / dt, state.rig_motion.angular + pawn.up * (twist / dt)};

  const Vec3 own =
      state.rig_motion.linear - journal.Of(Cause::kCarry).head / dt + journal.missed_pull;
  const Vec3 change = own - journal.recent_velocity_before;
  state.recent_velocity = journal.recent_velocity_before +
                          change * (change.norm() > 1e-6 ? pawn.tuning.velocity_ease : 1);
}

Pose BeltPose(const PawnState& state) {
  const Pose& root = state.rig.root;
  const Vec3 neck = state.head.local * ToVec3(kNeckFromEyes);
  return root * Pose{{neck.x(), std::max(0.0, neck.y()) * kHipsFraction, neck.z()},
                     Yaw(Heading(state.torso_forward))};
}

Skeleton PlaceSkeleton(const PawnState& state) {
  const Pose& root = state.rig.root;
  const Quat facing = root.rotation * Yaw(Heading(state.torso_forward));
  const Vec3& feet = state.body.feet;
  const Vec3 neck = root * (state.head.local * ToVec3(kNeckFromEyes));
  // The hips stay over the feet, and the spine bends from there to the neck.
  const Vec3 hips = feet + state.up * (std::max(0.0, Dot(neck - feet, state.up)) * kHipsFraction);
  const Quat spine = RotationBetween(state.up, UnitOr(neck - hips, state.up)) * facing;
  const Vec3 torso =
      hips + (neck - hips) * ((kTorsoFraction - kHipsFraction) / (1 - kHipsFraction));
  const Vec3 stance = facing * Vec3(kStanceWidth / 2, 0, 0);
  return {.neck = ToPublic(Pose{neck, spine}),
          .torso = ToPublic(Pose{torso, spine}),
          .hips = ToPublic(Pose{hips, facing}),
          .feet = {ToPublic(Pose{feet - stance, facing}), ToPublic(Pose{feet + stance, facing})}};
}

Velocity WorldVelocity(const PawnState& state, const Tracked& device) {
  const Quat& rotation = state.rig.root.rotation;
  const Motion& rig = state.rig_motion;
  const Vec3 from_head = rotation * (device.local.position - state.head.local.position);
  return {ToPublic(rig.linear + rig.angular.cross(from_head) + rotation * device.motion.linear),
          ToPublic(rig.angular + rotation * device.motion.angular)};
}

}  // namespace playspace
