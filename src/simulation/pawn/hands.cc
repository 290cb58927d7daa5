#include "simulation/pawn/hands.h"

#include "simulation/pawn/carry.h"
#include "simulation/pawn/overlap.h"

namespace playspace {
namespace {

// A hand that presses more slowly than this, in m/s, is resting on the surface and does not push.
constexpr double kLeastPushSpeed = 0.05;
// A touch at this speed, in m/s, gives the strongest haptic pulse.
constexpr double kFullPulseSpeed = 2;
constexpr double kWeakestPulse = 0.1;

Capsule PalmOf(const Pawn& pawn, Side side) {
  return Capsule::Sphere(pawn.state.hands[side].position, pawn.tuning.hand_radius);
}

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
// jumped, or because scenery has moved into the hand or through it.
bool NeedsHandReset(Pawn& pawn, Side side) {
  if (pawn.journal.RigJumped() || pawn.controls.sample.hands[side].device.jumped) return true;
  const Capsule palm = PalmOf(pawn, side);
  const bool disturbed =
      pawn.nearby.ChangedWithin(palm.bounds()) || pawn.journal.Has(Cause::kCarry);
  return disturbed && (!pawn.nearby.Fits(palm) || AnythingCrossed(pawn, palm));
}

// Returns whether a touch begins. Each thing has a pause of its own, so that a hand which chatters
// on one raises a single event, and still raises another on the next.
bool BeginsTouch(HandState& hand, const std::optional<Hit>& hit, double dt) {
  std::array<HandTouch, 3>& earlier = hand.earlier_touches;
  if (hit && hit->actor != hand.touch.actor) {
    const auto same = std::find_if(earlier.begin(), earlier.end() - 1,
                                   [&](const HandTouch& one) { return one.actor == hit->actor; });
    std::rotate(earlier.begin(), same, same + 1);
    if (earlier[0].actor != hit->actor) earlier[0] = {hit->actor};
    std::swap(hand.touch, earlier[0]);
  }
  for (HandTouch& touch : earlier) touch.contact.Begins(false, dt);
  return hand.touch.contact.Begins(hit.has_value(), dt);
}

void ReportTouch(Pawn& pawn, Side side, const Hit& hit, const Vec3& move) {
  const double speed = -Dot(move, hit.normal) / pawn.tuning.dt;
  Event& contact = pawn.Raise(EventType::kHandContact, hit.actor, hit.point);
  contact.hand = side;
  contact.value = speed;
  contact.normal = ToPublic(hit.normal);
  Event& pulse = pawn.Raise(EventType::kHaptic, hit.actor, hit.point);
  pulse.hand = side;
  pulse.value = std::clamp(speed / kFullPulseSpeed, kWeakestPulse, 1.0);
}

void FollowGhost(Pawn& pawn, Side side) {
  HandState& hand = pawn.state.hands[side];
  const Vec3 ghost = pawn.Ghost(side);
  const HandQueries queries(pawn.nearby, side);
  if (NeedsHandReset(pawn, side)) hand.position = ReachFromBody(pawn, ghost);

  const Vec3 move = ghost - hand.position;
  const SlideResult slid = pawn.nearby.Slide(PalmOf(pawn, side), move);
  const bool begins = BeginsTouch(hand, slid.first_hit, pawn.tuning.dt);
  if (!slid.first_hit) {
    hand.position = ghost;
    return;
  }
  if (begins) ReportTouch(pawn, side, *slid.first_hit, move);
  pawn.journal.hand_walls[side] = slid.first_hit->actor;
  // A loose item is no frame to float in: the push sends it flying too.
  if (pawn.state.mode == Mode::kFloating && !slid.first_hit->actor.is_solid())
    AdoptFrame(pawn, slid.first_hit->actor, slid.first_hit->point);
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
    // While it holds an item, it is swept from where it would be without that.
    if (pawn.controls.holds_item[side]) hand.position -= hand.held_back;
    hand.held_back.setZero();
    if (hand.hold) {
      hand.position = pawn.scenery().Find(hand.hold->actor)->pose * hand.hold->solid;
    } else if (hand.tracked.seen) {
      FollowGhost(pawn, side);
    } else {
      ParkUntrackedHand(pawn, side);
    }
  }
}

void KeepHandsClear(Pawn& pawn) {
  for (const Side side : {kLeft, kRight}) {
    HandState& hand = pawn.state.hands[side];
    const HandQueries queries(pawn.nearby, side);
    if (hand.hold) {
      const Actor* held = pawn.scenery().Find(hand.hold->actor);
      if (held != nullptr) hand.position = held->pose * hand.hold->solid;
    } else if (!hand.tracked.seen) {
      ParkUntrackedHand(pawn, side);
    } else if (const std::optional<Vec3> push = PushOut(pawn, PalmOf(pawn, side))) {
      hand.position += *push;
    } else {
      hand.position = ReachFromBody(pawn, pawn.Ghost(side));
    }
  }
}

void HoldHandAt(Pawn& pawn, Side side, const Vec3& point) {
  HandState& hand = pawn.state.hands[side];
  if (hand.hold || (point - hand.position).squaredNorm() < kSlop * kSlop) return;
  const HandQueries queries(pawn.nearby, side);
  const Vec3 moved = pawn.nearby.Slide(PalmOf(pawn, side), point - hand.position).moved;
  hand.position += moved;
  hand.held_back += moved;
}

Vec3 PushOff(const Pawn& pawn, const Vec3& velocity) {
  Vec3 pushed = velocity;
  for (const Side side : {kLeft, kRight}) {
    const HandState& hand = pawn.state.hands[side];
    if (IsZero(hand.pressing) || !hand.tracked.valid) continue;
    const Vec3 real = pawn.HandVelocity(side);
    const double speed = std::min(-Dot(real, hand.pressing), pawn.tuning.fling_speed);
    if (speed < kLeastPushSpeed) continue;
    pushed += hand.pressing * std::max(0.0, speed - Dot(pushed, hand.pressing));
  }
  return pushed;
}

}  // namespace playspace
