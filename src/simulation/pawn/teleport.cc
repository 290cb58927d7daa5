#include "simulation/pawn/teleport.h"

#include "simulation/pawn/ground.h"
#include "simulation/pawn/modes.h"
#include "simulation/pawn/overlap.h"
#include "simulation/pawn/placement.h"

namespace playspace {
namespace {

constexpr double kAimTilt = 0.65;
constexpr double kReleaseTilt = 0.3;
// A stick within this angle of straight ahead keeps the facing, since a thumb is never exact.
constexpr double kFacingDeadAngle = Radians(20);
// The arc has its own gravity, so that its shape is the same in every gravity zone.
constexpr double kArcGravity = 9.81;
constexpr double kArcStep = 0.04;
constexpr int kArcSteps = 75;

// The feet of a body that stands upright at the hit, if the slope and the headroom allow it.
std::optional<Vec3> Landing(Pawn& pawn, const Hit& hit) {
  const Tuning& tuning = pawn.tuning;
  if (!pawn.Walkable(hit.normal)) return std::nullopt;
  const double height = pawn.state.head.local.position.y() + tuning.head_radius;
  const Body body{hit.point + pawn.up * (tuning.radius / Dot(hit.normal, pawn.up) - tuning.radius),
                  std::max(tuning.min_height, height)};
  // Beside a wall or a stair, move the landing a little way out to where the body fits.
  const std::optional<Vec3> push = PushOut(pawn, pawn.CapsuleOf(body));
  if (!push || push->norm() > tuning.radius || Dot(*push, pawn.up) < -kSlop) return std::nullopt;
  const auto standing = SweepToGround(pawn, {body.feet + *push, body.height}, tuning.radius);
  return standing ? std::optional(standing->feet) : std::nullopt;
}

void TraceArc(Pawn& pawn, Aim& aim) {
  const Side side = pawn.controls.turn_hand;
  const PawnState& state = pawn.state;
  const DeviceSample& pointer = pawn.controls.sample.hands[side].aim;
  const bool by_hand = state.hands[side].tracked.seen;
  Quat rotation = by_hand ? state.hands[side].tracked.local.rotation : state.head.local.rotation;
  if (pointer.valid()) rotation = state.rig.origin.rotation * pointer.pose.rotation;
  aim.origin = by_hand ? state.hands[side].position : state.clear_head;
  aim.velocity = state.rig.root.rotation * (rotation * Vec3(0, 0, -pawn.tuning.teleport_speed));
  aim.valid = false;
  aim.actor = {};
  aim.flight_time = kArcStep * kArcSteps;
  for (int step = 0; step < kArcSteps; ++step) {
    const Vec3 from = PointOnArc(aim, pawn.up, step * kArcStep);
    const auto hit = pawn.nearby.Ray(from, PointOnArc(aim, pawn.up, (step + 1) * kArcStep) - from);
    if (!hit) continue;
    const std::optional<Vec3> landing = Landing(pawn, *hit);
    aim.flight_time = (step + hit->fraction) * kArcStep;
    aim.actor = hit->actor;
    aim.valid = landing.has_value();
    aim.landing = landing.value_or(hit->point);
    return;
  }
  aim.landing = PointOnArc(aim, pawn.up, aim.flight_time);
}

}  // namespace

Vec3 PointOnArc(const Aim& aim, const Vec3& up, double time) {
  return aim.origin + aim.velocity * time - up * (kArcGravity / 2 * time * time);
}

bool UseTeleport(Pawn& pawn) {
  PawnState& state = pawn.state;
  const Vec2& stick = pawn.controls.turn;
  const Tracked& hand = state.hands[pawn.controls.turn_hand].tracked;
  // Lost tracking cancels the aim. It must not count as releasing the stick.
  const bool lost = !state.head.valid || (hand.seen && !hand.valid);
  if (!pawn.tuning.teleport || !pawn.Allowed(Locomotion::kTeleport) || lost) {
    state.aim.reset();
    return false;
  }
  if (!state.aim && stick.y() > kAimTilt && stick.y() > std::fabs(stick.x())) state.aim.emplace();
  if (!state.aim) return false;

  if (stick.norm() > kReleaseTilt) {
    if (stick.norm() > kAimTilt) {
      const double turn = Atan2(-stick.x(), stick.y());
      state.aim->turn = std::fabs(turn) > kFacingDeadAngle ? turn : 0;
    }
    TraceArc(pawn, *state.aim);
    return false;
  }
  Aim aim = *state.aim;
  // The arc was traced a tick ago.
  aim.landing = aim.actor == ActorId{} ? pawn.journal.carry * aim.landing
                                       : pawn.scenery().Carried(aim.actor, aim.landing);
  state.aim.reset();
  if (!aim.valid) {
    pawn.Raise(EventType::kTeleportRefused).position = ToPublic(aim.landing);
    return false;
  }
  const Vec3 from = state.body.feet;
  Place(pawn, aim.landing, state.rig.root.rotation * Yaw(aim.turn));
  StandOrTakeOff(pawn, Vec3::Zero());
  pawn.Raise(EventType::kTeleported).value = (state.body.feet - from).norm();
  return true;
}

}  // namespace playspace
