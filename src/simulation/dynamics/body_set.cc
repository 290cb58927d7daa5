#include "simulation/dynamics/body_set.h"

namespace playspace {
namespace {

constexpr double kMaxLinearSpeed = 100;
// A body may spin at the first, in rad/s, and a small one until its rim has the second, in m/s.
constexpr double kMaxAngularSpeed = 60;
constexpr double kMaxRimSpeed = 10;

}  // namespace

Motion Limited(const Motion& motion, const MassProperties& mass) {
  return {ClampLength(motion.linear, kMaxLinearSpeed),
          ClampLength(motion.angular, std::max(kMaxAngularSpeed, kMaxRimSpeed / mass.extent))};
}

void MassProperties::Add(const MassProperties& other) {
  if (other.mass == 0) return;
  if (mass == 0) {
    *this = other;
    return;
  }
  const Vec3 common = centre + (other.centre - centre) * (other.mass / (mass + other.mass));
  inertia = inertia + Mat3::PointInertia(centre - common) * mass + other.inertia +
            Mat3::PointInertia(other.centre - common) * other.mass;
  extent =
      std::max(extent + (centre - common).norm(), other.extent + (other.centre - common).norm());
  mass += other.mass;
  centre = common;
}

}  // namespace playspace
