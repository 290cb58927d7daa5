#include "simulation/dynamics/contact_constraint.h"

namespace playspace {
namespace {

constexpr double kSlowestBounce = 0.5;
// A manifold's points are solved again until no speed changes by more than this, in m/s. At rest
// one round is enough, and a flat landing needs more, or it would leave a spin.
constexpr double kSettledSpeed = 0.01;
constexpr int kMaxPointRounds = 8;
// A point of a loaded manifold has to be this far off to strike again.
constexpr double kClearGap = 5e-4;

// How far a point counts as touching, from 1 for the deepest to 0.
double Nearness(double gap, double least_gap) {
  return std::max(0.0, 1 - (gap - least_gap) / kTouchingGap);
}

}  // namespace

ContactConstraint::ContactConstraint(std::span<const SolverBody> bodies, int first, int second,
                                     const Manifold& manifold, const Surface& surface,
                                     const Motion& carry)
    : first_(first),
      second_(second),
      count_(manifold.count),
      normal_(manifold.normal),
      friction_(surface.friction),
      restitution_(surface.restitution),
      fastest_parting_(surface.fastest_parting),
      max_force_(surface.max_force),
      strike_(surface.striking_mass) {
  const double least_gap = manifold.LeastGap();
  touches_ = least_gap < kTouchingGap;
  double weights = 0;
  for (std::size_t i = 0; i < count_; ++i) {
    const double weight = Nearness(manifold.points[i].gap, least_gap);
    centre_ += manifold.points[i].on_first * weight;
    weights += weight;
  }
  centre_ *= 1 / weights;
  tangents_[0] = Perpendicular(normal_);
  tangents_[1] = normal_.cross(tangents_[0]);
  for (std::size_t i = 0; i < count_; ++i) {
    const auto& [position, gap] = manifold.points[i];
    const Vec3 lever = (position - centre_).cross(normal_);
    Point& point = points_[i];
    point.row = {1, Dot(lever, tangents_[0]), Dot(lever, tangents_[1])};
    point.radius = lever.norm();
    point.gap = point.start_gap = surface.only_stops ? std::max(0.0, gap) : gap;
  }

  const SolverBody& a = bodies[first];
  const SolverBody& b = bodies[second];
  // Across a gap, each body is met at its own surface.
  arms_ = {centre_ - a.centre, centre_ - normal_ * std::max(0.0, least_gap) - b.centre};
  normal_arms_ = {arms_[0].cross(normal_), arms_[1].cross(normal_)};
  carry_ = {carry.linear + carry.angular.cross(arms_[0]), carry.angular};
  normal_carry_ = {Dot(carry_.linear, normal_), Dot(carry_.angular, tangents_[0]),
                   Dot(carry_.angular, tangents_[1])};
  PrepareMasses(a, b);
  MeasureClosing(a, b);
}

void ContactConstraint::PrepareMasses(const SolverBody& a, const SolverBody& b) {
  const double inverse_mass = a.inverse_mass + b.inverse_mass;
  const Mat3 both = a.inverse_inertia + b.inverse_inertia;
  const Vec3 turn_a = a.inverse_inertia * normal_arms_[0];
  const Vec3 turn_b = b.inverse_inertia * normal_arms_[1];
  const std::array<Vec3, 2> tips = {both * tangents_[0], both * tangents_[1]};
  const double k00 = inverse_mass + Dot(normal_arms_[0], turn_a) + Dot(normal_arms_[1], turn_b);
  const double k01 = Dot(tangents_[0], turn_a + turn_b);
  const double k02 = Dot(tangents_[1], turn_a + turn_b);
  const double k12 = Dot(tangents_[0], tips[1]);
  const Mat3 responses{{Vec3(k00, k01, k02), Vec3(k01, Dot(tangents_[0], tips[0]), k12),
                        Vec3(k02, k12, Dot(tangents_[1], tips[1]))}};
  for (Point& point : points()) {
    point.response = responses * point.row;
    point.inverse_mass = Dot(point.row, point.response);
    point.mass = 1 / point.inverse_mass;
  }

  std::array<double, 3> slides = {inverse_mass, 0, inverse_mass};
  for (int side = 0; side < 2; ++side) {
    const Mat3& inverse_inertia = (side == 0 ? a : b).inverse_inertia;
    const Vec3 lever0 = arms_[side].cross(tangents_[0]);
    const Vec3 lever1 = arms_[side].cross(tangents_[1]);
    const Vec3 turn0 = inverse_inertia * lever0;
    slides[0] += Dot(lever0, turn0);
    slides[1] += Dot(lever1, turn0);
    slides[2] += Dot(lever1, inverse_inertia * lever1);
  }
  const double scale = 1 / (slides[0] * slides[2] - slides[1] * slides[1]);
  friction_mass_ = {slides[2] * scale, -slides[1] * scale, slides[0] * scale};
  const double twists = Dot(normal_, both * normal_);
  twist_mass_ = twists > 0 ? 1 / twists : 0;
}

// The speed at which each point would arrive, with what it gains by falling across its gap.
void ContactConstraint::MeasureClosing(const SolverBody& a, const SolverBody& b) {
  const Vec3 speeds = NormalSpeeds(a, b);
  const double pull = Dot(b.gravity - a.gravity, normal_);
  double fastest = 0;
  for (Point& point : points()) {
    const double speed = -Dot(point.row, speeds);
    if (speed <= 0) continue;
    point.closing = std::sqrt(std::max(0.0, speed * speed + 2 * pull * std::max(0.0, point.gap)));
    fastest = std::max(fastest, point.closing);
  }
  strike_ *= fastest;
}

// The smallest forces that have the same sum and centre are linear over the face. A point that
// would have to pull is left out, and the others take its share.
void ContactConstraint::StartFrom(const CachedContact& cached) {
  strike_ = 0;
  const Vec3 lever = (cached.arm - arms_[0]).cross(normal_);
  const Vec3 wanted = Vec3(1, Dot(lever, tangents_[0]), Dot(lever, tangents_[1])) * cached.force;
  std::array<bool, 4> bears{};
  for (std::size_t i = 0; i < count_; ++i) {
    bears[i] = points_[i].gap < kClearGap;
    if (bears[i] || max_force_ != kUnlimited) points_[i].closing = 0;
  }
  while (std::find(bears.begin(), bears.end(), true) != bears.end()) {
    // The small terms settle what points in one line leave open.
    Mat3 spread = Mat3::Diagonal({0, 1e-8, 1e-8});
    for (std::size_t i = 0; i < count_; ++i) {
      for (int k = 0; k < 3 && bears[i]; ++k) spread.rows[k] += points_[i].row * points_[i].row[k];
    }
    const Vec3 slope = spread.Inverse() * wanted;
    std::size_t weakest = 0;
    for (std::size_t i = 0; i < count_; ++i) {
      points_[i].impulse = bears[i] ? Dot(points_[i].row, slope) : 0;
      if (points_[i].impulse < points_[weakest].impulse) weakest = i;
    }
    // What is left on one side of the centre of pressure cannot balance about it.
    loaded_ = points_[weakest].impulse >= 0;
    if (loaded_) break;
    bears[weakest] = false;
    points_[weakest].impulse = 0;
  }
  if (!loaded_) return;
  double sum = 0;
  for (const Point& point : points()) sum += point.impulse;
  for (Point& point : points()) point.impulse *= sum > 0 ? cached.force / sum : 0;
  friction_impulse_ = {Dot(cached.friction, tangents_[0]), Dot(cached.friction, tangents_[1])};
  twist_impulse_ = cached.twist;
}

void ContactConstraint::Prepare(const Substep& step) {
  h_ = step.h;
  for (Point& point : points()) point.impulse *= h_;
  for (double& impulse : friction_impulse_) impulse *= h_;
  twist_impulse_ *= h_;
}

Vec3 ContactConstraint::AlongNormal(const Vec3& linear, const Vec3& first_turn,
                                    const Vec3& second_turn) const {
  const Vec3 turn = first_turn - second_turn;
  return {
      Dot(normal_, linear) + (Dot(normal_arms_[0], first_turn) - Dot(normal_arms_[1], second_turn)),
      Dot(tangents_[0], turn), Dot(tangents_[1], turn)};
}

Vec3 ContactConstraint::NormalSpeeds(const SolverBody& a, const SolverBody& b) const {
  return AlongNormal(a.motion.linear - b.motion.linear, a.motion.angular, b.motion.angular) -
         normal_carry_;
}

void ContactConstraint::Apply(SolverBody& a, SolverBody& b, const Vec3& impulse,
                              const Vec3& moment) const {
  a.Apply(impulse, arms_[0].cross(impulse) + moment);
  if (second_ != 0) b.Apply(-impulse, -(arms_[1].cross(impulse) + moment));
}

[[gnu::flatten]] void ContactConstraint::WarmStart(std::span<SolverBody> bodies) {
  if (!loaded_) return;
  Vec3 sum;
  for (const Point& point : points()) sum += point.row * point.impulse;
  Apply(
      bodies[first_], bodies[second_],
      normal_ * sum[0] + tangents_[0] * friction_impulse_[0] + tangents_[1] * friction_impulse_[1],
      normal_ * twist_impulse_ + tangents_[0] * sum[1] + tangents_[1] * sum[2]);
}

void ContactConstraint::SolvePoints(SolverBody& a, SolverBody& b, const auto& change_of) {
  Vec3 speeds = NormalSpeeds(a, b);
  Vec3 sum;
  const double most = max_force_ * h_ + strike_;
  bool changed = false;
  for (int round = 0; round < kMaxPointRounds; ++round) {
    double largest = 0;
    for (Point& point : points()) {
      const double change = std::clamp(change_of(point, Dot(point.row, speeds)), -point.impulse,
                                       most - point.impulse);
      point.impulse += change;
      speeds += point.response * change;
      sum += point.row * change;
      largest = std::max(largest, std::fabs(change) * point.inverse_mass);
    }
    changed |= largest > 0;
    if (largest < kSettledSpeed || count_ == 1) break;
  }
  if (!changed) return;
  loaded_ = true;
  Apply(a, b, normal_ * sum[0], tangents_[0] * sum[1] + tangents_[1] * sum[2]);
}

[[gnu::flatten]] void ContactConstraint::Solve(std::span<SolverBody> bodies, const Substep& step) {
  SolvePoints(bodies[first_], bodies[second_], [&](const Point& point, double speed) {
    if (point.gap >= 0) return -point.mass * (speed + point.gap * step.inverse_h);
    const double parting = std::max(point.gap * step.bias_rate, -fastest_parting_);
    return -point.mass * step.mass_scale * (speed + parting) - step.impulse_scale * point.impulse;
  });
}

// Takes back the speed with which Solve undid an overlap, so that it does not become a bounce.
[[gnu::flatten]] void ContactConstraint::Relax(std::span<SolverBody> bodies, const Substep& step,
                                               double elapsed) {
  SolverBody& a = bodies[first_];
  SolverBody& b = bodies[second_];
  const Vec3 moved = AlongNormal(a.shift - b.shift, a.turn, b.turn) - normal_carry_ * elapsed;
  for (Point& point : points()) point.gap = point.start_gap + Dot(point.row, moved);
  // A point that has not been reached is left for the next Solve, which may be in the next step.
  if (!loaded_) return;
  SolvePoints(a, b, [&](const Point& point, double speed) {
    return -point.mass * (speed + std::max(0.0, point.gap) * step.inverse_h);
  });
  SolveFriction(a, b);
}

void ContactConstraint::SolveFriction(SolverBody& a, SolverBody& b) {
  double load = 0;
  double twist_load = 0;
  for (Point& point : points()) {
    load += point.impulse;
    twist_load += point.impulse * point.radius;
    point.total_impulse += point.impulse;
  }
  loaded_ = load > 0;
  if (strike_ > 0) strike_ = std::max(0.0, strike_ - std::max(0.0, load - max_force_ * h_));

  // Twist and slip take turns. Together they would overshoot, where the mass is far to one side.
  const double spin = Dot(a.motion.angular - b.motion.angular - carry_.angular, normal_);
  const double most_twist = friction_ * twist_load;
  const double twist = std::clamp(twist_impulse_ - twist_mass_ * spin, -most_twist, most_twist);
  const Vec3 moment = normal_ * (twist - twist_impulse_);
  twist_impulse_ = twist;
  a.motion.angular += a.inverse_inertia * moment;
  if (second_ != 0) b.motion.angular -= b.inverse_inertia * moment;

  const Vec3 slip = a.VelocityAt(arms_[0]) - b.VelocityAt(arms_[1]) - carry_.linear;
  const double slip0 = Dot(slip, tangents_[0]);
  const double slip1 = Dot(slip, tangents_[1]);
  std::array<double, 2> grip = {
      friction_impulse_[0] - (friction_mass_[0] * slip0 + friction_mass_[1] * slip1),
      friction_impulse_[1] - (friction_mass_[1] * slip0 + friction_mass_[2] * slip1)};
  const double most = friction_ * load;
  if (const double squared = grip[0] * grip[0] + grip[1] * grip[1]; squared > most * most) {
    const double scale = most / std::sqrt(squared);
    grip = {grip[0] * scale, grip[1] * scale};
  }
  Apply(a, b,
        tangents_[0] * (grip[0] - friction_impulse_[0]) +
            tangents_[1] * (grip[1] - friction_impulse_[1]),
        {});
  friction_impulse_ = grip;
}

void ContactConstraint::Bounce(std::span<SolverBody> bodies) {
  if (restitution_ == 0) return;
  // The impulses of a bounce are no load to warm-start from.
  const std::array<Point, 4> before = points_;
  for (Point& point : points()) point.impulse = 0;
  SolvePoints(bodies[first_], bodies[second_], [&](const Point& point, double speed) {
    const bool bounces = point.total_impulse > 0 && point.closing > kSlowestBounce;
    return bounces ? -point.mass * (speed - restitution_ * point.closing) : 0;
  });
  for (std::size_t i = 0; i < count_; ++i) {
    points_[i].total_impulse += points_[i].impulse;
    points_[i].impulse = points_[i].impulse > 0 ? 0 : before[i].impulse;
  }
}

Vec3 ContactConstraint::PositionOf(const Point& point) const {
  return centre_ + normal_.cross(tangents_[0] * point.row[1] + tangents_[1] * point.row[2]);
}

bool ContactConstraint::Save(CachedContact& cached) const {
  Point sum;
  for (const Point& point : points()) sum.row += point.row * point.impulse;
  if (!(sum.row[0] > 0)) return false;
  const double inverse_h = 1 / h_;
  cached.normal = normal_;
  cached.force = sum.row[0] * inverse_h;
  sum.row *= 1 / sum.row[0];
  cached.arm = arms_[0] + (PositionOf(sum) - centre_);
  cached.friction =
      (tangents_[0] * friction_impulse_[0] + tangents_[1] * friction_impulse_[1]) * inverse_h;
  cached.twist = twist_impulse_ * inverse_h;
  return true;
}

std::optional<Blow> ContactConstraint::FindBlow() const {
  Blow blow;
  for (const Point& point : points()) {
    if (point.total_impulse <= 0 || point.closing == 0) continue;
    blow.speed = std::max(blow.speed, point.closing);
    blow.point += (PositionOf(point) - normal_ * point.start_gap) * point.total_impulse;
    blow.impulse += point.total_impulse;
  }
  if (blow.impulse == 0) return std::nullopt;
  blow.point /= blow.impulse;
  return blow;
}

}  // namespace playspace
