// The little vector arithmetic that the examples need. A game has its own.
#pragma once

#include <playspace/transform.h>

#include <cmath>

namespace example {

using playspace::Vector3;

inline Vector3 operator+(const Vector3& a, const Vector3& b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}
inline Vector3 operator*(const Vector3& v, double by) { return {v.x * by, v.y * by, v.z * by}; }
inline Vector3 operator-(const Vector3& a, const Vector3& b) { return a + b * -1; }
inline double Dot(const Vector3& a, const Vector3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline double Length(const Vector3& v) { return std::sqrt(Dot(v, v)); }
inline Vector3 Unit(const Vector3& v) { return Length(v) > 1e-9 ? v * (1 / Length(v)) : Vector3{}; }

// The way that a head looks, or a hand points: its -Z.
inline Vector3 Forward(const playspace::Transform& pose) {
  const auto [x, y, z, w] = pose.rotation;
  return {-2 * (x * z + w * y), 2 * (w * x - y * z), 2 * (x * x + y * y) - 1};
}

}  // namespace example
