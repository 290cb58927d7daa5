#include "simulation/pawn/carry.h"

#include "simulation/pawn/modes.h"

namespace playspace {
namespace {

// A mover that passes by less than this fraction of the radius in a tick cannot tunnel, and is left
// to depenetration.
constexpr double kSlowMover = 0.25;

bool IsAirborne(const PawnState& state) {
  return state.mode == Mode::kFalling || state.mode == Mode::kFloating ||
         (state.mode == Mode::kWaiting && state.seat < 0 && !state.body.ground.supported);
}

// Calls `visit` with each mover that has swept through the box, and its move at the body.
void ForEachMoverIn(const Pawn& pawn, const Bounds& box, const Vec3& centre, const auto& visit) {
  for (const Scenery::Change& change : pawn.scenery().changes()) {
    if (change.swept && change.region.Overlaps(box))
      visit(change.actor, Vec3(pawn.scenery().Carried(change.actor, centre) - centre));
  }
}

// A flying pawn takes the frame of what it is about to hit, so that it hits it as it would on land.
// Each actor is swept in its own frame.
void AdoptFrameAhead(Pawn& pawn) {
  const double dt = pawn.tuning.dt;
  const Vec3 drift = pawn.state.frame_velocity * dt;
  const Vec3 move = drift + (pawn.state.velocity + pawn.gravity * (dt / 2)) * dt;
  const Capsule body = pawn.capsule();
  std::optional<std::pair<double, Vec3>> first;
  const auto sweep = [&](const Vec3& theirs, const Ignoring& ignoring) {
    if ((theirs - drift).norm() < kSlop) return;
    const std::optional<Hit> hit = pawn.nearby.Sweep(body.Moved(theirs), move - theirs, ignoring);
    if (hit && (!first || hit->fraction < first->first)) first = {hit->fraction, theirs};
  };
  sweep({}, {.changed_actors = true});
  ForEachMoverIn(pawn, body.bounds().Swept(move), body.low,
                 [&](ActorId actor, const Vec3& theirs) { sweep(theirs, {.all_but = actor}); });
  if (first) ChangeFrame(pawn.state, first->second / dt);
}

// Sweeps the body from where it was, `start`, to where it is, as each fast mover sees that.
void SweepMovers(Pawn& pawn, const Capsule& start) {
  const Bounds box = start.bounds().Swept(pawn.capsule().low - start.low);
  ForEachMoverIn(pawn, box, start.low, [&](ActorId actor, const Vec3& theirs) {
    const Vec3 passing = pawn.capsule().low - start.low - theirs;
    if (passing.norm() < kSlowMover * pawn.tuning.radius) return;
    const SlideResult slid =
        pawn.nearby.Slide(pawn.capsule().Moved(-passing), passing, {.all_but = actor});
    // A ceiling that comes down crouches the pawn instead.
    if (!slid.first_hit || pawn.Walkable(-slid.first_hit->normal)) return;
    pawn.journal.RestartTrail(pawn.state.body.feet);
    const Vec3 pushed = pawn.SlideBody(slid.moved - passing, pawn.Movers());
    pawn.MoveRig(Cause::kCarry, pushed);
    pawn.state.body.ground.point += pushed;
    if (!pawn.Walkable(slid.first_hit->normal)) pawn.journal.wall = slid.first_hit;
  });
}

// Takes the pawn along with a frame that has gone from one pose to another. Returns the frame's move
// at the body, or zero if it was teleported.
Vec3 Follow(Pawn& pawn, const Pose& before, const Pose& now) {
  PawnState& state = pawn.state;
  const auto carried = [&](const Vec3& point) { return now * before.ToLocal(point); };
  const Quat rotation = now.rotation * before.rotation.conjugate();
  for (HandState& hand : state.hands) hand.position = carried(hand.position);
  state.clear_head = carried(state.clear_head);

  // The centre of the capsule's lower sphere follows the floor, so that a tilting floor does not
  // cut into the capsule. The pawn yaws with the floor, but stays upright.
  const Vec3 centre = pawn.capsule().low;
  const Vec3 move = carried(centre) - centre;
  const bool teleported = move.norm() > kMaxCarryDistance;
  if (state.mode == Mode::kSeated) {
    const Pose& root = state.rig.root;
    pawn.SetRig(Cause::kCarry, {carried(root.position), (rotation * root.rotation).normalized()});
    state.body.feet = carried(state.body.feet);
    return teleported ? Vec3() : move;
  }
  if (teleported) {
    state.body.feet += move;
    pawn.journal.RestartTrail(state.body.feet);
    pawn.MoveRig(Cause::kPlacement, move);
  } else {
    // A rising floor shortens the body if a ceiling would block it. FitBody then lowers the view.
    const Ignoring movers{.changed_actors = true};
    const double rise = Dot(move, pawn.up);
    if (rise > 0 && pawn.nearby.Sweep(pawn.TopOf(state.body), move, movers))
      state.body.height = std::max(pawn.tuning.min_height, state.body.height - rise);
    pawn.MoveRig(Cause::kCarry, pawn.SlideBody(move, movers));
  }
  const double twist = TwistAbout(rotation, pawn.up);
  if (twist != 0) pawn.TurnRig(Cause::kCarry, state.body.feet, RotationAbout(pawn.up, twist));
  if (state.body.ground.supported) state.body.ground.point = carried(state.body.ground.point);
  return teleported ? Vec3() : move;
}

}  // namespace

ActorId CarrierOf(const PawnState& state, const Surroundings& surroundings) {
  if (state.seat >= 0) return surroundings.seats[state.seat].actor;
  if (state.mode == Mode::kRoped) return state.rope_actor;
  if (state.vault) return state.vault->actor;
  if (const std::optional<Hold>& hold = state.hands[state.lead_hand].hold) return hold->actor;
  return state.body.ground.actor;
}

void Carry(Pawn& pawn) {
  PawnState& state = pawn.state;
  Journal& journal = pawn.journal;
  // A pawn that was placed in this tick is already where its frame has got to.
  if (journal.Has(Cause::kPlacement)) return;
  const Scenery& scenery = pawn.scenery();
  const Capsule start = pawn.capsule();
  const ActorId carrier = CarrierOf(state, pawn.surroundings);
  // A floor that is removed from under the pawn leaves it its velocity.
  if (IsAirborne(state) || (carrier != ActorId{} && scenery.Find(carrier) == nullptr)) {
    if (state.mode != Mode::kWaiting && (!IsZero(state.frame_velocity) || !scenery.changes().empty()))
      AdoptFrameAhead(pawn);
    journal.carry = {pawn.FrameMove()};
    if (!IsZero(state.frame_velocity)) Follow(pawn, {}, journal.carry);
  } else if (const Pose* before = scenery.PoseBeforeMove(carrier)) {
    const Pose now = scenery.Find(carrier)->pose;
    journal.carry = now * before->Inverse();
    state.frame_velocity = Follow(pawn, *before, now) / pawn.tuning.dt;
  } else {
    state.frame_velocity.setZero();
  }
  journal.carried_trail = journal.trail.size();
  if (state.seat < 0 && !journal.Has(Cause::kPlacement)) SweepMovers(pawn, start);
}

void CarryAgain(Pawn& pawn) {
  const ActorId carrier = CarrierOf(pawn.state, pawn.surroundings);
  const Pose* before = pawn.scenery().PoseBeforeMove(carrier);
  if (before == nullptr || pawn.journal.Has(Cause::kPlacement)) return;
  const Pose now = pawn.scenery().Find(carrier)->pose;
  pawn.state.frame_velocity += Follow(pawn, *before, now) / pawn.tuning.dt;
}

void AdoptFrame(Pawn& pawn, ActorId actor, const Vec3& point) {
  ChangeFrame(pawn.state, pawn.scenery().MoveTo(actor, point) / pawn.tuning.dt);
}

bool MovesPast(const Pawn& pawn, ActorId actor) {
  const bool was_put = pawn.scenery().Changed(actor) && pawn.scenery().PoseBeforeMove(actor) == nullptr;
  return !was_put && !pawn.scenery().MovedBy(actor, pawn.journal.carry);
}

bool AnythingMovesPast(const Pawn& pawn, const Bounds& box) {
  const std::span<const Scenery::Change> changes = pawn.scenery().changes();
  return pawn.nearby.SolidsChangedWithin(box) ||
         std::any_of(changes.begin(), changes.end(), [&](const Scenery::Change& change) {
           return change.region.Overlaps(box) &&
                  !(change.swept && pawn.scenery().MovedBy(change.actor, pawn.journal.carry));
         });
}

bool AnythingRushesPast(const Pawn& pawn, const Bounds& box, double distance) {
  const Vec3 own = pawn.FrameMove();
  const Vec3 centre = (box.min + box.max) / 2;
  bool rushes = false;
  ForEachMoverIn(pawn, box.Swept(-own), centre, [&](ActorId /*actor*/, const Vec3& theirs) {
    rushes |= (theirs - own).norm() > distance;
  });
  return rushes ||
         (own.norm() > distance && pawn.nearby.Ray(centre - own, own, {.changed_actors = true}));
}

}  // namespace playspace
