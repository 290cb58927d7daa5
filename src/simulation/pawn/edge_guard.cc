#include "simulation/pawn/edge_guard.h"

#include "simulation/pawn/ground.h"

namespace playspace {
namespace {

// How far past an edge the feet are stopped.
constexpr double kOverhang = 1e-3;
constexpr double kOverhangRounding = 1e-7;
constexpr int kMaxTries = 4;
constexpr int kMaxDescents = 64;

// How many ledges, one below the other, are followed in search of a drop.
constexpr int kMaxLedges = 3;

// Where a sphere of the body's radius comes to rest after it is pushed. Empty if that is more than
// pawn.edge_drop below `level`. So a crack, a stair or a short steep slope is not a drop.
std::optional<Body> Roll(const Collider& collider, const Vec3& feet, const Vec3& push,
                         double level) {
  const Tuning& tuning = collider.tuning;
  const double lowest = level - tuning.edge_drop - kOverhang / 10;
  Body ball{.feet = feet, .height = 2 * tuning.radius};
  ball.feet += collider.nearby.Slide(collider.BottomOf(ball), push).moved;
  for (int descent = 0; descent < kMaxDescents; ++descent) {
    const double reach = Dot(ball.feet, collider.up) - lowest + tuning.radius;
    if (reach <= kOverhang) break;
    const Vec3 down = -collider.up * reach;
    const std::optional<Hit> hit = collider.nearby.Sweep(collider.BottomOf(ball), down);
    if (!hit) break;
    ball.feet += down * hit->fraction;
    ball.ground = GroundAt(collider, ball, *hit);
    if (ball.ground.supported) {
      if (Dot(ball.ground.point, collider.up) < lowest) break;
      return ball;
    }
    ball.feet += collider.nearby.Slide(collider.BottomOf(ball), -collider.up * tuning.radius).moved;
  }
  return std::nullopt;
}

// The usual case on stairs and rough ground, which takes only a ray.
bool IsOverFloor(const Collider& collider, const Body& body) {
  const Vec3 centre = collider.BottomOf(body).low;
  const double reach = Dot(centre - body.ground.point, collider.up) + collider.tuning.edge_drop;
  const std::optional<Hit> floor = collider.nearby.Ray(centre, -collider.up * reach);
  return floor && collider.Walkable(floor->normal);
}

// How far a standing body's feet are past the edge of a drop, and which way. That edge may be the
// one that it stands on, or a lower one: past a stair's corner is the next stair's open side.
Vec3 PastDrop(const Collider& collider, const Body& body) {
  if (body.ground.overhang.norm() <= kOverhang + kOverhangRounding || IsOverFloor(collider, body))
    return {};
  Body ball = body;
  for (int ledge = 0; ledge < kMaxLedges; ++ledge) {
    const double overhang = ball.ground.overhang.norm();
    if (overhang <= kOverhang + kOverhangRounding) break;
    const Vec3 outward = ball.ground.overhang / overhang;
    const double past = overhang + Dot(body.feet - ball.feet, outward);
    if (past <= kOverhang + kOverhangRounding) break;
    const Vec3 push = outward * (collider.tuning.radius - overhang + 2 * kOverhang);
    const std::optional<Body> lower =
        Roll(collider, ball.feet, push, Dot(ball.ground.point, collider.up));
    if (!lower) return outward * past;
    ball = *lower;
  }
  return {};
}

}  // namespace

Stride TakeGuardedStride(const Collider& collider, const Body& body, const Vec3& move) {
  const double level = Dot(body.ground.point, collider.up);
  std::optional<double> allowed;
  Vec3 shortened = move;
  for (int tries = 0; tries < kMaxTries; ++tries) {
    Stride stride = TakeStride(collider, body, shortened);
    stride.guarded = tries > 0;
    if (stride.guarded && !MakesProgress(collider.Horizontal(stride.body.feet - body.feet), move))
      break;
    if (!stride.body.ground.supported) {
      if (Roll(collider, stride.body.feet, Vec3::Zero(), level)) return stride;
      shortened /= 2;
      continue;
    }
    const Vec3 past = PastDrop(collider, stride.body);
    if (IsZero(past)) return stride;
    // A body that landed with its feet past an edge may stay there, but goes no farther.
    if (!allowed) {
      allowed = std::max(kOverhang, PastDrop(collider, body).norm() - kOverhangRounding / 2);
    }
    if (past.norm() <= *allowed + kOverhangRounding) return stride;
    shortened =
        collider.Horizontal(stride.body.feet - body.feet) - (past - ClampLength(past, *allowed));
  }
  Stride stay = TakeStride(collider, body, Vec3::Zero());
  stay.guarded = true;
  return stay;
}

}  // namespace playspace
