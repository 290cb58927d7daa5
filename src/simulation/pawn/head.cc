#include "pawn/head.h"

namespace playspace {
namespace {

// The push-back is eased, so the head may be this far past the lean limit, and no farther.
constexpr double kLeanGive = 0.05;
// An easing never moves less than this in a second, so that it ends.
constexpr double kSlowestEase = 0.01;

double Eased(const Pawn& pawn, double left, double share) {
  const double step = std::max(std::fabs(left) * share, kSlowestEase * pawn.tuning.dt);
  return MoveToward(0, left, step);
}

void Crouch(Pawn& pawn, double by) {
  pawn.state.crouch += by;
  pawn.MoveRig(Cause::kCrouch, -pawn.up * by);
}

void EaseView(Pawn& pawn) {
  PawnState& state = pawn.state;
  const double lag = (state.body.feet - state.rig.root.position).dot(pawn.up) - state.crouch;
  if (std::fabs(lag) > kSlop) {
    pawn.MoveRig(Cause::kStepSmoothing, pawn.up * Eased(pawn, lag, pawn.tuning.step_ease));
  }
  // A climber's view is set by the hand, which would only pull it back.
  if (state.mode == Mode::kClimbing) return;
  const double most = pawn.tuning.crouch_speed * pawn.tuning.dt;
  const double left = state.crouch_goal - state.crouch;
  if (left != 0) Crouch(pawn, std::clamp(Eased(pawn, left, pawn.tuning.crouch_ease), -most, most));
}

// Makes the body as tall as the head is high. Under a ceiling it is the view that gives way.
void FitBody(Pawn& pawn) {
  Body& body = pawn.state.body;
  const auto height_for = [&](const Vec3& head) {
    return (head - body.feet).dot(pawn.up) + pawn.tuning.head_radius;
  };
  double wanted = std::max(pawn.tuning.min_height, height_for(pawn.Head()));
  // A head that leans over something may have to stay where it was, and needs the body there.
  if (pawn.Lean().norm() > pawn.tuning.radius) {
    wanted = std::max(wanted, std::min(body.height, height_for(pawn.state.clear_head)));
  }
  const Vec3 growth = pawn.up * (wanted - body.height);
  std::optional<Hit> hit;
  if (wanted > body.height) hit = pawn.nearby.Sweep(pawn.TopOf(body), growth);
  // A crouch that is ending does not fight a stick that holds the body there.
  const bool held_there =
      pawn.state.crouch > 0 && pawn.journal.wall && !pawn.controls.move.isZero(0);
  if (hit && !pawn.Walkable(-hit->normal) && !held_there) {
    // Beside a shelf or under a leaning wall, the body makes way and the head leans.
    pawn.SlideBody(pawn.Level(pawn.nearby.Slide(pawn.TopOf(body), growth).moved));
    hit = pawn.nearby.Sweep(pawn.TopOf(body), growth);
  }
  const double lacking = hit ? (wanted - body.height) * (1 - hit->share) : 0;
  body.height = wanted - lacking;
  if (lacking > 0) Crouch(pawn, lacking);
}

// How far the head is past where it may lean, pointing outward.
Vec3 PastLeanLimit(const Pawn& pawn) {
  if (pawn.state.mode == Mode::kSeated) {
    const Vec3 lean = pawn.Head() - NeckFor(pawn, pawn.Head());
    return lean - ClampLength(lean, pawn.surroundings.seats[pawn.state.seat].lean_limit);
  }
  const Vec3 lean = pawn.Lean();
  return lean - ClampLength(lean, pawn.tuning.lean_limit);
}

// The nearest that the head can get to `wanted`, in sight of the neck.
Vec3 ClearHead(Pawn& pawn, const Vec3& wanted) {
  const double radius = pawn.tuning.head_radius;
  const Capsule body = pawn.capsule();
  const double inside = body.radius - radius + kSlop;
  if (pawn.state.mode != Mode::kSeated &&
      (NearestOnSegment(wanted, body.low, body.high) - wanted).squaredNorm() <= inside * inside) {
    return wanted;
  }
  const Vec3 neck = NeckFor(pawn, wanted);
  const Slid from_neck = pawn.nearby.Slide(Capsule::Sphere(neck, radius), wanted - neck);
  if (!from_neck.first_hit) return wanted;

  const auto in_sight = [&](const Vec3& head) {
    const Vec3 from = NeckFor(pawn, head);
    return !pawn.nearby.Ray(from, head - from);
  };
  Vec3 best = neck + from_neck.moved;
  if (!in_sight(best)) best = neck + (wanted - neck) * from_neck.first_hit->share;

  // A head that has leant under or over something is held there, and not thrown back out.
  const Capsule before = Capsule::Sphere(pawn.state.clear_head, radius);
  if (pawn.journal.Has(Cause::kPlacement) || !pawn.nearby.Fits(before)) return best;
  for (const Vec3& move : {Vec3(wanted - before.low), pawn.Level(wanted - before.low)}) {
    const Vec3 followed = before.low + pawn.nearby.Slide(before, move).moved;
    const bool nearer = (followed - wanted).norm() < (best - wanted).norm() - kSlop;
    if (nearer && in_sight(followed)) return followed;
  }
  return best;
}

void PushBack(Pawn& pawn) {
  const Vec3 past = PastLeanLimit(pawn);
  if (const double excess = past.norm(); excess > kSlop) {
    const double push = std::max(Eased(pawn, excess, pawn.tuning.lean_ease), excess - kLeanGive);
    pawn.MoveRig(Cause::kPushBack, past * (-push / excess));
  }
  const Vec3 head = pawn.Head();
  pawn.state.clear_head = ClearHead(pawn, head);
  pawn.state.fade = 0;
  const Vec3 push = pawn.state.clear_head - head;
  if (IsZero(push)) return;
  pawn.MoveRig(Cause::kPushBack, pawn.Level(push));
  Crouch(pawn, -push.dot(pawn.up));
}

void Fade(Pawn& pawn) {
  const Vec3 head = pawn.Head();
  pawn.state.clear_head = ClearHead(pawn, head - PastLeanLimit(pawn));
  const double depth = (head - pawn.state.clear_head).norm();
  pawn.state.fade = depth > kSlop ? std::min(1.0, depth / pawn.tuning.head_radius) : 0;
}

}  // namespace

Vec3 NeckFor(const Pawn& pawn, const Vec3& head) {
  const PawnState& state = pawn.state;
  if (state.mode == Mode::kSeated) {
    return state.body.feet + pawn.up * pawn.surroundings.seats[state.seat].eye_height;
  }
  const double radius = pawn.tuning.head_radius;
  const double height = (head - state.body.feet).dot(pawn.up);
  return state.body.feet + pawn.up * std::max(radius, std::min(height, state.body.height - radius));
}

void SettleHead(Pawn& pawn) {
  PawnState& state = pawn.state;
  if (state.mode == Mode::kWaiting && state.seat >= 0) {
    state.clear_head = pawn.Head();
    return;
  }
  if (state.mode != Mode::kSeated) {
    EaseView(pawn);
    FitBody(pawn);
  }
  if (pawn.tuning.head_fade) {
    Fade(pawn);
  } else {
    PushBack(pawn);
  }
}

}  // namespace playspace
