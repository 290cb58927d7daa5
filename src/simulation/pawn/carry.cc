#include "simulation/pawn/carry.h"

#include "simulation/pawn/modes.h"

namespace playspace {
namespace {

bool IsAirborne(const PawnState& state) {
  return IsFlying(state.mode) ||
         (state.mode == Mode::kWaiting && state.seat < 0 && !state.body.ground.supported);
}

// Scenery that has moved as one in this tick. It is firm if it is the land, or stands on a mover as
// the land's walls stand on the land.
struct Group {
  Pose move;
  bool firm = false;
};

// Calls `visit` with each group round the box, and last with the one that has not moved.
void ForEachGroupIn(const Scenery& scenery, const Bounds& box, const auto& visit) {
  const std::span<const Scenery::Change> changes = scenery.changes();
  const auto is_near = [&](const Scenery::Change& change) {
    return change.swept && change.region.Overlaps(box);
  };
  for (auto change = changes.begin(); change != changes.end(); ++change) {
    if (!is_near(*change)) continue;
    const Pose move = scenery.MoveOf(change->actor);
    const auto is_member = [&](const Scenery::Change& other) {
      return is_near(other) && scenery.MovedBy(other.actor, move);
    };
    if (std::any_of(changes.begin(), change, is_member)) continue;
    visit(Group{move, std::any_of(change, changes.end(), [&](const Scenery::Change& other) {
                  return is_member(other) && scenery.Find(other.actor)->is_fixture;
                })});
  }
  visit(Group{.firm = true});
}

// A flying pawn takes the frame of what it is about to hit, so that it hits it as it would on land.
void AdoptFrameAhead(Pawn& pawn) {
  const double dt = pawn.tuning.dt;
  const Vec3 drift = pawn.FrameMove();
  const Vec3 move = drift + (pawn.state.velocity + pawn.gravity * (dt / 2)) * dt;
  const Capsule body = pawn.capsule();
  std::optional<std::pair<double, Vec3>> first;
  ForEachGroupIn(pawn.scenery(), body.bounds().Swept(move), [&](const Group& group) {
    const Vec3 theirs = group.move * body.low - body.low;
    if ((theirs - drift).norm() < kSlop) return;
    const auto hit =
        pawn.nearby.Sweep(body.Moved(theirs), move - theirs, {.only_moved_by = &group.move});
    if (hit && (!first || hit->fraction < first->first)) first = {hit->fraction, theirs};
  });
  if (first) ChangeFrame(pawn.state, first->second / dt);
}

// Sweeps the body from `start` to where it has been carried, as scenery that has made the move
// `group` sees that. Returns the push that keeps the body on its own side of that scenery.
Vec3 PushOf(Pawn& pawn, const Vec3& start, const Pose& group) {
  Body& body = pawn.state.body;
  const Vec3 passing = pawn.capsule().low - group * start;
  if (passing.norm() < kSlop) return {};
  // A ceiling shortens the body before it pushes it. FitBody then lowers the view.
  const Ignoring others{.only_moved_by = &group};
  const double rise = Dot(passing, pawn.up);
  if (rise > 0 && pawn.nearby.Sweep(pawn.TopOf(body).Moved(-passing), passing, others))
    body.height = std::max(pawn.tuning.min_height, body.height - rise);
  const SlideResult slid = pawn.nearby.Slide(pawn.capsule().Moved(-passing), passing, others);
  if (!slid.first_hit) return {};
  if (!pawn.Walkable(slid.first_hit->normal)) pawn.journal.wall = slid.first_hit;
  return slid.moved - passing;
}

// Lets all that does not move with the pawn's frame push the body, which began the tick at `start`.
void SweepScenery(Pawn& pawn, const Capsule& start) {
  Body& body = pawn.state.body;
  const Vec3 carried_to = body.feet;
  const Bounds box = start.bounds().Swept(pawn.capsule().low - start.low);
  Vec3 wanted;
  ActorId pusher;
  // Firm scenery has the last word, so that a squeeze never takes the body through a wall.
  for (const bool firm : {false, true}) {
    ForEachGroupIn(pawn.scenery(), box.Swept(body.feet - carried_to), [&](const Group& group) {
      if (group.firm != firm) return;
      const Vec3 push = PushOf(pawn, start.low, group.move);
      if (!firm && pawn.journal.wall) {
        wanted += push;
        pusher = pawn.journal.wall->actor;
      }
      const Ignoring others{.only_moved_by = &pawn.journal.carry};
      body.feet += firm ? push : pawn.nearby.Slide(pawn.capsule(), push, others).moved;
    });
  }
  // A fast mover may get past the body in one tick, and so never overlap it.
  const double withheld = Dot(wanted - (body.feet - carried_to), UnitOr(wanted, Vec3::Zero()));
  if (withheld > pawn.tuning.radius && pawn.state.squeezed.Begins(true, pawn.tuning.dt))
    pawn.Raise(EventType::kSqueezed, pusher, body.feet);
  pawn.MoveRig(Cause::kCarry, body.feet - carried_to);
  if (body.ground.supported) body.ground.point += body.feet - carried_to;
  pawn.journal.RestartTrail(body.feet);
}

// Takes the pawn along with a frame that has gone from one pose to another. Returns the frame's
// move at the body, or zero if it was teleported.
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
  state.body.feet += move;
  pawn.journal.RestartTrail(state.body.feet);
  pawn.MoveRig(teleported ? Cause::kPlacement : Cause::kCarry, move);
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
  if (std::exchange(journal.carried, true)) return;
  const Scenery& scenery = pawn.scenery();
  const Capsule start = pawn.capsule();
  const ActorId carrier = CarrierOf(state, pawn.surroundings);
  // A floor that is removed from under the pawn leaves it its velocity.
  if (IsAirborne(state) || (carrier != ActorId{} && scenery.Find(carrier) == nullptr)) {
    if (state.mode != Mode::kWaiting &&
        (!IsZero(state.frame_velocity) || !scenery.changes().empty()))
      AdoptFrameAhead(pawn);
    journal.carry = {pawn.FrameMove()};
    if (!IsZero(state.frame_velocity)) Follow(pawn, {}, journal.carry);
  } else if (const Pose* before = scenery.PoseBeforeMove(carrier)) {
    const Pose now = scenery.Find(carrier)->pose;
    journal.carry = scenery.MoveOf(carrier);
    state.frame_velocity = Follow(pawn, *before, now) / pawn.tuning.dt;
  } else {
    state.frame_velocity.setZero();
  }
  const bool anything_moved = journal.Has(Cause::kCarry) || !scenery.changes().empty();
  if (anything_moved && state.seat < 0 && !journal.Has(Cause::kPlacement))
    SweepScenery(pawn, start);
}

void CarryAgain(Pawn& pawn) {
  const ActorId carrier = CarrierOf(pawn.state, pawn.surroundings);
  const Pose* before = pawn.scenery().PoseBeforeMove(carrier);
  if (before == nullptr || pawn.journal.Has(Cause::kPlacement)) return;
  const Pose now = pawn.scenery().Find(carrier)->pose;
  const Vec3 start = pawn.capsule().low;
  pawn.state.frame_velocity += Follow(pawn, *before, now) / pawn.tuning.dt;
  if (pawn.journal.Has(Cause::kPlacement)) return;
  // The scenery has made its move, so the body meets it where it is.
  const Vec3 move = pawn.capsule().low - start;
  const Vec3 push =
      pawn.nearby.Slide(pawn.capsule().Moved(-move), move, {.solids = true}).moved - move;
  pawn.MoveRig(Cause::kCarry, push);
  pawn.state.body.feet += push;
  pawn.journal.RestartTrail(pawn.state.body.feet);
}

void AdoptFrame(Pawn& pawn, ActorId actor, const Vec3& point) {
  ChangeFrame(pawn.state, pawn.scenery().MoveTo(actor, point) / pawn.tuning.dt);
}

bool AnythingMovesPast(const Pawn& pawn, const Bounds& box) {
  const std::span<const Scenery::Change> changes = pawn.scenery().changes();
  return pawn.nearby.SolidsChangedWithin(box) ||
         std::any_of(changes.begin(), changes.end(), [&](const Scenery::Change& change) {
           return change.region.Overlaps(box) &&
                  !(change.swept && pawn.scenery().MovedBy(change.actor, pawn.journal.carry));
         });
}

bool AnythingCrossed(const Pawn& pawn, const Capsule& sphere) {
  const Vec3 start = pawn.journal.carry.ToLocal(sphere.low);
  bool crossed = false;
  ForEachGroupIn(
      pawn.scenery(), sphere.bounds().Swept(start - sphere.low), [&](const Group& group) {
        const Vec3 passing = sphere.low - group.move * start;
        crossed =
            crossed || (passing.norm() > sphere.radius &&
                        pawn.nearby.Ray(sphere.low, -passing, {.only_moved_by = &group.move}));
      });
  return crossed;
}

}  // namespace playspace
