// Rotations and rigid transforms. Use these in place of Eigen's AngleAxis, slerp and
// FromTwoVectors, which call the C maths library and so differ between platforms.
#pragma once

#include "simulation/math/elementary.h"
#include "simulation/math/vector.h"

namespace playspace {

using Quat = Eigen::Quaterniond;

struct Pose {
  Vec3 position;
  Quat rotation = Quat::Identity();

  Vec3 operator*(const Vec3& point) const { return position + rotation * point; }
  Pose operator*(const Pose& child) const {
    return {*this * child.position, rotation * child.rotation};
  }
  bool operator==(const Pose& other) const {
    return position == other.position && rotation.coeffs() == other.rotation.coeffs();
  }
  Pose Inverse() const {
    const Quat back = rotation.conjugate();
    return {-(back * position), back};
  }
  Vec3 ToLocal(const Vec3& point) const { return rotation.conjugate() * (point - position); }

  Vec3 Right() const { return rotation * Vec3::UnitX(); }
  Vec3 Up() const { return rotation * Vec3::UnitY(); }
  Vec3 Forward() const { return rotation * Vec3(0, 0, -1); }
};

// Normalises the rotation.
Pose ToPose(const Transform& transform);
Transform ToPublic(const Pose& pose);

Quat RotationAbout(const Vec3& unit_axis, double radians);
inline Quat Yaw(double radians) { return RotationAbout(Vec3::UnitY(), radians); }
// Yaw about Y, then pitch about the new X, then roll about the new Z.
Quat FromEulerDegrees(const Vec3& degrees);
Pose PoseFrom(const Vector3& position, const Vector3& degrees);
// The shortest rotation from one unit vector to another.
Quat RotationBetween(const Vec3& from, const Vec3& to);
// Converts to and from a rotation vector: the axis times the angle in radians, the short way round.
Vec3 RotationVector(const Quat& rotation);
Quat RotationOf(const Vec3& rotation_vector);
// How far a rotation turns about one axis, in radians in (-pi, pi].
double TwistAbout(const Quat& rotation, const Vec3& unit_axis);
// The unit direction that a head or hand faces, at right angles to +Y. Defined even when it points
// straight up or down.
Vec3 LevelForward(const Quat& rotation);
// The angle about +Y, in radians: 0 at -Z, positive to the left.
double Heading(const Vec3& direction);
inline double Heading(const Quat& rotation) { return Heading(LevelForward(rotation)); }
// The same angle in (-pi, pi].
double WrapAngle(double radians);

// Interpolates the position linearly, and the rotation by normalised linear interpolation, which is
// accurate enough between two frames.
Pose Blend(const Pose& from, const Pose& to, double fraction);
// The axis-aligned box round `bounds` after it is moved by `pose`.
Bounds Transformed(const Pose& pose, const Bounds& bounds);

}  // namespace playspace
