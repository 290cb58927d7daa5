#include "simulation/pawn/step.h"

#include "simulation/pawn/carry.h"
#include "simulation/pawn/climbing.h"
#include "simulation/pawn/fingers.h"
#include "simulation/pawn/gaits.h"
#include "simulation/pawn/gravity.h"
#include "simulation/pawn/hands.h"
#include "simulation/pawn/head.h"
#include "simulation/pawn/jump.h"
#include "simulation/pawn/modes.h"
#include "simulation/pawn/overlap.h"
#include "simulation/pawn/placement.h"
#include "simulation/pawn/posture.h"
#include "simulation/pawn/stick.h"
#include "simulation/pawn/tracking.h"
#include "simulation/pawn/walking.h"

namespace playspace {
namespace {

constexpr double kArmsReach = 0.6;
constexpr double kNoticeableCrouch = 0.01;

void StepMode(Pawn& pawn) {
  FollowCustomLocomotion(pawn);
  switch (pawn.state.mode) {
    case Mode::kWaiting: return StepWaiting(pawn);
    case Mode::kWalking: return StepWalking(pawn);
    case Mode::kFalling: return StepFalling(pawn);
    case Mode::kFloating: return StepFloating(pawn);
    case Mode::kClimbing: return StepClimbing(pawn);
    case Mode::kVaulting: return StepVaulting(pawn);
    case Mode::kSeated: return StepSeated(pawn);
    case Mode::kCustom: return StepCustom(pawn);
    case Mode::kRoped: return ApplyTurn(pawn, ReadTurn(pawn));  // The rope moves the pawn.
  }
}

void ReportContacts(Pawn& pawn) {
  PawnState& state = pawn.state;
  const Journal& journal = pawn.journal;
  const double dt = pawn.tuning.dt;
  if (state.contact.Begins(journal.wall.has_value(), dt)) {
    pawn.Raise(EventType::kContact, journal.wall->actor, journal.wall->point);
  }
  if (state.guarded.Begins(journal.guarded, dt)) pawn.Raise(EventType::kEdgeGuarded);
  if (state.pushed_back.Begins(journal.Of(Cause::kPushBack).head.norm() > kSlop, dt)) {
    pawn.Raise(EventType::kPushedBack).position = ToPublic(state.clear_head);
  }
  if (state.crouched ? state.crouch <= 0 : state.crouch > kNoticeableCrouch) {
    state.crouched = !state.crouched;
    pawn.Raise(state.crouched ? EventType::kCrouched : EventType::kUncrouched);
  }
}

}  // namespace

Bounds QueryBounds(const PawnState& state) {
  Bounds reach;
  reach.Add(state.body.feet);
  reach.Add(state.clear_head);
  return reach.Grown(kArmsReach);
}

void SensePawn(Pawn& pawn) {
  Carry(pawn);
  if (!pawn.surroundings.zones.empty()) pawn.gravity = GravityOn(pawn);
  ResolveOverlap(pawn);
  Tilt(pawn);
  if (pawn.player != nullptr) {
    ReadInput(pawn);
    DetectRealJump(pawn);
  }

  ReadGrips(pawn);
}

void MovePawn(Pawn& pawn) {
  // The hands.
  UpdateHolds(pawn);
  CurlFingers(pawn);
  ReadGaits(pawn);

  // Locomotion, and any change of mode.
  StepMode(pawn);
  RespawnIfOutsideWorld(pawn);

  // The body, contact events and velocities.
  UpdateHeadAndHeight(pawn);
  ShiftHoldAnchors(pawn);
  TurnTorso(pawn);
  MoveSolidHands(pawn);
  ReportContacts(pawn);
  RecordVelocities(pawn);
}

void SettlePawn(Pawn& pawn) {
  const ActorId carrier = CarrierOf(pawn.state, pawn.surroundings);
  const bool carried = carrier.is_solid() && pawn.scenery().Changed(carrier);
  Bounds near = pawn.capsule().bounds();
  near.Add(pawn.Head());
  for (const HandState& hand : pawn.state.hands) near.Add(hand.position);
  if (!carried && !pawn.nearby.SolidsChangedWithin(near.Grown(pawn.tuning.head_radius))) return;
  if (carried) CarryAgain(pawn);
  ResolveLateOverlap(pawn);
  if (pawn.state.overlap_time == 0) FinishBlockedStride(pawn);
  KeepHeadClear(pawn);
  KeepHandsClear(pawn);
  RecordVelocities(pawn);
}

}  // namespace playspace
