// What the solver and its constraints share. Vectors are in the world's frame.
#pragma once

#include "simulation/dynamics/motion.h"
#include "simulation/math/matrix.h"

namespace playspace {

struct SolverBody {
  Vec3 VelocityAt(const Vec3& arm) const { return motion.linear + motion.angular.cross(arm); }
  // `moment` is about the centre of mass.
  void Apply(const Vec3& impulse, const Vec3& moment) {
    motion.linear += impulse * inverse_mass;
    motion.angular += inverse_inertia * moment;
  }

  Motion motion;
  double inverse_mass = 0;  // 0 for a body that nothing can move.
  Mat3 inverse_inertia;     // Zero for a body that nothing can turn.
  // How far it has come in this step: metres, and a rotation vector.
  Vec3 shift;
  Vec3 turn;
  Vec3 gravity;
  Vec3 centre;  // Its centre of mass when the step began.
};

// A constraint acts as a stiff, heavily damped spring. That keeps a warm start from feeding energy
// back, and lets redundant contacts share a load. The scheme is Erin Catto's "soft step".
struct Substep {
  explicit Substep(double seconds) : h(seconds), inverse_h(1 / seconds) {
    // A quarter of the substep rate, which is the stiffest spring that it can follow.
    constexpr double kRadiansPerSubstep = kPi / 2;
    constexpr double kDampingRatio = 10;
    constexpr double kDamping = 2 * kDampingRatio + kRadiansPerSubstep;
    bias_rate = kRadiansPerSubstep / kDamping * inverse_h;
    impulse_scale = 1 / (1 + kRadiansPerSubstep * kDamping);
    mass_scale = 1 - impulse_scale;
  }

  double h;
  double inverse_h;
  double bias_rate;  // The speed at which each metre of error is corrected.
  double mass_scale;
  double impulse_scale;
};

}  // namespace playspace
