#include "simulation/dynamics/body_set.h"

namespace playspace {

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
