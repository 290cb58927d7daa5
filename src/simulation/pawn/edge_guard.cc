#include "simulation/pawn/edge_guard.h"

#include "simulation/pawn/ground.h"

namespace playspace {
namespace {

// How far past an edge the feet are stopped.
constexpr double kOverhang = 1e-3;
constexpr int kMaxTries = 4;
constexpr int kMaxDescents = 64;

// Whether the ground falls by more than pawn.edge_drop below `level`. It rolls a sphere of the
// body's radius off the edge and sees where that stops, so a crack, a stair or a short steep slope
// is not a drop.
bool IsDrop(const Collider& collider, const Body& from, const Vec3& push, double level) {
  const Tuning& tuning = collider.tuning;
  const double lowest = level - tuning.edge_drop - kOverhang / 10;
  Body ball{.feet = from.feet, .height = 2 * tuning.radius};
  ball.feet += collider.nearby.Slide(collider.BottomOf(ball), push).moved;
  for (int descent = 0; descent < kMaxDescents; ++descent) {
    const double reach = Dot(ball.feet, collider.up) - lowest + tuning.radius;
    if (reach <= kOverhang) return true;
    const Vec3 down = -collider.up * reach;
    const std::optional<Hit> hit = collider.nearby.Sweep(collider.BottomOf(ball), down);
    if (!hit) return true;
    if (collider.Walkable(hit->normal)) return Dot(hit->point, collider.up) < lowest;
    ball.feet += down * hit->fraction;
    const Ground ground = FindGround(collider, ball);
    if (ground.supported) return Dot(ground.point, collider.up) < lowest;
    ball.feet += collider.nearby.Slide(collider.BottomOf(ball), -collider.up * tuning.radius).moved;
  }
  return true;
}

}  // namespace

Stride TakeGuardedStride(const Collider& collider, const Body& body, const Vec3& move) {
  // A body that landed with its feet past an edge may stay there, but goes no farther.
  const double had = body.ground.overhang.norm();
  const double allowed = had > 2 * kOverhang ? had : kOverhang;
  const double level = Dot(body.ground.point, collider.up);

  Vec3 shortened = move;
  for (int tries = 0; tries < kMaxTries; ++tries) {
    Stride stride = TakeStride(collider, body, shortened);
    stride.guarded = tries > 0;
    if (stride.guarded && !MakesProgress(collider.Horizontal(stride.body.feet - body.feet), move))
      break;
    const Ground& ground = stride.body.ground;
    if (!ground.supported) {
      if (!IsDrop(collider, stride.body, Vec3::Zero(), level)) return stride;
      shortened /= 2;
      continue;
    }
    const double overhang = ground.overhang.norm();
    if (overhang <= allowed + 1e-7) return stride;
    const Vec3 outward = ground.overhang / overhang;
    const Vec3 push = outward * (collider.tuning.radius - overhang + 2 * kOverhang);
    if (!IsDrop(collider, stride.body, push, Dot(ground.point, collider.up))) return stride;
    shortened = collider.Horizontal(stride.body.feet - body.feet) - outward * (overhang - allowed);
  }
  Stride stay = TakeStride(collider, body, Vec3::Zero());
  stay.guarded = true;
  return stay;
}

}  // namespace playspace
