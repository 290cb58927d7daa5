// Climbing: the rig moves so that the hand that gripped last stays where it took hold.
#include "simulation/pawn/climbing.h"

#include "simulation/base/limits.h"
#include "simulation/input/velocity_history.h"
#include "simulation/pawn/modes.h"
#include "simulation/pawn/stick.h"
#include "simulation/pawn/vaulting.h"

namespace playspace {
namespace {

constexpr double kGripCloses = 0.6;
constexpr double kGripOpens = 0.35;
// The grip may close this many seconds before the hand reaches a hold, and still take it.
constexpr double kGrabTime = 0.2;
// A hand that is dragged this far from its hold lets go.
constexpr double kLongestStretch = 0.6;
// A slower climber, in m/s, is hanging and not pulling.
constexpr double kSlowestPull = 0.3;
// How many points behind a solid a hand tries before it takes nothing.
constexpr int kMostHiddenHolds = 16;

Side Other(Side side) { return side == kLeft ? kRight : kLeft; }

// A pose that the runtime only infers is good enough to draw, but not to hang from.
bool IsTracked(const Pawn& pawn, Side side) {
  return pawn.controls.sample.hands[side].device.tracking == Tracking::kTracked;
}

// Except that a pull which was under way goes on for a moment.
bool Pulls(const Pawn& pawn, Side side) {
  const Hold& hold = *pawn.state.hands[side].hold;
  return IsTracked(pawn, side) || (hold.coasts && hold.lost_time <= kLongestCoast);
}

void Anchor(Pawn& pawn, Side side) {
  Hold& hold = *pawn.state.hands[side].hold;
  hold.anchor = pawn.scenery().Find(hold.actor)->pose.ToLocal(pawn.Ghost(side));
}

void Release(Pawn& pawn, Side side) {
  HandState& hand = pawn.state.hands[side];
  pawn.Raise(EventType::kHandReleased, hand.hold->actor, hand.position).hand = side;
  hand.hold.reset();
}

void TryGrab(Pawn& pawn, Side side) {
  HandState& hand = pawn.state.hands[side];
  const std::optional<Contact> nearest = HoldInReach(pawn, pawn.state, side);
  if (!nearest) return;
  const Pose& frame = pawn.scenery().Find(nearest->actor)->pose;
  hand.hold = Hold{.actor = nearest->actor,
                   .solid = frame.ToLocal(hand.position),
                   .normal = frame.rotation.conjugate() * nearest->normal};
  Anchor(pawn, side);
  hand.grab_time = 0;
  pawn.state.lead_hand = side;
  pawn.Raise(EventType::kHandGripped, nearest->actor, nearest->point).hand = side;
  Event& pulse = pawn.Raise(EventType::kHaptic, nearest->actor, nearest->point);
  pulse.hand = side;
  pulse.value = 0.5;
}

bool KeepsHold(Pawn& pawn, Side side) {
  HandState& hand = pawn.state.hands[side];
  const Actor* actor = pawn.scenery().Find(hand.hold->actor);
  if (actor == nullptr || !pawn.Allowed(Locomotion::kClimb)) return false;
  Hold& hold = *hand.hold;
  if (hold.lost_time == 0) hold.coasts = pawn.state.recent_velocity.norm() > kSlowestPull;
  hold.coasts &= hand.tracked.valid && !IsTracked(pawn, side);
  hold.lost_time = IsTracked(pawn, side) ? 0 : hold.lost_time + pawn.tuning.dt;
  if (!hand.gripping || hold.lost_time > pawn.tuning.grip_grace) return false;
  if (!Pulls(pawn, side)) return true;
  if (pawn.controls.sample.hands[side].device.jumped || pawn.journal.RigJumped())
    Anchor(pawn, side);
  const Vec3 ghost = actor->pose.ToLocal(pawn.Ghost(side));
  return (hold.anchor - ghost).norm() <= kLongestStretch &&
         (hold.solid - ghost).norm() <= 2 * kLongestStretch;
}

void ReadGrip(Pawn& pawn, Side side) {
  HandState& hand = pawn.state.hands[side];
  hand.grab_time = MoveToward(hand.grab_time, 0, pawn.tuning.dt);
  if (!hand.tracked.valid) return;
  const double squeeze = pawn.controls.sample.hands[side].grip;
  if (!hand.gripping && squeeze >= kGripCloses) hand.grab_time = kGrabTime;
  hand.gripping = squeeze >= (hand.gripping ? kGripOpens : kGripCloses);
}

// Passes the lead to the other hand when the lead hand lets go or loses tracking. The new lead is
// anchored where it is now, so that the rig does not jump.
void ChooseLead(Pawn& pawn) {
  const Side lead = static_cast<Side>(pawn.state.lead_hand);
  const bool lead_holds = pawn.state.hands[lead].hold.has_value();
  if (!pawn.state.hands[Other(lead)].hold || (lead_holds && IsTracked(pawn, lead))) return;
  if (lead_holds && !IsTracked(pawn, Other(lead))) return;
  pawn.state.lead_hand = Other(lead);
  Anchor(pawn, Other(lead));
}

void Pull(Pawn& pawn, Side side) {
  const Hold& hold = *pawn.state.hands[side].hold;
  Vec3 pull;
  pawn.journal.missed_pull = -pawn.HandVelocity(side);
  if (Pulls(pawn, side)) {
    pull = pawn.scenery().Find(hold.actor)->pose * hold.anchor - pawn.Ghost(side);
    pawn.journal.missed_pull +=
        pawn.state.rig.root.rotation * pawn.state.hands[side].tracked.motion.linear;
  }
  // Horizontally, the head may lean where the body cannot follow. Vertically, the rig moves only as
  // far as the body can.
  pawn.MoveRig(Cause::kClimb, pawn.Horizontal(pull));
  const Vec3 moved = pawn.SlideBody(pawn.Lean() + pawn.up * Dot(pull, pawn.up));
  pawn.MoveRig(Cause::kClimb, pawn.up * Dot(moved, pawn.up));
}

}  // namespace

std::optional<Contact> HoldInReach(const Collider& collider, const PawnState& state, Side side) {
  if (!state.Allowed(Locomotion::kClimb) || state.mode == Mode::kWaiting ||
      state.mode == Mode::kVaulting || state.mode == Mode::kSeated || state.mode == Mode::kRoped)
    return std::nullopt;
  const Capsule palm = Capsule::Sphere(state.hands[side].position, collider.tuning.hand_radius);
  // The nearest first. A ray spoils the list of touches, so it is made again after each.
  double hidden_gap = -kMaxCoordinate;
  for (int tries = 0; tries < kMostHiddenHolds; ++tries) {
    std::optional<Contact> nearest;
    for (const Touch& touch : collider.nearby.Touching(palm, collider.tuning.grip_reach)) {
      if (touch.triangle->climbable && touch.gap > hidden_gap &&
          (!nearest || touch.gap < nearest->gap - kSlop))
        nearest = touch;
    }
    if (!nearest || CanReach(collider.nearby, palm.low, nearest->point)) return nearest;
    hidden_gap = nearest->gap + kSlop;
  }
  return std::nullopt;
}

void ReadGrips(Pawn& pawn) {
  for (const Side side : {kLeft, kRight}) ReadGrip(pawn, side);
}

void UpdateHolds(Pawn& pawn) {
  PawnState& state = pawn.state;
  for (const Side side : {kLeft, kRight}) {
    const HandState& hand = state.hands[side];
    if (!hand.hold && hand.gripping && hand.grab_time > 0) TryGrab(pawn, side);
  }
  for (const Side side : {kLeft, kRight}) {
    if (!state.hands[side].hold || KeepsHold(pawn, side)) continue;
    if (!state.hands[Other(side)].hold && TryVault(pawn, side, 0)) return;
    Release(pawn, side);
  }
  ChooseLead(pawn);
  if (state.hands[state.lead_hand].hold) {
    pawn.SetMode(Mode::kClimbing);
    state.velocity.setZero();
  }
}

void ShiftHoldAnchors(Pawn& pawn) {
  const Vec3 push = pawn.journal.Of(Cause::kPushBack).root + pawn.journal.Of(Cause::kCrouch).root;
  for (HandState& hand : pawn.state.hands) {
    if (!hand.hold || IsZero(push)) continue;
    hand.hold->anchor += pawn.scenery().Find(hand.hold->actor)->pose.rotation.conjugate() * push;
  }
}

void ReleaseHolds(Pawn& pawn) {
  for (const Side side : {kLeft, kRight}) {
    if (pawn.state.hands[side].hold) Release(pawn, side);
  }
}

void StepClimbing(Pawn& pawn) {
  PawnState& state = pawn.state;
  const Side lead = static_cast<Side>(state.lead_hand);
  if (!state.hands[lead].hold)
    return StandOrTakeOff(pawn, ClampLength(state.recent_velocity, pawn.tuning.fling_speed));
  Pull(pawn, lead);

  const Turn turn = ReadTurn(pawn);
  ApplyTurn(pawn, turn);
  for (const Side side : {kLeft, kRight}) {
    if (turn.angle != 0 && state.hands[side].hold) Anchor(pawn, side);
  }
  // Vault only while rising: a player who climbs down from a ledge starts with their head above it.
  const bool rising = Dot(pawn.journal.Of(Cause::kClimb).root, pawn.up) > 0.05 * pawn.tuning.dt;
  if (rising) TryVault(pawn, lead, pawn.tuning.head_radius / 2);
}

}  // namespace playspace
