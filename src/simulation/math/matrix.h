// A 3 by 3 matrix. Eigen's own adds up its products in an order that depends on its version.
#pragma once

#include <array>

#include "simulation/math/pose.h"

namespace playspace {

struct Mat3 {
  static Mat3 Diagonal(const Vec3& d) {
    return {{Vec3(d.x(), 0, 0), Vec3(0, d.y(), 0), Vec3(0, 0, d.z())}};
  }
  // The rows are the frame's axes, so it takes a vector from the world into that frame.
  static Mat3 AxesOf(const Quat& rotation) {
    const double x = rotation.x();
    const double y = rotation.y();
    const double z = rotation.z();
    const double w = rotation.w();
    return {{Vec3(1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)),
             Vec3(2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)),
             Vec3(2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y))}};
  }
  // The inertia tensor of one kilogram at `arm`.
  static Mat3 PointInertia(const Vec3& arm) {
    Mat3 tensor = Diagonal(Vec3::Constant(Dot(arm, arm)));
    for (int i = 0; i < 3; ++i) tensor.rows[i] -= arm * arm[i];
    return tensor;
  }

  Vec3 operator*(const Vec3& v) const {
    return {Dot(rows[0], v), Dot(rows[1], v), Dot(rows[2], v)};
  }
  Mat3 operator*(double scale) const {
    return {{rows[0] * scale, rows[1] * scale, rows[2] * scale}};
  }
  Mat3 operator+(const Mat3& other) const {
    return {{rows[0] + other.rows[0], rows[1] + other.rows[1], rows[2] + other.rows[2]}};
  }
  // The transpose times `v`.
  Vec3 Combine(const Vec3& v) const { return rows[0] * v.x() + rows[1] * v.y() + rows[2] * v.z(); }

  // These two are for a symmetric matrix, such as an inertia tensor.
  Mat3 Inverse() const {
    const Mat3 cofactors{{rows[1].cross(rows[2]), rows[2].cross(rows[0]), rows[0].cross(rows[1])}};
    return cofactors * (1 / Dot(rows[0], cofactors.rows[0]));
  }
  Mat3 Rotated(const Quat& rotation) const {
    const Mat3 axes = AxesOf(rotation);
    Mat3 rotated;
    for (int i = 0; i < 3; ++i) {
      const Vec3 local(axes.rows[0][i], axes.rows[1][i], axes.rows[2][i]);
      rotated.rows[i] = axes.Combine(*this * local);
    }
    return rotated;
  }

  std::array<Vec3, 3> rows;
};

// A unit vector at right angles to a unit vector.
inline Vec3 Perpendicular(const Vec3& unit) {
  const Vec3 across =
      std::fabs(unit.x()) > 0.6 ? Vec3(unit.y(), -unit.x(), 0) : Vec3(0, unit.z(), -unit.y());
  return across * (1 / across.norm());
}

}  // namespace playspace
