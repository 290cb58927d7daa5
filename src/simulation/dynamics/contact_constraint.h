// One manifold in the solver. Each point keeps the bodies from closing its gap, and friction acts
// once, at the centre.
#pragma once

#include <span>

#include "simulation/collision/manifold.h"
#include "simulation/dynamics/cached_contact.h"
#include "simulation/dynamics/joint.h"
#include "simulation/dynamics/solver_body.h"

namespace playspace {

// Shapes this near count as touching, for waking, sleeping and bearing a load.
inline constexpr double kTouchingGap = 0.002;

struct Surface {
  double friction = 0;
  double restitution = 0;
  double fastest_parting = 1;  // How fast an overlap is undone, in m/s.
  double max_force = kUnlimited;
  // When a limited contact is new, it may also give the momentum of this mass, as a fist does.
  double striking_mass = 0;
  bool only_stops = false;  // It keeps an overlap from growing, and never undoes one.
};

// How hard two things met in a step.
struct Blow {
  Vec3 point;
  double speed = 0;    // At which they closed, in m/s.
  double impulse = 0;  // N s
};

class ContactConstraint {
 public:
  // `carry` is how the second shape's surface moves, beyond what its body does: the velocity at the
  // first body's centre of mass, and the spin.
  ContactConstraint(std::span<const SolverBody> bodies, int first, int second,
                    const Manifold& manifold, const Surface& surface, const Motion& carry = {});

  // Spreads a cached contact's forces over the points that touch.
  void StartFrom(const CachedContact& cached);
  void ShareMaxForce(int ways) { max_force_ /= ways; }

  // The solver's passes, in order. WarmStart, Solve and Relax run in every substep, and the bodies
  // move between the last two. `elapsed` is the time since the step began.
  void Prepare(const Substep& step);
  void WarmStart(std::span<SolverBody> bodies);
  void Solve(std::span<SolverBody> bodies, const Substep& step);
  void Relax(std::span<SolverBody> bodies, const Substep& step, double elapsed);
  void Bounce(std::span<SolverBody> bodies);

  // Fills in the forces. Returns false if there are none.
  bool Save(CachedContact& cached) const;
  // Empty unless a point that was clear has been struck.
  std::optional<Blow> FindBlow() const;

  int first() const { return first_; }
  int second() const { return second_; }
  const Vec3& normal() const { return normal_; }
  bool touches() const { return touches_; }
  double max_force() const { return max_force_; }

 private:
  // Along the normal, a manifold has three degrees of freedom: parting at the centre, and tipping
  // about each tangent. The points are solved there, and the bodies get only their sum.
  struct Point {
    Vec3 row;       // How each of the three moves it: 1, and its two lever arms.
    Vec3 response;  // The three speeds that a unit impulse here gives.
    double mass = 0;
    double inverse_mass = 0;
    double gap = 0;
    double impulse = 0;  // In this substep. Before Prepare, a force.
    double start_gap = 0;
    double radius = 0;   // From the centre.
    double closing = 0;  // The speed at which it would strike, or 0 if it is at rest there.
    double total_impulse = 0;
  };

  std::span<Point> points() { return std::span(points_).first(count_); }
  std::span<const Point> points() const { return std::span(points_).first(count_); }
  Vec3 PositionOf(const Point& point) const;
  void PrepareMasses(const SolverBody& a, const SolverBody& b);
  void MeasureClosing(const SolverBody& a, const SolverBody& b);
  // The three degrees of freedom, from a velocity and a spin or from a shift and a turn.
  Vec3 AlongNormal(const Vec3& linear, const Vec3& first_turn, const Vec3& second_turn) const;
  Vec3 NormalSpeeds(const SolverBody& a, const SolverBody& b) const;
  // `change_of` gives the change of a point's impulse, from the point and its speed.
  void SolvePoints(SolverBody& a, SolverBody& b, const auto& change_of);
  void SolveFriction(SolverBody& a, SolverBody& b);
  void Apply(SolverBody& a, SolverBody& b, const Vec3& impulse, const Vec3& moment) const;

  int first_;
  int second_;
  std::size_t count_;
  bool touches_ = false;
  bool loaded_ = false;  // Some impulse is not zero.
  Vec3 normal_;
  std::array<Vec3, 2> tangents_;
  Vec3 centre_;
  std::array<Vec3, 2> arms_;         // From each body's centre of mass to the centre.
  std::array<Vec3, 2> normal_arms_;  // Each arm, crossed with the normal.
  Motion carry_;                     // At the centre.
  Vec3 normal_carry_;
  std::array<Point, 4> points_;

  std::array<double, 3> friction_mass_{};  // A symmetric 2 by 2 matrix.
  double twist_mass_ = 0;
  std::array<double, 2> friction_impulse_{};
  double twist_impulse_ = 0;

  double friction_;
  double restitution_;
  double fastest_parting_;
  double max_force_;
  double strike_;  // The impulse that it may still give beyond max_force_.
  double h_ = 0;
};

}  // namespace playspace
