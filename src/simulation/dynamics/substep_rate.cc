// How finely an island is stepped. A constraint's stiffness is its lighter body's mass times the
// square of the substep rate, so a body that bears many times its own weight needs a higher rate.
// The rate follows from masses and not from the last step's forces, so it is right at once and
// does not flicker.
#include "simulation/dynamics/solver.h"

namespace playspace {
namespace {

// All in substeps per second.
constexpr double kLeastRate = 360;
constexpr double kJointRate = 720;
constexpr double kHighestRate = 2880;
// For each of its own weights that a body bears. With half of this a tower of 20 buckles.
constexpr double kRatePerWeight = 63;
// Times the square root of the acceleration that a push could give. It then sinks in by about 1 mm.
constexpr double kRatePerPush = 20;
// A contact bears weight if its normal is at least this much upward.
constexpr double kLeastBearingUp = 0.3;

}  // namespace

// From the top down, each body shares its load evenly among what it rests on.
void Solver::FindLoads() {
  loads_.clear();
  for (const SolverBody& body : bodies)
    loads_.push_back(body.inverse_mass > 0 ? 1 / body.inverse_mass : 0);
  support_counts_.assign(bodies.size(), 0);
  bearings_.clear();
  for (const ContactConstraint& contact : contacts) {
    if (!contact.touches()) continue;
    for (const double side : {1.0, -1.0}) {
      const int upper = side > 0 ? contact.first() : contact.second();
      const int lower = side > 0 ? contact.second() : contact.first();
      const Vec3& down = bodies[upper].gravity;
      const double up = -side * Dot(contact.normal(), down);
      if (up <= 0 || up * up < kLeastBearingUp * kLeastBearingUp * down.squaredNorm()) continue;
      ++support_counts_[upper];
      if (lower != kWorld) bearings_.push_back({-Dot(bodies[upper].centre, down), upper, lower});
    }
  }
  std::sort(bearings_.begin(), bearings_.end(), std::greater());
  for (const auto& [height, upper, lower] : bearings_)
    loads_[lower] += loads_[upper] / support_counts_[upper];
}

double Solver::SubstepRate(int island) const {
  double weights = 0;
  double mass = 0;
  for (const int body : island_bodies_[island]) {
    weights = std::max(weights, loads_[body] * bodies[body].inverse_mass);
    if (bodies[body].inverse_mass > 0) mass += 1 / bodies[body].inverse_mass;
  }
  // Any joint might have to carry the whole island.
  for (const int i : island_joints_[island]) {
    for (const int body : {joints[i].first(), joints[i].second()})
      weights = std::max(weights, mass * bodies[body].inverse_mass);
  }
  double acceleration = 0;
  const auto add_push = [&](const auto& push) {
    if (push.max_force() != kUnlimited)
      acceleration = std::max(acceleration, push.max_force() * bodies[push.first()].inverse_mass);
  };
  for (const int i : island_contacts_[island]) add_push(contacts[i]);
  if (!island_contacts_[island].empty()) {
    for (const int i : island_drives_[island]) add_push(drives[i]);
  }
  const double rate = std::max(kRatePerWeight * weights, kRatePerPush * std::sqrt(acceleration));
  return std::clamp(rate, island_joints_[island].empty() ? kLeastRate : kJointRate, kHighestRate);
}

}  // namespace playspace
