// One joint in the solver. Its rows are made independent of each other, so one pass solves them all
// exactly, even for a small weight on a long arm.
#pragma once

#include <span>

#include "simulation/dynamics/joint.h"
#include "simulation/dynamics/solver_body.h"

namespace playspace {

// Where the first frame is from the second: a hinge's angle, a slider's distance, or the angle by
// which a ball's axis has swung.
double JointPosition(JointType type, const Pose& first, const Pose& second);

class JointConstraint {
 public:
  // The frames are in the world. `offset` is added to the position that they give.
  JointConstraint(std::array<int, 2> bodies, const std::array<Pose, 2>& frames, double offset,
                  const JointSettings& settings, const JointForces& forces);

  // The solver's passes, as for a contact.
  void Prepare(std::span<const SolverBody> bodies, const Substep& step);
  void WarmStart(std::span<SolverBody> bodies);
  void Solve(std::span<SolverBody> bodies, const Substep& step);
  void Relax(std::span<SolverBody> bodies, const Substep& step);

  JointForces Forces() const;
  // The mean force and torque with which it held the first body, over a step of `dt`.
  Motion MeanLoad(double dt) const { return {total_.linear / dt, total_.angular / dt}; }
  // Of a hinge or a slider, at the end of the step.
  double position() const { return limit_.error; }
  double Speed(std::span<const SolverBody> bodies) const;

  int first() const { return bodies_[0]; }
  int second() const { return bodies_[1]; }

 private:
  // One degree of freedom. An impulse along it is `linear` on the first body and the opposite on
  // the second, with a moment on each.
  struct Row {
    Vec3 linear;
    std::array<Vec3, 2> moments;
    double error = 0;  // Metres or radians. For a free row, its position.
    double mass = 0;
  };

  void BuildRows(std::span<const SolverBody> bodies);
  // Takes out of the row all that the first `count` rows do, and finds its mass.
  void Orthogonalise(std::span<const SolverBody> bodies, Row& row, std::size_t count) const;
  double SpeedOf(std::span<const SolverBody> bodies, const Row& row) const;
  void Apply(std::span<SolverBody> bodies, const Row& row, double impulse);
  void SolveRows(std::span<SolverBody> bodies, const Substep& step, bool soft);
  void SolveLimit(std::span<SolverBody> bodies, const Substep& step, bool soft);

  std::array<int, 2> bodies_;
  std::array<Pose, 2> frames_;  // When the step began.
  double offset_;
  JointSettings settings_;
  std::size_t locked_;  // The rows before this one are locked, and the rest are free.
  std::array<Row, 6> rows_;
  Row limit_;
  Vec3 arm_;  // From the first body's centre of mass to the joint.
  JointForces impulses_;
  Motion total_;  // The impulse on the first body so far, and its moment about the joint.
  double h_ = 0;
};

}  // namespace playspace
