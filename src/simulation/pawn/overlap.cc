#include "simulation/pawn/overlap.h"

#include "simulation/pawn/modes.h"
#include "simulation/pawn/placement.h"

namespace playspace {
namespace {

constexpr double kOverlapping = 1e-4;
// Surfaces within this distance also limit the push, so that leaving one does not enter another.
constexpr double kPushContactMargin = 0.05;
constexpr double kLongestPush = 1;
constexpr int kMaxPushRounds = 6;

// A ceiling that comes down shortens the body before it squeezes it.
void DuckUnderCeiling(Pawn& pawn) {
  Body& body = pawn.state.body;
  double depth = 0;
  for (const Touch& touch : pawn.nearby.Touching(pawn.TopOf(body), -kOverlapping)) {
    const double downward = -Dot(touch.normal, pawn.up);
    if (downward > pawn.tuning.slope_cos) depth = std::max(depth, -touch.gap / downward);
  }
  body.height = std::max(pawn.tuning.min_height, body.height - depth);
}

void MoveToFreeSpot(Pawn& pawn, ActorId overlapped) {
  Ignoring ignoring = pawn.Movers();
  ignoring.actor = overlapped;
  const std::optional<Vec3> spot = FindFreeSpot(pawn, pawn.capsule().low, ignoring);
  if (spot) {
    Relocate(pawn, *spot, std::nullopt, Vec3::Zero());
  } else {
    Respawn(pawn);
  }
  if (pawn.state.overlap_time == 0) pawn.Raise(EventType::kFreed);
}

// Whether an overlap comes of the actor's motion or the pawn's, and not of something that was put
// there.
bool IsPushedBy(const Pawn& pawn, ActorId actor, bool was_stuck) {
  const Scenery& scenery = pawn.scenery();
  if (scenery.Changed(actor) && scenery.PoseBeforeMove(actor) == nullptr) return false;
  return !was_stuck || !scenery.MovedBy(actor, pawn.journal.carry);
}

void PushBody(Pawn& pawn, const Vec3& push, ActorId by, Cause cause) {
  pawn.state.body.feet += push;
  pawn.journal.RestartTrail(pawn.state.body.feet);
  pawn.MoveRig(cause, push);
  pawn.state.body.ground.point += push;
  pawn.journal.wall = Contact{.point = pawn.state.body.feet, .actor = by};
}

}  // namespace

std::optional<Vec3> PushOut(const Collider& collider, const Capsule& capsule) {
  Vec3 pushed;
  for (int round = 0; round < kMaxPushRounds; ++round) {
    const Capsule here = capsule.Moved(pushed);
    if (collider.nearby.Fits(here)) return pushed;
    const std::optional<Vec3> push =
        NearestClearMove(Vec3::Zero(), collider.nearby.Touching(here, kPushContactMargin));
    if (!push || IsZero(*push) || (pushed + *push).norm() > kLongestPush) break;
    pushed += collider.nearby.Slide(here, *push).moved;
  }
  return std::nullopt;
}

std::optional<ActorId> OverlappedActor(Pawn& pawn) {
  if (const std::optional<ActorId> solid = pawn.nearby.Enclosing(pawn.capsule().low)) return solid;
  const std::optional<Contact> deepest = pawn.nearby.Closest(pawn.capsule(), -kOverlapping);
  return deepest ? std::optional(deepest->actor) : std::nullopt;
}

void ResolveOverlap(Pawn& pawn) {
  PawnState& state = pawn.state;
  const bool was_stuck = state.overlap_time > 0;
  state.squeezed.Begins(false, pawn.tuning.dt);
  if (state.seat >= 0) return;
  if (!was_stuck && !pawn.nearby.ChangedWithin(pawn.capsule().bounds())) return;

  DuckUnderCeiling(pawn);
  const std::optional<ActorId> overlapped = OverlappedActor(pawn);
  const std::optional<Vec3> push = overlapped ? PushOut(pawn, pawn.capsule()) : Vec3::Zero();
  const bool by_mover = overlapped && IsPushedBy(pawn, *overlapped, was_stuck);
  if (overlapped && !by_mover && !was_stuck) {
    pawn.Raise(EventType::kOverlapped, *overlapped, state.body.feet).value =
        push ? push->norm() : 0;
  }
  if (push) {
    if (overlapped) PushBody(pawn, *push, *overlapped, by_mover ? Cause::kCarry : Cause::kOverlap);
    state.overlap_time = 0;
    if (was_stuck) pawn.Raise(EventType::kFreed);
    return;
  }

  if (by_mover && state.squeezed.Begins(true, pawn.tuning.dt)) {
    pawn.Raise(EventType::kSqueezed, *overlapped, state.body.feet);
  }
  state.overlap_time += pawn.tuning.dt;
  const bool enclosed = pawn.nearby.Enclosing(pawn.capsule().low).has_value();
  if (enclosed || state.overlap_time >= pawn.tuning.overlap_time) MoveToFreeSpot(pawn, *overlapped);
}

void ResolveLateOverlap(Pawn& pawn) {
  PawnState& state = pawn.state;
  if (state.seat >= 0 || state.overlap_time > 0) return;
  DuckUnderCeiling(pawn);
  const std::optional<ActorId> overlapped = OverlappedActor(pawn);
  if (!overlapped) return;
  if (const std::optional<Vec3> push = PushOut(pawn, pawn.capsule()))
    return PushBody(pawn, *push, *overlapped, Cause::kCarry);
  if (state.squeezed.Begins(true, pawn.tuning.dt))
    pawn.Raise(EventType::kSqueezed, *overlapped, state.body.feet);
  state.overlap_time = pawn.tuning.dt;
}

}  // namespace playspace
