#include "simulation/dynamics/joint_constraint.h"

#include <utility>

#include "simulation/collision/triangle.h"

namespace playspace {
namespace {

// How fast a joint that is apart comes together, in m/s or rad/s.
constexpr double kFastestClosing = 4;

// Each type's degrees of freedom, the locked ones first: 0 to 2 are along X, Y and Z, and 3 to 5
// are about them.
struct Freedoms {
  std::array<int, 6> order;
  std::size_t locked = 0;
};

Freedoms FreedomsOf(JointType type) {
  switch (type) {
    case JointType::kHinge: return {{0, 1, 2, 4, 5, 3}, 5};
    case JointType::kSlider: return {{1, 2, 3, 4, 5, 0}, 5};
    case JointType::kBall: return {{0, 1, 2, 3, 4, 5}, 3};
    case JointType::kFixed: break;
  }
  return {{0, 1, 2, 3, 4, 5}, 6};
}

double MassProduct(const SolverBody& a, const SolverBody& b, const auto& row, const auto& other) {
  return Dot(row.linear, other.linear) * (a.inverse_mass + b.inverse_mass) +
         Dot(row.moments[0], a.inverse_inertia * other.moments[0]) +
         Dot(row.moments[1], b.inverse_inertia * other.moments[1]);
}

}  // namespace

double JointPosition(JointType type, const Pose& first, const Pose& second) {
  const Vec3 axis = second.Right();
  switch (type) {
    case JointType::kHinge: return TwistAbout(first.rotation * second.rotation.conjugate(), axis);
    case JointType::kSlider: return Dot(first.position - second.position, axis);
    case JointType::kBall: return Atan2(axis.cross(first.Right()).norm(), Dot(axis, first.Right()));
    case JointType::kFixed: break;
  }
  return 0;
}

JointConstraint::JointConstraint(std::array<int, 2> bodies, const std::array<Pose, 2>& frames,
                                 double offset, const JointSettings& settings,
                                 const JointForces& forces)
    : bodies_(bodies),
      frames_(frames),
      offset_(offset),
      settings_(settings),
      locked_(FreedomsOf(settings.type).locked),
      impulses_(forces) {
  limit_.error = offset + JointPosition(settings.type, frames[0], frames[1]);
  // A hinge's angle wraps at half a turn, so it is taken to be on the side nearer to its range.
  if (settings.type == JointType::kHinge && offset == 0 && settings.min != -kUnlimited &&
      settings.max != kUnlimited) {
    const double middle = (settings.min + settings.max) / 2;
    if (std::fabs(limit_.error - middle) > kPi && settings.max - middle <= kPi)
      limit_.error = middle + WrapAngle(limit_.error - middle);
  }
}

void JointConstraint::Prepare(std::span<const SolverBody> bodies, const Substep& step) {
  h_ = step.h;
  for (double& impulse : impulses_.rows) impulse *= h_;
  for (double& impulse : impulses_.springs) impulse *= h_;
  impulses_.limit *= h_;
  BuildRows(bodies);
}

void JointConstraint::BuildRows(std::span<const SolverBody> bodies) {
  std::array<Pose, 2> frames;
  std::array<Vec3, 2> centres;
  for (int side = 0; side < 2; ++side) {
    const SolverBody& body = bodies[bodies_[side]];
    const Quat turn = RotationOf(body.turn);
    centres[side] = body.centre + body.shift;
    frames[side] = {centres[side] + turn * (frames_[side].position - body.centre),
                    turn * frames_[side].rotation};
  }
  const JointType type = settings_.type;
  const Mat3 axes = Mat3::AxesOf(frames[1].rotation);
  const Vec3& joint = frames[0].position;
  const Vec3 first_axis = frames[0].Right();
  const Vec3 swing = axes.rows[0].cross(first_axis);
  const Vec3 apart = axes * (joint - frames[1].position);
  const Vec3 turned =
      axes * (type == JointType::kHinge
                  ? swing
                  : RotationVector(frames[0].rotation * frames[1].rotation.conjugate()));
  double position = offset_ + JointPosition(type, frames[0], frames[1]);
  if (type == JointType::kHinge) position = limit_.error + WrapAngle(position - limit_.error);
  arm_ = joint - centres[0];

  const Freedoms freedoms = FreedomsOf(type);
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    const int freedom = freedoms.order[i];
    const Vec3& axis = axes.rows[freedom % 3];
    const double error = freedom < 3 ? apart[freedom] : turned[freedom - 3];
    rows_[i] = freedom < 3 ? Row{axis, {arm_.cross(axis), axis.cross(joint - centres[1])}, error}
                           : Row{{}, {axis, -axis}, error};
    Orthogonalise(bodies, rows_[i], std::min(i, locked_));
    if (i >= locked_) rows_[i].error = type == JointType::kBall ? error : position;
  }
  if (type == JointType::kBall) {
    const Vec3 axis = UnitOr(swing, axes.rows[1]);
    limit_ = {{}, {axis, -axis}};
    Orthogonalise(bodies, limit_, locked_);
  } else {
    limit_ = rows_.back();
  }
  limit_.error = position;
}

// Gram-Schmidt, with the inverse mass matrix as the inner product.
void JointConstraint::Orthogonalise(std::span<const SolverBody> bodies, Row& row,
                                    std::size_t count) const {
  const SolverBody& a = bodies[bodies_[0]];
  const SolverBody& b = bodies[bodies_[1]];
  for (const Row& earlier : std::span(rows_).first(count)) {
    const double overlap = MassProduct(a, b, row, earlier) * earlier.mass;
    row.linear -= earlier.linear * overlap;
    row.moments[0] -= earlier.moments[0] * overlap;
    row.moments[1] -= earlier.moments[1] * overlap;
    row.error -= earlier.error * overlap;
  }
  const double inverse_mass = MassProduct(a, b, row, row);
  row.mass = inverse_mass > 0 ? 1 / inverse_mass : 0;
}

double JointConstraint::SpeedOf(std::span<const SolverBody> bodies, const Row& row) const {
  const Motion& a = bodies[bodies_[0]].motion;
  const Motion& b = bodies[bodies_[1]].motion;
  return Dot(row.linear, a.linear - b.linear) + Dot(row.moments[0], a.angular) +
         Dot(row.moments[1], b.angular);
}

double JointConstraint::Speed(std::span<const SolverBody> bodies) const {
  return SpeedOf(bodies, limit_);
}

void JointConstraint::Apply(std::span<SolverBody> bodies, const Row& row, double impulse) {
  const Vec3 linear = row.linear * impulse;
  const Vec3 moment = row.moments[0] * impulse;
  bodies[bodies_[0]].Apply(linear, moment);
  bodies[bodies_[1]].Apply(-linear, row.moments[1] * impulse);
  total_.linear += linear;
  total_.angular += moment - arm_.cross(linear);
}

void JointConstraint::WarmStart(std::span<SolverBody> bodies) {
  for (std::size_t i = 0; i < rows_.size(); ++i)
    Apply(bodies, rows_[i], impulses_.rows[i] + (i < locked_ ? 0 : impulses_.springs[i - locked_]));
  Apply(bodies, limit_, impulses_.limit);
}

void JointConstraint::Solve(std::span<SolverBody> bodies, const Substep& step) {
  // The damper is implicit. The spring is not, since that would damp it too; it is only softened
  // where it is too stiff for the substep.
  for (std::size_t i = locked_; i < rows_.size(); ++i) {
    const Row& row = rows_[i];
    if (row.mass == 0 || (settings_.spring == 0 && settings_.damping == 0)) continue;
    const double spring = settings_.spring / (1 + settings_.spring * step.h * step.h / row.mass);
    const double force =
        spring * (row.error - settings_.spring_to) + settings_.damping * SpeedOf(bodies, row);
    double& impulse = impulses_.springs[i - locked_];
    const double change = -(force * step.h + impulse) / (1 + settings_.damping * step.h / row.mass);
    impulse += change;
    Apply(bodies, row, change);
  }
  SolveRows(bodies, step, true);
}

void JointConstraint::Relax(std::span<SolverBody> bodies, const Substep& step) {
  BuildRows(bodies);
  SolveRows(bodies, step, false);
}

void JointConstraint::SolveRows(std::span<SolverBody> bodies, const Substep& step, bool soft) {
  // A ball's three rows share one limit, so that its friction is the same in every direction.
  Vec3 friction;
  for (std::size_t i = locked_; i < rows_.size(); ++i) {
    friction[static_cast<int>(i - locked_)] =
        impulses_.rows[i] - rows_[i].mass * (SpeedOf(bodies, rows_[i]) - settings_.speed);
  }
  friction = ClampLength(friction, settings_.friction * step.h);
  for (std::size_t i = locked_; i < rows_.size(); ++i) {
    const double impulse = friction[static_cast<int>(i - locked_)];
    Apply(bodies, rows_[i], impulse - std::exchange(impulses_.rows[i], impulse));
  }
  if (locked_ < rows_.size()) SolveLimit(bodies, step, soft);

  // The errors are scaled together, so that their direction is kept.
  double scale = step.bias_rate;
  for (const Row& row : std::span(rows_).first(locked_))
    scale = std::min(scale, kFastestClosing / std::max(std::fabs(row.error), kSlop));
  for (std::size_t i = 0; i < locked_; ++i) {
    const Row& row = rows_[i];
    const double speed = SpeedOf(bodies, row);
    const double change = soft ? -row.mass * step.mass_scale * (speed + row.error * scale) -
                                     step.impulse_scale * impulses_.rows[i]
                               : -row.mass * speed;
    impulses_.rows[i] += change;
    Apply(bodies, row, change);
  }
}

// Keeps the speed within what reaches neither limit in this substep.
void JointConstraint::SolveLimit(std::span<SolverBody> bodies, const Substep& step, bool soft) {
  if (limit_.mass == 0) return;
  const auto speed_toward = [&](double room) {
    if (room >= 0) return room * step.inverse_h;
    return soft ? std::max(room * step.bias_rate, -kFastestClosing) : 0;
  };
  const double free_speed = SpeedOf(bodies, limit_) - impulses_.limit / limit_.mass;
  const double speed = std::min(std::max(free_speed, -speed_toward(limit_.error - settings_.min)),
                                speed_toward(settings_.max - limit_.error));
  const double impulse = limit_.mass * (speed - free_speed);
  Apply(bodies, limit_, impulse - std::exchange(impulses_.limit, impulse));
}

JointForces JointConstraint::Forces() const {
  JointForces forces = impulses_;
  for (double& force : forces.rows) force /= h_;
  for (double& force : forces.springs) force /= h_;
  forces.limit /= h_;
  return forces;
}

}  // namespace playspace
