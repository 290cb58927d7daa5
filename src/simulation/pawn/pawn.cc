#include "simulation/pawn/pawn.h"
#include "simulation/input/velocity_history.h"

namespace playspace {

const Preferences& Pawn::preferences() const {
  static constexpr Preferences kDefaults;
  return player != nullptr ? player->profile.preferences : kDefaults;
}

// The body follows real head motion at once, and closes an existing lean at under half its own
// speed. Any faster, and the feet could move backward and forward on alternate ticks.
Vec3 Pawn::LeanCatchUp() const {
  const double speed = state.head.motion.linear.norm() + 0.4 * Horizontal(state.velocity).norm();
  return ClampLength(Lean(), speed * tuning.dt + kSlop);
}

Pose Pawn::Pointer(Side side) const {
  const HandSample& hand = controls.sample.hands[side];
  const Quat local = HasAim(hand) ? state.rig.origin.rotation * hand.aim.pose.rotation
                                  : state.hands[side].tracked.local.rotation;
  return {state.hands[side].position, state.rig.root.rotation * local};
}

Vec3 Pawn::HandVelocity(Side side) const {
  const VelocityHistory* history = controls.sample.hands[side].velocities;
  if (history == nullptr) return {};
  return state.rig.root.rotation *
         (state.rig.origin.rotation * history->Linear().At(tuning.dt / 2));
}

bool Pawn::SeatIsTaken(int seat) const {
  return std::any_of(all_pawns.begin(), all_pawns.end(),
                     [&](const PawnState& other) { return other.seat == seat; });
}

void Pawn::MoveRig(Cause cause, const Vec3& by) {
  if (IsZero(by)) return;
  RigMove& move = journal.Record(cause);
  move.root += by;
  move.head += by;
  state.rig.root.position += by;
}

void Pawn::TurnRig(Cause cause, const Vec3& pivot, const Quat& rotation) {
  const Pose& root = state.rig.root;
  SetRig(cause,
         {pivot + rotation * (root.position - pivot), (rotation * root.rotation).normalized()});
}

void Pawn::SetRig(Cause cause, const Pose& root) {
  RigMove& move = journal.Record(cause);
  move.root += root.position - state.rig.root.position;
  move.head += root * state.head.local.position - Head();
  move.rotation += RotationVector(root.rotation * state.rig.root.rotation.conjugate());
  state.rig.root = root;
}

void Pawn::SetOrigin(const Pose& origin) {
  if (origin == state.rig.origin) return;
  state.rig.origin = origin;
  journal.origin_changed = true;
}

void Pawn::SetBody(const Body& body) {
  state.body = body;
  journal.trail.push_back(body.feet);
}

void Pawn::MoveBody(const Vec3& by) {
  state.body.feet += by;
  journal.trail.push_back(state.body.feet);
}

Vec3 Pawn::SlideBody(const Vec3& move, const Ignoring& ignoring) {
  // In substeps, so that the journal's trail follows the body round a corner.
  const int pieces = SubstepCount(move, tuning.radius);
  Vec3 moved;
  for (int piece = 0; piece < pieces; ++piece) {
    const SlideResult slid = nearby.Slide(capsule(), move / pieces, ignoring);
    MoveBody(slid.moved);
    moved += slid.moved;
    if (slid.first_hit && !Walkable(slid.first_hit->normal)) journal.wall = slid.first_hit;
    if (slid.moved.squaredNorm() < 1e-18) break;
  }
  return moved;
}

void Pawn::SetMode(Mode mode) {
  if (mode == state.mode) return;
  state.mode = mode;
  journal.modes.push_back(mode);
  Raise(EventType::kModeChanged).detail = Name(mode);
  if (mode == Mode::kWalking) return;
  state.shove.setZero();
  state.aim.reset();
  state.crouch_goal = 0;
  state.until_look = 0;
  state.takeoff_forward = Facing();
  if (mode != Mode::kWaiting) state.body.ground = {};
}

Event& Pawn::Raise(EventType type) {
  Event& event = events.Add(type, state.player);
  event.position = ToPublic(state.body.feet + Lag());
  return event;
}

Event& Pawn::Raise(EventType type, ActorId actor, const Vec3& point) {
  Event& event = Raise(type);
  event.position = ToPublic(point + Lag());
  if (const Actor* found = scenery().Find(actor)) {
    event.actor = found->name;
    event.tag = found->tag;
  }
  return event;
}

int SubstepCount(const Vec3& move, double longest) {
  constexpr double kMostPieces = 1 << 16;
  const double length = move.norm();
  return length < 1e-9 ? 0 : static_cast<int>(std::min(std::ceil(length / longest), kMostPieces));
}

}  // namespace playspace
