#include "simulation/dynamics/drive_constraint.h"

namespace playspace {
namespace {

constexpr int kNewtonSteps = 4;

// The moment within `most` that leaves the least kinetic energy, against the wanted one. Simply
// shortening that would leave almost nothing for an axis of little inertia, such as a blade's roll.
// This is Newton's method for a trust region.
Vec3 NearestMomentWithin(double most, const Vec3& wanted, const Mat3& inertia) {
  if (wanted.squaredNorm() <= most * most) return wanted;
  Vec3 moment = wanted;
  Mat3 softening = Mat3::Diagonal(Vec3::Ones());
  double multiplier = 0;
  for (int step = 0; step < kNewtonSteps; ++step) {
    const double slope = Dot(moment, inertia * (softening * moment));
    multiplier += (moment.norm() / most - 1) * moment.squaredNorm() / slope;
    softening = (Mat3::Diagonal(Vec3::Ones()) + inertia * multiplier).Inverse();
    moment = softening * wanted;
  }
  return ClampLength(moment, most);
}

}  // namespace

double RoomWithin(double radius, const Vec3& start, const Vec3& way) {
  const double along = Dot(start, way);
  return std::sqrt(std::max(0.0, along * along + radius * radius - start.squaredNorm())) - along;
}

DriveConstraint::DriveConstraint(std::span<const SolverBody> bodies, int body, int holder,
                                 const DriveSettings& settings, const Motion& load)
    : body_(body),
      holder_(holder),
      settings_(settings),
      arm_(settings.point - bodies[body].centre),
      holder_velocity_(bodies[holder].motion.linear),
      mass_(1 / (bodies[body].inverse_mass + bodies[holder].inverse_mass)),
      inertia_(bodies[body].inverse_inertia.Inverse()),
      impulse_(load) {
  Mat3 response = Mat3::Diagonal(Vec3::Constant(1 / mass_));
  for (int axis = 0; axis < 3; ++axis) {
    response.rows[axis] +=
        (bodies[body].inverse_inertia * arm_.cross(Vec3::Unit(axis))).cross(arm_);
  }
  point_mass_ = response.Inverse();
}

void DriveConstraint::Prepare(const Substep& step) {
  h_ = step.h;
  impulse_ = {impulse_.linear * h_, impulse_.angular * h_};
}

void DriveConstraint::Apply(std::span<SolverBody> bodies, const Motion& impulse) const {
  bodies[body_].Apply(impulse.linear, arm_.cross(impulse.linear) + impulse.angular);
  bodies[holder_].Apply(-impulse.linear, {});
}

Vec3 DriveConstraint::WithinForce(const Vec3& impulse) const {
  const double most = settings_.max_force * h_;
  if (impulse.squaredNorm() <= most * most) return impulse;
  const Vec3 support = settings_.support * h_;
  const Vec3 way = UnitOr(impulse - support, Vec3::Zero());
  return support + way * RoomWithin(most, support, way);
}

Vec3 DriveConstraint::WithinTorque(const Vec3& moment, const Mat3& inertia) const {
  const double most = settings_.max_torque * h_;
  const double width = settings_.span.norm();
  const Vec3 within =
      NearestMomentWithin(most + settings_.max_force * h_ * width / 2, moment, inertia);
  if (width == 0) return within;
  const Vec3 across = Flatten(within, settings_.span / width);
  return across + ClampLength(within - across, most);
}

// Solves for both at once. If that is too much, the point's velocity comes before the spin.
void DriveConstraint::Solve(std::span<SolverBody> bodies) {
  const SolverBody& body = bodies[body_];
  const Vec3 holder_change = bodies[holder_].motion.linear - holder_velocity_;
  const Vec3 lacking = settings_.target.linear + holder_change - body.VelocityAt(arm_);
  const Vec3 lacking_spin = settings_.target.angular - body.motion.angular;
  const auto moment_with = [&](const Vec3& linear) -> Vec3 {
    return impulse_.angular + inertia_ * lacking_spin - arm_.cross(linear - impulse_.linear);
  };

  Motion wanted;
  wanted.angular =
      WithinTorque(moment_with(impulse_.linear + (lacking - lacking_spin.cross(arm_)) * mass_),
                   inertia_ + Mat3::PointInertia(arm_) * mass_);
  const Vec3 spun = body.inverse_inertia * (wanted.angular - impulse_.angular);
  const Vec3 unlimited = impulse_.linear + point_mass_ * (lacking - spun.cross(arm_));
  wanted.linear = WithinForce(unlimited);
  if (wanted.linear != unlimited)
    wanted.angular = WithinTorque(moment_with(wanted.linear), inertia_);
  Apply(bodies, {wanted.linear - impulse_.linear, wanted.angular - impulse_.angular});
  impulse_ = wanted;
}

}  // namespace playspace
