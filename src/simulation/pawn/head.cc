#include "simulation/pawn/head.h"

namespace playspace {
namespace {

// The push-back is eased, so the head may be this far past the lean limit, and no farther.
constexpr double kLeanOvershoot = 0.05;
// The least speed of any easing, in m/s, so that it reaches its goal.
constexpr double kSlowestEase = 0.01;

double EasingStep(const Pawn& pawn, double left, double fraction) {
  const double step = std::max(std::fabs(left) * fraction, kSlowestEase * pawn.tuning.dt);
  return MoveToward(0, left, step);
}

void Crouch(Pawn& pawn, double by) {
  pawn.state.crouch += by;
  pawn.MoveRig(Cause::kCrouch, -pawn.up * by);
}

// How far the view goes down in this tick, on its way to the crouch's goal.
double CrouchStep(const Pawn& pawn) {
  const Tuning& tuning = pawn.tuning;
  const double left = pawn.state.crouch_goal - pawn.state.crouch;
  const double most = tuning.crouch_speed * tuning.dt;
  const double wanted = std::clamp(EasingStep(pawn, left, tuning.crouch_ease), -most, most);
  if (tuning.crouch_acceleration == 0) return wanted;
  // No faster than leaves room to brake.
  const double braked = std::sqrt(tuning.crouch_acceleration * std::fabs(left)) * tuning.dt;
  const double step =
      MoveToward(pawn.state.crouch_rate * tuning.dt, std::clamp(wanted, -braked, braked),
                 tuning.crouch_acceleration * tuning.dt * tuning.dt);
  // The view never rises above the player's real height.
  return std::max(step, -std::max(0.0, pawn.state.crouch));
}

// How much of a crouch's step a leaning head has room for. Any more would only be pushed back.
double RoomToCrouch(const Pawn& pawn, double step) {
  if (step == 0 || pawn.Lean().norm() <= pawn.tuning.radius / 4) return step;
  const Capsule skull = Capsule::Sphere(pawn.Head(), pawn.tuning.head_radius);
  const std::optional<Hit> hit = pawn.nearby.Sweep(skull, -pawn.up * step);
  return hit ? step * hit->fraction : step;
}

void EaseView(Pawn& pawn) {
  PawnState& state = pawn.state;
  const double lag = Dot(state.body.feet - state.rig.root.position, pawn.up) - state.crouch;
  if (std::fabs(lag) > kSlop) {
    pawn.MoveRig(Cause::kStepSmoothing, pawn.up * EasingStep(pawn, lag, pawn.tuning.step_ease));
  }
  // A climber's crouch does not ease: the hand sets the view's height, and would pull it back.
  const double step = state.mode == Mode::kClimbing ? 0 : RoomToCrouch(pawn, CrouchStep(pawn));
  state.crouch_rate = step / pawn.tuning.dt;
  if (step != 0) Crouch(pawn, step);
}

// Sets the body's height to reach the top of the head. Under a ceiling, it lowers the view instead.
void FitBody(Pawn& pawn) {
  Body& body = pawn.state.body;
  const auto height_for = [&](const Vec3& head) {
    return Dot(head - body.feet, pawn.up) + pawn.tuning.head_radius;
  };
  double wanted = std::max(pawn.tuning.min_height, height_for(pawn.Head()));
  // While the head leans over an obstacle, the body stays tall enough for the last clear head
  // position, since the head may be held there.
  if (pawn.Lean().norm() > pawn.tuning.radius) {
    wanted = std::max(wanted, std::min(body.height, height_for(pawn.state.clear_head)));
  }
  const Vec3 growth = pawn.up * (wanted - body.height);
  std::optional<Hit> hit;
  if (wanted > body.height) hit = pawn.nearby.Sweep(pawn.TopOf(body), growth);
  // While the stick presses a crouched body against an obstacle, standing up must not push it away.
  const bool held_there =
      pawn.state.crouch > 0 && pawn.journal.wall && !pawn.controls.move.isZero(0);
  if (hit && !pawn.Walkable(-hit->normal) && !held_there) {
    // Beside a shelf or under a leaning wall, the body slides aside to grow, and the head leans.
    pawn.SlideBody(pawn.Horizontal(pawn.nearby.Slide(pawn.TopOf(body), growth).moved));
    hit = pawn.nearby.Sweep(pawn.TopOf(body), growth);
  }
  const double lacking = hit ? (wanted - body.height) * (1 - hit->fraction) : 0;
  body.height = wanted - lacking;
  if (lacking > 0) Crouch(pawn, lacking);
}

// The vector from the lean limit out to the head. Zero within the limit.
Vec3 PastLeanLimit(const Pawn& pawn) {
  if (pawn.state.mode == Mode::kSeated) {
    const Vec3 lean = pawn.Head() - NeckFor(pawn, pawn.Head());
    return lean - ClampLength(lean, pawn.surroundings.seats[pawn.state.seat].lean_limit);
  }
  const Vec3 lean = pawn.Lean();
  return lean - ClampLength(lean, pawn.tuning.lean_limit);
}

bool IsInSight(const Pawn& pawn, const Vec3& head) {
  const Vec3 neck = NeckFor(pawn, head);
  return !pawn.nearby.Ray(neck, head - neck);
}

// The free head position nearest to `wanted` that has a clear line to the neck.
Vec3 NearestClearHead(Pawn& pawn, const Vec3& wanted) {
  const double radius = pawn.tuning.head_radius;
  const Capsule body = pawn.capsule();
  const double inside = body.radius - radius + kSlop;
  if (pawn.state.mode != Mode::kSeated &&
      (NearestOnSegment(wanted, body.low, body.high) - wanted).squaredNorm() <= inside * inside) {
    return wanted;
  }
  const Vec3 neck = NeckFor(pawn, wanted);
  const SlideResult from_neck = pawn.nearby.Slide(Capsule::Sphere(neck, radius), wanted - neck);
  if (!from_neck.first_hit) return wanted;

  Vec3 best = neck + from_neck.moved;
  if (!IsInSight(pawn, best)) best = neck + (wanted - neck) * from_neck.first_hit->fraction;

  // Also slide from the last clear position, so that a head that leans under or over an obstacle
  // stays there instead of being thrown back out.
  const Capsule before = Capsule::Sphere(pawn.state.clear_head, radius);
  if (pawn.journal.Has(Cause::kPlacement) || !pawn.nearby.Fits(before)) return best;
  for (const Vec3& move : {Vec3(wanted - before.low), pawn.Horizontal(wanted - before.low)}) {
    const Vec3 followed = before.low + pawn.nearby.Slide(before, move).moved;
    const bool nearer = (followed - wanted).norm() < (best - wanted).norm() - kSlop;
    if (nearer && IsInSight(pawn, followed)) return followed;
  }
  return best;
}

void LimitLean(Pawn& pawn) {
  const Vec3 past = PastLeanLimit(pawn);
  if (const double excess = past.norm(); excess > kSlop) {
    const double push =
        std::max(EasingStep(pawn, excess, pawn.tuning.lean_ease), excess - kLeanOvershoot);
    pawn.MoveRig(Cause::kPushBack, past * (-push / excess));
  }
}

void PushBack(Pawn& pawn) {
  const Vec3 head = pawn.Head();
  pawn.state.clear_head = NearestClearHead(pawn, head);
  pawn.state.fade = 0;
  const Vec3 push = pawn.state.clear_head - head;
  if (IsZero(push)) return;
  pawn.MoveRig(Cause::kPushBack, pawn.Horizontal(push));
  Crouch(pawn, -Dot(push, pawn.up));
}

void Fade(Pawn& pawn) {
  const Vec3 head = pawn.Head();
  pawn.state.clear_head = NearestClearHead(pawn, head - PastLeanLimit(pawn));
  const double depth = (head - pawn.state.clear_head).norm();
  pawn.state.fade = depth > kSlop ? std::min(1.0, depth / pawn.tuning.head_radius) : 0;
}

// Without `eases` it leaves out all that takes time, and so can run twice in a tick.
void PlaceHead(Pawn& pawn, bool eases) {
  PawnState& state = pawn.state;
  if (state.mode == Mode::kWaiting && state.seat >= 0) {
    state.clear_head = pawn.Head();
    return;
  }
  if (state.mode != Mode::kSeated) {
    if (eases) EaseView(pawn);
    FitBody(pawn);
  }
  if (pawn.tuning.head_fade) return Fade(pawn);
  if (eases) LimitLean(pawn);
  PushBack(pawn);
}

}  // namespace

Vec3 NeckFor(const Pawn& pawn, const Vec3& head) {
  const PawnState& state = pawn.state;
  if (state.mode == Mode::kSeated) {
    return state.body.feet + pawn.up * pawn.surroundings.seats[state.seat].eye_height;
  }
  const double radius = pawn.tuning.head_radius;
  const double height = Dot(head - state.body.feet, pawn.up);
  return state.body.feet + pawn.up * std::max(radius, std::min(height, state.body.height - radius));
}

void UpdateHeadAndHeight(Pawn& pawn) { PlaceHead(pawn, true); }

void KeepHeadClear(Pawn& pawn) { PlaceHead(pawn, false); }

}  // namespace playspace
