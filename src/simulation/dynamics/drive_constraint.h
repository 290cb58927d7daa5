// A drive in the solver: it brings one point of a body to a velocity, and the body to a spin, with
// a limited force and torque.
#pragma once

#include <span>

#include "simulation/dynamics/solver_body.h"

namespace playspace {

struct DriveSettings {
  Vec3 point;     // In the world, when the step begins.
  Motion target;  // The velocity of that point, and the spin.
  double max_force = 0;
  double max_torque = 0;
  // From one end of a wide grip to the other. About any axis across it, the force adds a couple.
  Vec3 span;
  // The part of the force that comes before any other, such as what holds up the body's weight.
  Vec3 support;
};

// How far one can go from `start` along the unit vector `way`, and stay within `radius` of zero.
double RoomWithin(double radius, const Vec3& start, const Vec3& way);

class DriveConstraint {
 public:
  // `holder` is the body that takes the reaction. `load` is the force and torque of the last step.
  DriveConstraint(std::span<const SolverBody> bodies, int body, int holder,
                  const DriveSettings& settings, const Motion& load);

  // The solver's passes, as for a contact.
  void Prepare(const Substep& step);
  void WarmStart(std::span<SolverBody> bodies) { Apply(bodies, impulse_); }
  void Solve(std::span<SolverBody> bodies);

  Motion Load() const { return {impulse_.linear / h_, impulse_.angular / h_}; }

  int first() const { return body_; }
  int second() const { return holder_; }
  double max_force() const { return settings_.max_force; }

 private:
  void Apply(std::span<SolverBody> bodies, const Motion& impulse) const;
  Vec3 WithinForce(const Vec3& impulse) const;
  Vec3 WithinTorque(const Vec3& moment, const Mat3& inertia) const;

  int body_;
  int holder_;
  DriveSettings settings_;
  Vec3 arm_;
  Vec3 holder_velocity_;  // When the step began. The target moves with any change of it.
  double mass_;
  Mat3 inertia_;
  Mat3 point_mass_;  // The impulse at the point that changes its velocity by a given amount.
  Motion impulse_;   // In this substep: at the point, and the moment that is added to it.
  double h_ = 0;
};

}  // namespace playspace
