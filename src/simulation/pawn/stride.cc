#include "simulation/pawn/stride.h"

#include "simulation/collision/planes.h"
#include "simulation/pawn/ground.h"

namespace playspace {
namespace {

constexpr int kMaxRounds = 8;
constexpr double kStepTolerance = 1e-4;
// The least depth of a step. Anything shallower, such as a skirting board, is part of the wall.
constexpr double kLeastTread = 0.08;
// A body that a wall leaves less than this fraction of its move is all but stopped.
constexpr double kCreep = 0.1;
// A wall whose normal is this much upward would slide a falling body back.
constexpr double kGullySide = 0.1;
// How far a body that stands still may slide down a steep face and still be walking, in metres.
constexpr double kLongestSettle = 0.005;

// The floors that a stride has met. The stride climbs whichever is steepest in its direction.
class Floors {
 public:
  explicit Floors(const Collider& collider) : collider_(collider) {}

  void Add(const Vec3& normal) {
    gradients_.at(count_++) = -collider_.Horizontal(normal) / Dot(normal, collider_.up);
  }
  Vec3 GradientAlong(const Vec3& move) const {
    Vec3 steepest;
    for (std::size_t i = 0; i < count_; ++i) {
      if (Dot(gradients_[i], move) > Dot(steepest, move)) steepest = gradients_[i];
    }
    return steepest;
  }

 private:
  const Collider& collider_;
  std::array<Vec3, kMaxRounds + 1> gradients_;
  std::size_t count_ = 0;
};

// Raises the feet by `lift`, by shortening the body. The top rises only once the body is at its
// least height.
Body Lift(const Collider& collider, const Body& body, double lift) {
  const double shrink = std::clamp(body.height - collider.tuning.min_height, 0.0, lift);
  double rise = lift - shrink;
  if (rise > 0) {
    if (const auto hit = collider.nearby.Sweep(collider.TopOf(body), collider.up * rise)) {
      rise *= hit->fraction;
    }
  }
  return {body.feet + collider.up * (shrink + rise), body.height - shrink, body.ground};
}

// Whether there is room past the ledge's edge for it to count as a step. See kLeastTread.
bool HasTread(const Collider& collider, const Body& lifted, const Vec3& edge) {
  const Vec3 to_edge = collider.Horizontal(edge - lifted.feet);
  const double depth = to_edge.norm() - collider.tuning.radius + kLeastTread;
  if (depth <= 0) return true;
  const Vec3 inward = to_edge.normalized();
  return Dot(collider.nearby.Slide(collider.CapsuleOf(lifted), inward * depth).moved, inward) >
         depth / 2;
}

// How far the feet can be lifted for a step.
double StepLift(const Collider& collider, const Body& body) {
  return Dot(body.ground.point - body.feet, collider.up) + collider.tuning.step_height +
         kStepTolerance;
}

// Whether a wall that the body has met may be a step. Most are not, and this is far cheaper than
// trying: the same triangle goes on up, or there is no room on top.
bool MayBeStep(const Collider& collider, const Body& body, const Hit& wall) {
  const double lift = StepLift(collider, body);
  if (lift <= kStepTolerance) return false;
  const Body lifted = Lift(collider, body, lift);
  if (!wall.actor.is_solid()) {
    const Contact above =
        Separation(collider.CapsuleOf(lifted), collider.nearby.scenery().TriangleAt(wall));
    if (above.gap < kSlop && Dot(above.normal, wall.normal) > 1 - kSlop) return false;
  }
  return HasTread(collider, lifted, wall.point);
}

// Solves the move in the horizontal plane. Any surface too steep to walk is a vertical wall.
Stride SlideHorizontally(const Collider& collider, const Body& body, const Vec3& move,
                         const Vec3& floor, bool looks_for_steps) {
  Stride stride{body};
  Floors floors(collider);
  floors.Add(floor);
  std::optional<Planes> walls;
  Vec3 travelled;
  Vec3 rest = move;
  for (int round = 0; round < kMaxRounds && rest.squaredNorm() > 1e-18; ++round) {
    const Vec3 gradient = floors.GradientAlong(rest);
    const Vec3 sloped = rest + collider.up * Dot(gradient, rest);
    const std::optional<Hit> hit = collider.nearby.Sweep(collider.CapsuleOf(stride.body), sloped);
    stride.body.feet += sloped * (hit ? hit->fraction : 1);
    if (!hit) break;
    travelled += rest * hit->fraction;
    rest *= 1 - hit->fraction;
    if (collider.Walkable(hit->normal)) {
      floors.Add(hit->normal);
      continue;
    }
    // A ceiling over a rising floor acts as a wall across the uphill direction.
    const double overhead = std::min(0.0, Dot(hit->normal, collider.up));
    const Vec3 wall =
        UnitOr(collider.Horizontal(hit->normal) + gradient * overhead, -rest.normalized());
    if (!stride.wall) stride.wall = hit;
    stride.met_step =
        stride.met_step || (looks_for_steps && MayBeStep(collider, stride.body, *hit));
    if (!walls) walls.emplace();
    walls->Add(wall, Dot(wall, travelled));
    rest = walls->Nearest(move).value_or(travelled) - travelled;
  }
  return stride;
}

// Steps up: lifts the body, moves it forward, and lowers it. Empty unless it ends standing, and
// farther on than `blocked`.
std::optional<Stride> StepUp(const Collider& collider, const Body& body, const Vec3& move,
                             const Stride& blocked) {
  const Tuning& tuning = collider.tuning;
  const Vec3& up = collider.up;
  const double highest = Dot(body.ground.point, up) + tuning.step_height + kStepTolerance;
  const double lift = StepLift(collider, body);

  const auto shortfall = [&](const Body& end) {
    return collider.Horizontal(body.feet + move - end.feet).norm();
  };
  const double to_beat = shortfall(blocked.body) - 1e-7;
  Stride stride = SlideHorizontally(collider, Lift(collider, body, lift), move, up, false);
  if (shortfall(stride.body) >= to_beat) return std::nullopt;

  const std::optional<Body> landed = SweepToGround(collider, stride.body, lift + tuning.radius);
  if (!landed || shortfall(*landed) >= to_beat) return std::nullopt;
  const double level = Dot(landed->ground.point, up);
  if (level > highest) return std::nullopt;
  const bool mounts = level > Dot(body.ground.point, up) + kStepTolerance;
  if (mounts && !HasTread(collider, stride.body, landed->ground.point)) return std::nullopt;

  const bool straight_down = collider.Horizontal(landed->feet - stride.body.feet).norm() < kSlop;
  stride.body = *landed;
  const double rise = std::max(0.0, Dot(landed->feet - body.feet, up));
  stride.body.height = std::max(tuning.min_height, body.height - rise);
  // The space that the body grows back into has been swept only if it came straight down.
  if (!straight_down && !collider.nearby.Fits(collider.CapsuleOf(stride.body))) return std::nullopt;
  return stride;
}

// Snaps the body down to a slope or a step, but not down a larger drop.
Body StayOnGround(const Collider& collider, Body body, double distance) {
  const Tuning& tuning = collider.tuning;
  const double slope = distance * tuning.slope_tan;
  const auto landed =
      SweepToGround(collider, body, std::max(tuning.step_height, tuning.radius) + 2 * slope);
  // At the foot of a slope, the contact moves from the side of the lower sphere to its bottom.
  const double most = tuning.step_height + slope + tuning.radius * (1 - tuning.slope_cos);
  // A long slide down a steep face would jerk the view sideways, so the body falls instead.
  const double farthest = distance > 0 ? distance + tuning.radius / 4 : kLongestSettle;
  if (landed && Dot(body.ground.point - landed->ground.point, collider.up) <= most &&
      collider.Horizontal(landed->feet - body.feet).norm() <= farthest) {
    return *landed;
  }
  // Use landing's ground test, or the pawn would alternate between walking and falling.
  body.ground = FindGround(collider, body);
  return body;
}

// Whether the next tick would take the body back again, so that it had better stay where it is.
bool WouldBeUndone(const Collider& collider, const Stride& stride, const Vec3& moved,
                   const Vec3& move) {
  // It has slid back down a steep face.
  if (Dot(moved, move) < 0) return true;
  if (!stride.wall) return false;
  if (!MakesProgress(moved, move)) return true;
  if (Dot(moved, move) >= moved.norm() * move.norm() / 2) return false;
  // It was turned aside: off its footing into a gully, or along a step that it has yet to get up.
  if (!stride.body.ground.supported) return Dot(stride.wall->normal, collider.up) > kGullySide;
  return stride.met_step && moved.norm() < kCreep * move.norm();
}

}  // namespace

Stride TakeStride(const Collider& collider, const Body& body, const Vec3& move) {
  Stride stride = SlideHorizontally(collider, body, move, body.ground.normal, true);
  if (stride.met_step) {
    if (std::optional<Stride> step = StepUp(collider, body, move, stride)) return *step;
  }
  stride.body = StayOnGround(collider, stride.body, move.norm());
  if (WouldBeUndone(collider, stride, collider.Horizontal(stride.body.feet - body.feet), move))
    stride.body = StayOnGround(collider, body, 0);
  return stride;
}

}  // namespace playspace
