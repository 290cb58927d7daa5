#include "simulation/math/pose.h"

namespace playspace {

Pose ToPose(const Transform& transform) {
  const Quaternion& q = transform.rotation;
  return {ToVec3(transform.position), Quat(q.w, q.x, q.y, q.z).normalized()};
}

Transform ToPublic(const Pose& pose) {
  const Quat& q = pose.rotation;
  return {ToPublic(pose.position), {q.x(), q.y(), q.z(), q.w()}};
}

Quat RotationAbout(const Vec3& unit_axis, double radians) {
  const Vec3 part = unit_axis * Sin(radians / 2);
  return {Cos(radians / 2), part.x(), part.y(), part.z()};
}

Quat FromEulerDegrees(const Vec3& degrees) {
  return Yaw(Radians(degrees.y())) * RotationAbout(Vec3::UnitX(), Radians(degrees.x())) *
         RotationAbout(Vec3::UnitZ(), Radians(degrees.z()));
}

Pose PoseFrom(const Vector3& position, const Vector3& degrees) {
  return {ToVec3(position), FromEulerDegrees(ToVec3(degrees))};
}

Quat RotationOf(const Vec3& rotation_vector) {
  const double angle = rotation_vector.norm();
  return angle > 0 ? RotationAbout(rotation_vector / angle, angle) : Quat::Identity();
}

Quat RotationBetween(const Vec3& from, const Vec3& to) {
  const double one_plus_cosine = 1 + Dot(from, to);
  if (one_plus_cosine < 1e-12) {
    // For opposite vectors any perpendicular axis works. Prefer a roll, which keeps the facing.
    const Vec3 axis = Flatten(std::fabs(from.z()) < 0.9 ? Vec3::UnitZ() : Vec3::UnitX(), from);
    return RotationAbout(axis.normalized(), kPi);
  }
  const Vec3 axis = from.cross(to);
  return Quat(one_plus_cosine, axis.x(), axis.y(), axis.z()).normalized();
}

Vec3 RotationVector(const Quat& rotation) {
  const double sine = rotation.vec().norm();
  if (sine == 0) return Vec3::Zero();
  const double angle = 2 * Atan2(sine, std::fabs(rotation.w()));
  return rotation.vec() * (std::copysign(angle, rotation.w()) / sine);
}

double TwistAbout(const Quat& rotation, const Vec3& unit_axis) {
  return WrapAngle(2 * Atan2(Dot(rotation.vec(), unit_axis), rotation.w()));
}

Vec3 LevelForward(const Quat& rotation) {
  const Vec3 forward = rotation * Vec3(0, 0, -1);
  // Near straight down, blend toward where the top of the head points; near straight up, the chin.
  const double steepness = std::max(0.0, std::fabs(forward.y()) - 0.9) * 10;
  const Vec3 way = forward - rotation * Vec3::UnitY() * std::copysign(steepness, forward.y());
  return UnitOr({way.x(), 0, way.z()}, {0, 0, -1});
}

double Heading(const Vec3& direction) {
  if (direction.x() == 0 && direction.z() == 0) return 0;
  return Atan2(-direction.x(), -direction.z());
}

double WrapAngle(double radians) {
  if (radians > -kPi && radians <= kPi) return radians;
  return radians - 2 * kPi * std::ceil((radians - kPi) / (2 * kPi));
}

Pose Blend(const Pose& from, const Pose& to, double fraction) {
  if (from == to) return from;
  const double alignment = from.rotation.coeffs().cwiseProduct(to.rotation.coeffs()).sum();
  const double to_weight = std::copysign(fraction, alignment);
  const Quat rotation(from.rotation.coeffs() * (1 - fraction) + to.rotation.coeffs() * to_weight);
  return {from.position + (to.position - from.position) * fraction, rotation.normalized()};
}

Bounds Transformed(const Pose& pose, const Bounds& bounds) {
  const Vec3 centre = pose * ((bounds.min + bounds.max) / 2);
  const Vec3 half = (bounds.max - bounds.min) / 2;
  const Vec3 reach = pose.Right().cwiseAbs() * half.x() + pose.Up().cwiseAbs() * half.y() +
                     pose.Forward().cwiseAbs() * half.z();
  return {centre - reach, centre + reach};
}

}  // namespace playspace
