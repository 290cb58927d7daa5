#include "simulation/pawn/hands.h"

namespace playspace {
namespace {

// A hand that presses more slowly than this, in m/s, is resting on the surface and does not push.
constexpr double kLeastPushSpeed = 0.05;
// A touch at this speed, in m/s, gives the strongest haptic pulse.
constexpr double kFullPulseSpeed = 2;
constexpr double kWeakestPulse = 0.1;

// Sweeps a hand straight from the body toward the ghost hand and returns where it stops, which is
// never on the far side of a wall.
Vec3 ReachFromBody(Pawn& pawn, const Vec3& ghost) {
  const Capsule body = pawn.capsule();
  const Vec3 start =
      pawn.state.seat >= 0 ? pawn.state.clear_head : NearestOnSegment(ghost, body.low, body.high);
  const auto hit =
      pawn.nearby.Sweep(Capsule::Sphere(start, pawn.tuning.hand_radius), ghost - start);
  return hit ? Vec3(start + (ghost - start) * hit->fraction) : ghost;
}

// Whether the solid hand cannot be swept from its last position, because the rig or the tracking
// jumped, or because the hand now overlaps the scenery.
bool NeedsHandReset(Pawn& pawn, Side side) {
  if (pawn.journal.RigJumped() || pawn.controls.sample.hands[side].device.jumped) return true;
  const Capsule palm = Capsule::Sphere(pawn.state.hands[side].position, pawn.tuning.hand_radius);
  const bool disturbed =
      pawn.scenery().ChangedWithin(palm.bounds()) || pawn.journal.Has(Cause::kCarry);
  return disturbed && !pawn.nearby.Fits(palm);
}

void ReportTouch(Pawn& pawn, Side side, const Hit& hit, const Vec3& move) {
  const double speed = -Dot(move, hit.normal) / pawn.tuning.dt;
  Event& contact = pawn.Raise(EventType::kHandContact, hit.actor, hit.point);
  contact.hand = side;
  contact.value = speed;
  Event& pulse = pawn.Raise(EventType::kHaptic, hit.actor, hit.point);
  pulse.hand = side;
  pulse.value = std::clamp(speed / kFullPulseSpeed, kWeakestPulse, 1.0);
}

void FollowGhost(Pawn& pawn, Side side) {
  HandState& hand = pawn.state.hands[side];
  const Vec3 ghost = pawn.Ghost(side);
  if (NeedsHandReset(pawn, side)) hand.position = ReachFromBody(pawn, ghost);

  const Vec3 move = ghost - hand.position;
  const SlideResult slid =
      pawn.nearby.Slide(Capsule::Sphere(hand.position, pawn.tuning.hand_radius), move);
  const bool begins = hand.contact.Begins(slid.first_hit.has_value(), pawn.tuning.dt);
  if (!slid.first_hit) {
    hand.position = ghost;
    return;
  }
  if (begins) ReportTouch(pawn, side, *slid.first_hit, move);
  hand.position += slid.moved;
  const double behind = (ghost - hand.position).norm();
  hand.pressing = UnitOr(hand.position - ghost, Vec3::Zero());
  if (behind <= pawn.tuning.hand_return_distance) return;

  const Vec3 returned = ReachFromBody(pawn, ghost);
  if ((ghost - returned).norm() > behind - pawn.tuning.hand_radius) return;
  hand.position = returned;
  hand.pressing.setZero();
  Event& event = pawn.Raise(EventType::kHandReturned);
  event.hand = side;
  event.position = ToPublic(returned);
  event.value = behind;
}

// A hand that was never tracked hangs inside the body, where it can touch nothing.
void ParkUntrackedHand(Pawn& pawn, Side side) {
  PawnState& state = pawn.state;
  const Capsule body = pawn.capsule();
  const Vec3 right = (state.rig.root.rotation * state.torso_forward).cross(pawn.up);
  const double out = (pawn.tuning.radius - pawn.tuning.hand_radius) * (side == kLeft ? -1 : 1);
  state.hands[side].position = (body.low + body.high) / 2 + right * out;
}

}  // namespace

void MoveSolidHands(Pawn& pawn) {
  for (const Side side : {kLeft, kRight}) {
    HandState& hand = pawn.state.hands[side];
    hand.pressing.setZero();
    if (hand.hold) {
      hand.position = pawn.scenery().Find(hand.hold->actor)->pose * hand.hold->solid;
    } else if (hand.tracked.seen) {
      FollowGhost(pawn, side);
    } else {
      ParkUntrackedHand(pawn, side);
    }
  }
}

Vec3 PushOff(const Pawn& pawn, const Vec3& velocity) {
  Vec3 pushed = velocity;
  for (const HandState& hand : pawn.state.hands) {
    const Vec3 real = pawn.state.rig.root.rotation * hand.tracked.motion.linear;
    const double speed = std::min(-Dot(real, hand.pressing), pawn.tuning.fling_speed);
    if (speed < kLeastPushSpeed) continue;
    pushed += hand.pressing * std::max(0.0, speed - Dot(pushed, hand.pressing));
  }
  return pushed;
}

}  // namespace playspace
