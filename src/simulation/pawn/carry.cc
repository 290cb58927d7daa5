#include "simulation/pawn/carry.h"

namespace playspace {

ActorId CarrierOf(const PawnState& state, const Surroundings& surroundings) {
  if (state.seat >= 0) return surroundings.seats[state.seat].actor.value_or(ActorId{});
  if (state.vault) return state.vault->actor;
  if (const std::optional<Hold>& hold = state.hands[state.lead_hand].hold) return hold->actor;
  return state.body.ground.actor;
}

void Carry(Pawn& pawn) {
  PawnState& state = pawn.state;
  const ActorId carrier = CarrierOf(state, pawn.surroundings);
  const Pose* before = pawn.scenery().PoseBeforeMove(carrier);
  // A pawn that was placed in this tick already stands at its floor's new position.
  if (before == nullptr || pawn.journal.Has(Cause::kPlacement)) return;
  const Pose now = pawn.scenery().Find(carrier)->pose;
  const auto carried = [&](const Vec3& point) { return now * before->ToLocal(point); };
  const Quat rotation = now.rotation * before->rotation.conjugate();
  for (HandState& hand : state.hands) hand.position = carried(hand.position);
  state.clear_head = carried(state.clear_head);

  if (state.mode == Mode::kSeated) {
    const Pose& root = state.rig.root;
    pawn.SetRig(Cause::kCarry, {carried(root.position), (rotation * root.rotation).normalized()});
    state.body.feet = carried(state.body.feet);
    return;
  }

  // The centre of the capsule's lower sphere follows the floor, so that a tilting floor does not
  // cut into the capsule. The pawn yaws with the floor, but stays upright.
  const Vec3 centre = pawn.capsule().low;
  Vec3 move = carried(centre) - centre;
  if (move.norm() > kMaxCarryDistance) {
    pawn.journal.trail.clear();
    pawn.MoveBody(move);
    pawn.MoveRig(Cause::kPlacement, move);
  } else {
    pawn.floor_velocity += move / pawn.tuning.dt;
    // A rising floor shortens the body, so that a ceiling does not block it. FitBody then grows it
    // back, or lowers the view.
    const double rise = std::max(0.0, Dot(move, pawn.up));
    state.body.height = std::max(pawn.tuning.min_height, state.body.height - rise);
    move = pawn.SlideBody(move, {.changed_actors = true});
    pawn.MoveRig(Cause::kCarry, move);
  }
  const double twist = TwistAbout(rotation, pawn.up);
  if (twist != 0) pawn.TurnRig(Cause::kCarry, state.body.feet, RotationAbout(pawn.up, twist));
  if (state.body.ground.supported) state.body.ground.point = carried(state.body.ground.point);
}

}  // namespace playspace
