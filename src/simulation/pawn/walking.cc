// Walking: following the player's real steps and the stick, and leaving the ground.
#include "simulation/pawn/walking.h"

#include "simulation/pawn/crouch.h"
#include "simulation/pawn/edge_guard.h"
#include "simulation/pawn/gaits.h"
#include "simulation/pawn/hands.h"
#include "simulation/pawn/jump.h"
#include "simulation/pawn/modes.h"
#include "simulation/pawn/seated.h"
#include "simulation/pawn/stick.h"
#include "simulation/pawn/teleport.h"

namespace playspace {
namespace {

// Returns whether anything was in the way.
bool StrideOnce(Pawn& pawn, const Vec3& move, bool guard) {
  const Body& body = pawn.state.body;
  const Stride stride = guard ? TakeGuardedStride(pawn, body, move) : TakeStride(pawn, body, move);
  const Vec3 moved = stride.body.feet - body.feet;
  pawn.SetBody(stride.body);
  if (stride.wall) pawn.journal.wall = stride.wall;
  pawn.journal.guarded |= stride.guarded;

  // The view follows a slope at once. Any further rise or fall is a step, which EaseView smooths.
  const double distance = pawn.Horizontal(moved).norm();
  const double slope = distance * pawn.tuning.slope_tan;
  const double rise = std::clamp(Dot(moved, pawn.up), -slope, slope);
  if (std::fabs(rise) > kSlop / 100) pawn.MoveRig(Cause::kSlope, pawn.up * rise);
  pawn.state.since_footstep += distance;
  return stride.wall || stride.guarded;
}

bool Standing(const Pawn& pawn) { return pawn.state.body.ground.supported; }

// Moves the body toward the point under the head. What it cannot cover remains as a lean.
void FollowHead(Pawn& pawn, const Vec3& lean) {
  const int strides = SubstepCount(lean, LongestStride(pawn.tuning));
  for (int i = 0; i < strides && Standing(pawn); ++i) {
    if (StrideOnce(pawn, lean / strides, pawn.tuning.edge_guard)) break;
  }
}

// Moves the body, and the rig by as much as the body moved. Returns the velocity achieved.
Vec3 Walk(Pawn& pawn, Cause cause, const Vec3& velocity) {
  const Vec3 start = pawn.state.body.feet;
  const Vec3 move = velocity * pawn.tuning.dt;
  const int strides = SubstepCount(move, LongestStride(pawn.tuning));
  const bool guard = pawn.tuning.edge_guard && cause != Cause::kShove;
  for (int i = 0; i < strides; ++i) {
    if (Standing(pawn)) {
      StrideOnce(pawn, move / strides, guard);
    } else {
      pawn.SlideBody(move / strides);
    }
  }
  const Vec3 moved = pawn.Horizontal(pawn.state.body.feet - start);
  pawn.MoveRig(cause, moved);
  return moved / pawn.tuning.dt;
}

// Follows the head and the stick in one stride, which costs half as much as one for each. Moves the
// rig by the stick's share, and returns that as a velocity.
Vec3 StrideTogether(Pawn& pawn, const Vec3& lean, const Vec3& move) {
  const Vec3 start = pawn.state.body.feet;
  StrideOnce(pawn, lean + move, pawn.tuning.edge_guard);
  const Vec3 moved = pawn.Horizontal(pawn.state.body.feet - start);
  // A real step comes first, so a wall takes what it can from the stick.
  const Vec3 lost = lean + move - moved;
  const Vec3 way = UnitOr(lost, Vec3::Zero());
  const bool stopped = moved.norm() < kSlop && lost.norm() > kSlop;
  const Vec3 share =
      stopped ? moved : Vec3(move - way * std::clamp(Dot(move, way), 0.0, lost.norm()));
  pawn.MoveRig(Cause::kStick, share);
  return share / pawn.tuning.dt;
}

// Moves the body as the player asks, and returns the velocity that the stick achieved.
Vec3 FollowHeadAndStick(Pawn& pawn, const Vec3& wish) {
  const Vec3 lean = IsZero(wish) ? pawn.Lean() : pawn.LeanCatchUp();
  const Vec3 move = wish * pawn.tuning.dt;
  const double longest = LongestStride(pawn.tuning);
  if (SubstepCount(lean, longest) == 1 && SubstepCount(move, longest) == 1 &&
      SubstepCount(lean + move, longest) == 1 && Standing(pawn))
    return StrideTogether(pawn, lean, move);
  FollowHead(pawn, lean);
  return Walk(pawn, Cause::kStick, wish);
}

void ApplyShove(Pawn& pawn) {
  Vec3& shove = pawn.state.shove;
  if (IsZero(shove)) return;
  shove = ClampLength(shove, pawn.tuning.max_speed);  // It bounds the strides of one tick.
  shove = ClampLength(Walk(pawn, Cause::kShove, shove), shove.norm());
  shove -= ClampLength(shove, pawn.tuning.friction * pawn.tuning.dt);
}

void Footsteps(Pawn& pawn) {
  PawnState& state = pawn.state;
  // A steady walk often ends a stride exactly on a tick, and rounding must not decide which.
  const double walked = state.since_footstep + kSlop;
  if (walked < pawn.tuning.stride) return;
  state.since_footstep = std::fmod(walked, pawn.tuning.stride) - kSlop;
  pawn.Raise(EventType::kFootstep, state.body.ground.actor, state.body.ground.point);
}

}  // namespace

void FinishBlockedStride(Pawn& pawn) {
  const Journal& journal = pawn.journal;
  if (pawn.state.mode != Mode::kWalking || !Standing(pawn) || !journal.wall ||
      !journal.wall->actor.is_solid() || journal.RigJumped())
    return;
  pawn.state.velocity += Walk(pawn, Cause::kStick, journal.blocked / pawn.tuning.dt);
}

void StepWalking(Pawn& pawn) {
  PawnState& state = pawn.state;
  if (UseTeleport(pawn) || UseSeatInReach(pawn)) return;
  ApplyTurn(pawn, ReadTurn(pawn));

  const std::size_t moves_before = pawn.journal.trail.size();
  const Vec3 wish = WalkVelocity(pawn);
  state.velocity = FollowHeadAndStick(pawn, wish);
  if (pawn.journal.wall) pawn.journal.blocked = (wish - state.velocity) * pawn.tuning.dt;
  if (pawn.tuning.hand_push)
    Walk(pawn, Cause::kHandPush, pawn.Horizontal(PushOff(pawn, Vec3::Zero())));
  if (const std::optional<Vec3> pull = AirPull(pawn))
    Walk(pawn, Cause::kClimb, pawn.Horizontal(*pull));
  ApplyShove(pawn);
  // Even at rest, the ground may have changed.
  if (pawn.journal.trail.size() == moves_before) StrideOnce(pawn, Vec3::Zero(), false);

  if (!Standing(pawn)) return TakeOff(pawn, state.velocity + state.shove);
  Footsteps(pawn);
  PlanCrouch(pawn, wish);
  TryJump(pawn);
}

}  // namespace playspace
