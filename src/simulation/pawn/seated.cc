// Seated: the seat fixes the body, which then collides with nothing, and limits the head.
#include "simulation/pawn/seated.h"

#include "simulation/base/limits.h"
#include "simulation/pawn/modes.h"
#include "simulation/pawn/placement.h"
#include "simulation/pawn/stick.h"

namespace playspace {
namespace {

const Seat& SeatOf(const Pawn& pawn) { return pawn.surroundings.seats[pawn.state.seat]; }

Vec3 EyePoint(const Seat& seat, const Pose& pose) { return pose * Vec3(0, seat.eye_height, 0); }

void FixBody(Pawn& pawn, const Seat& seat, const Pose& pose) {
  pawn.state.up = pose.Up();
  pawn.state.body = {pose.position,
                     std::max(pawn.tuning.min_height, seat.eye_height + pawn.tuning.head_radius)};
  pawn.journal.RestartTrail(pose.position);
}

// Stick turns stop at the seat's turn limit. Real head turns are not limited.
void TurnWithinLimit(Pawn& pawn, const Seat& seat) {
  Turn turn = ReadTurn(pawn);
  if (turn.angle == 0) return;
  double& turned = pawn.state.seat_turn;
  const double goal = seat.turn_limit >= kPi
                          ? turned + turn.angle
                          : std::clamp(turned + turn.angle, -seat.turn_limit, seat.turn_limit);
  turn.angle = goal - turned;
  turned = WrapAngle(goal);
  ApplyTurn(pawn, turn);
}

}  // namespace

std::optional<Pose> SeatPose(const Seat& seat, const Scenery& scenery) {
  return scenery.PoseOn(seat.actor, seat.pose);
}

void TakeSeat(Pawn& pawn, int seat_index) {
  PawnState& state = pawn.state;
  const Seat& seat = pawn.surroundings.seats[seat_index];
  const std::optional<Pose> pose = SeatPose(seat, pawn.scenery());
  state.seat = pose ? seat_index : -1;
  if (!pose) return;

  const Quat rotation = pose->rotation * Yaw(-Heading(state.head.local.rotation));
  pawn.SetRig(Cause::kPlacement,
              {EyePoint(seat, *pose) - rotation * state.head.local.position, rotation});
  FixBody(pawn, seat, *pose);
  PlaceInFrame(pawn, seat.actor);
  state.velocity.setZero();
  state.crouch = 0;
  state.overlap_time = 0;
  state.seat_turn = 0;
  pawn.SetMode(Mode::kSeated);
  pawn.Raise(EventType::kSat).detail = seat.name;
}

void StandUp(Pawn& pawn) {
  PawnState& state = pawn.state;
  const Seat& seat = SeatOf(pawn);
  state.seat = -1;
  const Vec3 velocity = state.body_motion.linear;
  const std::optional<Vec3> spot = FindFreeSpot(pawn, state.clear_head, {});
  if (!spot) return Respawn(pawn);
  Place(pawn, *spot, state.rig.root.rotation);
  pawn.Raise(EventType::kStood).detail = seat.name;
  if (state.mode == Mode::kWaiting) return;
  // On ground, the ground carries the pawn. In the air, the pawn keeps the seat's velocity.
  StandOrTakeOff(pawn,
                 state.body.ground.supported ? Vec3() : Vec3(velocity - state.frame_velocity));
}

bool UseSeatInReach(Pawn& pawn) {
  if (!pawn.controls.use_seat) return false;
  int nearest = -1;
  double least = kMaxCoordinate;
  for (int i = 0; i < static_cast<int>(pawn.surroundings.seats.size()); ++i) {
    const Seat& seat = pawn.surroundings.seats[i];
    const std::optional<Pose> pose = SeatPose(seat, pawn.scenery());
    if (!pose || pawn.SeatIsTaken(i)) continue;
    const double distance = (pose->position - pawn.state.body.feet).norm();
    if (distance > seat.reach || distance >= least) continue;
    if (!CanReach(pawn.nearby, pawn.state.clear_head, EyePoint(seat, *pose), seat.actor)) continue;
    nearest = i;
    least = distance;
  }
  if (nearest >= 0) TakeSeat(pawn, nearest);
  return nearest >= 0;
}

void StepSeated(Pawn& pawn) {
  const Seat& seat = SeatOf(pawn);
  const std::optional<Pose> pose = SeatPose(seat, pawn.scenery());
  if (!pose || (pawn.controls.use_seat && seat.reach > 0)) return StandUp(pawn);
  FixBody(pawn, seat, *pose);
  TurnWithinLimit(pawn, seat);
}

}  // namespace playspace
