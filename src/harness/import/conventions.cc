#include "harness/import/conventions.h"

#include "simulation/input/sample.h"

namespace playspace {
namespace {

using Triple = std::array<float, 3>;

Triple Direction(Axes axes, const Triple& v) {
  if (axes == Axes::kUnity) return {v[0], v[1], -v[2]};
  if (axes == Axes::kUnreal) return {v[1], v[2], -v[0]};
  if (axes == Axes::kBlender) return {v[0], v[2], -v[1]};
  if (axes == Axes::kRos) return {-v[1], v[2], -v[0]};
  return v;
}

// Unity and Unreal are mirror images of OpenXR, and a mirror reverses the sense of a rotation.
Triple Axis(Axes axes, const Triple& v) {
  const Triple direction = Direction(axes, v);
  const bool mirrored = axes == Axes::kUnity || axes == Axes::kUnreal;
  return mirrored ? Triple{-direction[0], -direction[1], -direction[2]} : direction;
}

Triple Length(const Conventions& conventions, const Triple& v) {
  Triple length = Direction(conventions.axes, v);
  for (float& part : length) part = static_cast<float>(part * conventions.metres_per_unit);
  return length;
}

std::array<float, 4> Rotation(Axes axes, const std::array<float, 4>& q) {
  const Triple axis = Axis(axes, {q[0], q[1], q[2]});
  return {axis[0], axis[1], axis[2], q[3]};
}

}  // namespace

std::array<float, 4> Conventions::FromEuler(const std::array<double, 3>& angles) const {
  const bool unreal = axes == Axes::kUnreal;
  const std::string_view own_order = axes == Axes::kOpenXr || axes == Axes::kUnity ? "YXZ" : "ZYX";
  Quat rotation = Quat::Identity();
  for (const char letter : euler_order.empty() ? own_order : std::string_view(euler_order)) {
    const int axis = letter - 'X';
    // Unreal counts roll and pitch the other way round from yaw.
    const double sense = unreal && letter != 'Z' ? -1 : 1;
    rotation *= RotationAbout(Vec3::Unit(axis), sense * angles.at(axis) * radians_per_unit);
  }
  return ToDevicePose({.rotation = rotation}).orientation;
}

void Conventions::Convert(DevicePose& device) const {
  if (device.tracking != Tracking::kLost) {
    device.position = Length(*this, device.position);
    device.orientation = Rotation(axes, device.orientation);
  }
  if (device.has_linear_velocity) device.linear_velocity = Length(*this, device.linear_velocity);
  if (device.has_angular_velocity) device.angular_velocity = Axis(axes, device.angular_velocity);
}

void Conventions::Convert(HandJoint& joint) const {
  joint.position = Length(*this, joint.position);
  joint.orientation = Rotation(axes, joint.orientation);
  joint.radius = static_cast<float>(joint.radius * metres_per_unit);
}

void Conventions::Convert(SpaceChange& change) const {
  if (!change.has_pose) return;
  change.position = Length(*this, change.position);
  change.orientation = Rotation(axes, change.orientation);
}

}  // namespace playspace
