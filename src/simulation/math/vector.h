// Eigen's vectors, and the few things that movement code asks of them all the time.
#pragma once

#include <Eigen/Core>
#include <Eigen/Geometry>
#include <algorithm>
#include <cmath>

#include "playspace/transform.h"

namespace playspace {

// Both start as zero (EIGEN_INITIALIZE_MATRICES_BY_ZERO).
using Vec2 = Eigen::Vector2d;
using Vec3 = Eigen::Vector3d;

inline Vec3 ToVec3(const Vector3& v) { return {v.x, v.y, v.z}; }
inline Vector3 ToPublic(const Vec3& v) { return {v.x(), v.y(), v.z()}; }

// Eigen's own adds the products in one order in version 3 and in another in version 5.
inline double Dot(const Vec3& a, const Vec3& b) {
  return a.x() * b.x() + (a.y() * b.y() + a.z() * b.z());
}

// The part of `v` at right angles to the unit vector `up`.
inline Vec3 Flatten(const Vec3& v, const Vec3& up) { return v - up * Dot(v, up); }

// `v` normalised, or `fallback` if `v` is nearly zero.
inline Vec3 UnitOr(const Vec3& v, const Vec3& fallback) {
  const double length = v.norm();
  return length > 1e-12 ? Vec3(v / length) : fallback;
}

inline Vec3 ClampLength(const Vec3& v, double most) {
  const double length = v.norm();
  return length > most ? Vec3(v * (most / length)) : v;
}

inline bool IsZero(const Vec3& v) { return v.x() == 0 && v.y() == 0 && v.z() == 0; }

inline double MoveToward(double from, double to, double step) {
  return std::fabs(to - from) <= step ? to : from + std::copysign(step, to - from);
}

// An axis-aligned box. It starts empty.
struct Bounds {
  Vec3 min = Vec3::Constant(1e300);
  Vec3 max = Vec3::Constant(-1e300);

  bool Empty() const { return min.x() > max.x(); }
  void Add(const Vec3& point) {
    min = min.cwiseMin(point);
    max = max.cwiseMax(point);
  }
  void Add(const Bounds& other) {
    min = min.cwiseMin(other.min);
    max = max.cwiseMax(other.max);
  }
  Bounds Grown(double margin) const {
    return {min - Vec3::Constant(margin), max + Vec3::Constant(margin)};
  }
  // All that the box covers as it moves.
  Bounds Swept(const Vec3& move) const { return {min + move.cwiseMin(0), max + move.cwiseMax(0)}; }
  Vec3 Nearest(const Vec3& point) const { return point.cwiseMax(min).cwiseMin(max); }
  bool Overlaps(const Bounds& other) const {
    return min.x() <= other.max.x() && max.x() >= other.min.x() && min.z() <= other.max.z() &&
           max.z() >= other.min.z() && min.y() <= other.max.y() && max.y() >= other.min.y();
  }
  bool Contains(const Bounds& other) const {
    return min.x() <= other.min.x() && max.x() >= other.max.x() && min.z() <= other.min.z() &&
           max.z() >= other.max.z() && min.y() <= other.min.y() && max.y() >= other.max.y();
  }
};

}  // namespace playspace
