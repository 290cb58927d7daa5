#include "simulation/pawn/tracking.h"

#include "simulation/pawn/calibration.h"
#include "simulation/pawn/placement.h"
#include "simulation/pawn/seated.h"

namespace playspace {
namespace {

// A head whose tracking returns within kSamePlaceDistance of its last position has really moved.
// After a dropout shorter than kLongestDropout, walking at kBriskWalkSpeed is allowed for as well.
constexpr double kSamePlaceDistance = 0.05;
constexpr double kLongestDropout = 0.25;
constexpr double kBriskWalkSpeed = 2;

Vec3 ProjectOnXZ(const Vec3& local) { return {local.x(), 0, local.z()}; }

// Sets the rig's origin so that the tracked head is at `place` in the root's frame, horizontally,
// and is turned by `turn` radians.
void Rebase(Pawn& pawn, const Vec3& place, double turn, std::string_view why) {
  const Pose& origin = pawn.state.rig.origin;
  const Quat rotation = turn == 0 ? origin.rotation : (Yaw(turn) * origin.rotation).normalized();
  const Vec3 head = rotation * pawn.controls.sample.head.pose.position;
  pawn.SetOrigin({ProjectOnXZ(place - head) + Vec3(0, origin.position.y(), 0), rotation});
  pawn.Raise(EventType::kRecentered).detail = why;
}

double TrackedHeading(const Pawn& pawn) {
  return Heading(pawn.state.rig.origin.rotation * pawn.controls.sample.head.pose.rotation);
}

void FollowSpaceChange(Pawn& pawn) {
  const Sample& sample = pawn.controls.sample;
  if (!sample.space_changed) return;
  if (!sample.new_space) {
    pawn.player->space_unknown = true;
    return;
  }
  // Gravity is the same in both spaces, so only the heading can differ.
  const Pose shift{sample.new_space->position, Yaw(Heading(sample.new_space->rotation))};
  pawn.SetOrigin(pawn.state.rig.origin * shift);
  pawn.player->profile.floor_height -= shift.position.y();
  pawn.Raise(EventType::kRecentered).detail = "runtime";
}

// Moves the origin to cancel a jump in the tracked head, so that the view stays where it was.
void KeepHeadInPlace(Pawn& pawn) {
  const DeviceSample& head = pawn.controls.sample.head;
  const Pose& before = pawn.state.head.local;
  const Vec3 shift = pawn.state.rig.origin * head.pose.position - before.position;
  PlayerState& player = *pawn.player;
  const double walked =
      player.unseen_time < kLongestDropout ? player.unseen_time * kBriskWalkSpeed : 0;
  if (player.space_unknown) {
    if (player.profile.space == TrackingSpace::kEyeLevel) player.profile.floor_height += shift.y();
    Rebase(pawn, before.position, Heading(before.rotation) - TrackedHeading(pawn), "runtime");
  } else if ((head.jumped || !pawn.state.head.valid) &&
             ProjectOnXZ(shift).norm() > kSamePlaceDistance + walked) {
    Rebase(pawn, before.position, 0, "tracking");
  }
}

// Puts the head over the feet, facing the way the root does or, when seated, the way the seat does.
void Recenter(Pawn& pawn) {
  const Pose& root = pawn.state.rig.root;
  double heading = 0;
  if (pawn.state.mode == Mode::kSeated) {
    if (const auto seat = SeatPose(pawn.surroundings.seats[pawn.state.seat], pawn.scenery())) {
      heading = Heading(root.rotation.conjugate() * seat->rotation);
    }
    pawn.state.seat_turn = 0;
  }
  Rebase(pawn, root.ToLocal(pawn.state.body.feet), heading - TrackedHeading(pawn), "player");
}

void UpdateOrigin(Pawn& pawn) {
  PlayerState& player = *pawn.player;
  FollowSpaceChange(pawn);
  if (pawn.controls.sample.head.valid()) {
    if (pawn.state.head.seen) KeepHeadInPlace(pawn);
    if (player.wants_recenter) Recenter(pawn);
    player.space_unknown = false;
    player.wants_recenter = false;
    player.unseen_time = 0;
  } else {
    player.unseen_time = std::min(player.unseen_time + pawn.tuning.dt, kLongestDropout);
  }
  Calibrate(pawn);

  const Profile& profile = player.profile;
  const double lift =
      profile.preferences.seated ? profile.eye_height - profile.seated_eye_height : 0;
  Pose origin = pawn.state.rig.origin;
  origin.position.y() = profile.preferences.height_offset + lift - profile.floor_height;
  pawn.SetOrigin(origin);
}

void Track(Pawn& pawn, DeviceSample& device, Tracked& tracked, int hand) {
  if (tracked.seen && tracked.valid != device.valid()) {
    pawn.Raise(device.valid() ? EventType::kTrackingFound : EventType::kTrackingLost).hand = hand;
  }
  device.jumped =
      device.valid() && (device.jumped || !tracked.valid || pawn.journal.origin_changed);
  tracked.valid = device.valid();
  tracked.motion = {};
  if (!device.valid()) return;

  const Pose local = pawn.state.rig.origin * device.pose;
  if (!device.jumped && !(local == tracked.local)) {
    tracked.motion = {
        (local.position - tracked.local.position) / pawn.tuning.dt,
        RotationVector(local.rotation * tracked.local.rotation.conjugate()) / pawn.tuning.dt};
  }
  tracked.local = local;
  tracked.seen = true;
}

// Rescaled, so that speed starts from zero at the dead zone's rim.
Vec2 PastDeadZone(const Vec2& stick, double dead_zone) {
  const double tilt = stick.norm();
  if (tilt <= dead_zone) return Vec2::Zero();
  return stick * ((std::min(tilt, 1.0) - dead_zone) / (1 - dead_zone) / tilt);
}

void ReadControls(Pawn& pawn) {
  Controls& controls = pawn.controls;
  if (pawn.preferences().left_handed) std::swap(controls.move_hand, controls.turn_hand);
  if (pawn.AcceptsInputFrom(controls.move_hand)) {
    controls.move =
        PastDeadZone(controls.sample.hands[controls.move_hand].stick, pawn.tuning.dead_zone);
  }
  if (pawn.AcceptsInputFrom(controls.turn_hand)) {
    const HandSample& hand = controls.sample.hands[controls.turn_hand];
    controls.turn = PastDeadZone(hand.stick, pawn.tuning.dead_zone);
    controls.jump = (hand.pressed & kPrimary) != 0;
    controls.use_seat = (hand.pressed & kSecondary) != 0;
  }
}

}  // namespace

void ReadInput(Pawn& pawn) {
  PawnState& state = pawn.state;
  Sample& sample = pawn.controls.sample;
  // A head at exactly the origin is normal in an eye-level space. In a floor-level space it means
  // that tracking is lost.
  if (IsZero(sample.head.pose.position) && pawn.player->calibrated &&
      pawn.player->profile.space == TrackingSpace::kFloorLevel) {
    sample.head.tracking = Tracking::kLost;
  }
  const bool first_tracked = sample.head.valid() && !state.head.seen;
  const Vec3 lean = first_tracked ? pawn.Lean() : Vec3::Zero();  // From a Teleport command.
  UpdateOrigin(pawn);
  Track(pawn, sample.head, state.head, -1);
  for (const Side side : {kLeft, kRight}) {
    Track(pawn, sample.hands[side].device, state.hands[side].tracked, side);
  }
  if (first_tracked && state.seat < 0) {
    Place(pawn, Vec3(state.body.feet), Quat(state.rig.root.rotation));
    if (lean.norm() > kSlop) pawn.MoveRig(Cause::kPlacement, lean);
  }
  ReadControls(pawn);
  pawn.journal.sticks = {pawn.controls.move, pawn.controls.turn};
}

}  // namespace playspace
