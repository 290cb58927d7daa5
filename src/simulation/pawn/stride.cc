#include "pawn/stride.h"

#include "pawn/ground.h"
#include "physics/planes.h"

namespace playspace {
namespace {

constexpr int kMaxRounds = 8;
constexpr double kStepTolerance = 1e-4;
// Anything shallower, such as a skirting board, is part of the wall.
constexpr double kLeastTread = 0.08;

// The floors that a stride has met. It rises with whichever is steepest in its direction.
class Floors {
 public:
  explicit Floors(const Collider& collider) : collider_(collider) {}

  void Add(const Vec3& normal) {
    gradients_.at(count_++) = -collider_.Level(normal) / normal.dot(collider_.up);
  }
  Vec3 GradientAlong(const Vec3& move) const {
    Vec3 steepest;
    for (std::size_t i = 0; i < count_; ++i) {
      if (gradients_[i].dot(move) > steepest.dot(move)) steepest = gradients_[i];
    }
    return steepest;
  }

 private:
  const Collider& collider_;
  std::array<Vec3, kMaxRounds + 1> gradients_;
  std::size_t count_ = 0;
};

// Solves the move as seen from above, where whatever is too steep to walk is an upright wall.
Stride SlideLevel(const Collider& collider, const Body& body, const Vec3& move, const Vec3& floor) {
  Stride stride{body};
  Floors floors(collider);
  floors.Add(floor);
  std::optional<Planes> walls;
  Vec3 travelled;
  Vec3 rest = move;
  for (int round = 0; round < kMaxRounds && rest.squaredNorm() > 1e-18; ++round) {
    const Vec3 gradient = floors.GradientAlong(rest);
    const Vec3 sloped = rest + collider.up * gradient.dot(rest);
    const std::optional<Hit> hit = collider.nearby.Sweep(collider.CapsuleOf(stride.body), sloped);
    stride.body.feet += sloped * (hit ? hit->share : 1);
    if (!hit) break;
    travelled += rest * hit->share;
    rest *= 1 - hit->share;
    if (collider.Walkable(hit->normal)) {
      floors.Add(hit->normal);
      continue;
    }
    // A ceiling closes in as the floor rises.
    const double overhead = std::min(0.0, hit->normal.dot(collider.up));
    const Vec3 wall = UnitOr(collider.Level(hit->normal) + gradient * overhead, -rest.normalized());
    if (!stride.wall) stride.wall = hit;
    if (!walls) walls.emplace();
    walls->Add(wall, wall.dot(travelled));
    rest = walls->Nearest(move).value_or(travelled) - travelled;
  }
  return stride;
}

// The body with its feet drawn up. Its top rises only if it cannot get any shorter.
Body Lift(const Collider& collider, const Body& body, double lift) {
  const double shrink = std::clamp(body.height - collider.tuning.min_height, 0.0, lift);
  double rise = lift - shrink;
  if (rise > 0) {
    if (const auto hit = collider.nearby.Sweep(collider.TopOf(body), collider.up * rise)) {
      rise *= hit->share;
    }
  }
  return {body.feet + collider.up * (shrink + rise), body.height - shrink, body.ground};
}

bool HasTread(const Collider& collider, const Body& lifted, const Ground& ledge) {
  const Vec3 to_edge = collider.Level(ledge.point - lifted.feet);
  const double depth = to_edge.norm() - collider.tuning.radius + kLeastTread;
  if (depth <= 0) return true;
  const Vec3 inward = to_edge.normalized();
  return collider.nearby.Slide(collider.CapsuleOf(lifted), inward * depth).moved.dot(inward) >
         depth / 2;
}

// Up, forward and down. Empty unless that gets farther than `blocked` did and ends standing.
std::optional<Stride> StepUp(const Collider& collider, const Body& body, const Vec3& move,
                             const Stride& blocked) {
  const Tuning& tuning = collider.tuning;
  const Vec3& up = collider.up;
  const double highest = body.ground.point.dot(up) + tuning.step_height + kStepTolerance;
  const double lift = highest - body.feet.dot(up);
  if (lift <= kStepTolerance) return std::nullopt;

  const auto shortfall = [&](const Body& end) {
    return collider.Level(body.feet + move - end.feet).norm();
  };
  const double to_beat = shortfall(blocked.body) - 1e-7;
  Stride stride = SlideLevel(collider, Lift(collider, body, lift), move, up);
  if (shortfall(stride.body) >= to_beat) return std::nullopt;

  const std::optional<Body> landed = Drop(collider, stride.body, lift + tuning.radius);
  if (!landed || shortfall(*landed) >= to_beat) return std::nullopt;
  const double level = landed->ground.point.dot(up);
  if (level > highest) return std::nullopt;
  const bool mounts = level > body.ground.point.dot(up) + kStepTolerance;
  if (mounts && !HasTread(collider, stride.body, landed->ground)) return std::nullopt;

  const bool straight_down = collider.Level(landed->feet - stride.body.feet).norm() < kSlop;
  stride.body = *landed;
  const double rise = std::max(0.0, (landed->feet - body.feet).dot(up));
  stride.body.height = std::max(tuning.min_height, body.height - rise);
  // Only a drop straight down has swept the room that the body now grows back into.
  if (!straight_down && !collider.nearby.Fits(collider.CapsuleOf(stride.body))) return std::nullopt;
  return stride;
}

// Follows the floor down a slope or a step, but not down a drop.
Body StayOnGround(const Collider& collider, Body body, double distance) {
  const Tuning& tuning = collider.tuning;
  const double slope = distance * tuning.slope_tan;
  const auto landed = Drop(collider, body, std::max(tuning.step_height, tuning.radius) + 2 * slope);
  // At the foot of a slope the touch moves from the side of the round end to its bottom.
  const double most = tuning.step_height + slope + tuning.radius * (1 - tuning.slope_cos);
  // A long way down a steep face would take the view sideways in one tick. That is a fall.
  if (landed && (body.ground.point - landed->ground.point).dot(collider.up) <= most &&
      collider.Level(landed->feet - body.feet).norm() <= distance + tuning.radius / 4) {
    return *landed;
  }
  // Whatever a falling body would land on here carries a walking one, or it would do each by turns.
  body.ground = FindGround(collider, body);
  return body;
}

}  // namespace

Stride TakeStride(const Collider& collider, const Body& body, const Vec3& move) {
  Stride stride = SlideLevel(collider, body, move, body.ground.normal);
  if (stride.wall) {
    if (std::optional<Stride> step = StepUp(collider, body, move, stride)) return *step;
  }
  stride.body = StayOnGround(collider, stride.body, move.norm());
  if (stride.wall && !GainsGround(collider.Level(stride.body.feet - body.feet), move)) {
    stride.body = StayOnGround(collider, body, 0);
  }
  return stride;
}

}  // namespace playspace
