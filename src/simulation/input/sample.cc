#include "simulation/input/sample.h"

#include "simulation/base/limits.h"

namespace playspace {

std::optional<Pose> UsablePose(const std::array<float, 3>& position,
                               const std::array<float, 4>& orientation) {
  const Vec3 point(position[0], position[1], position[2]);
  const Quat rotation(orientation[3], orientation[0], orientation[1], orientation[2]);
  const double length = rotation.norm();
  // Written so that NaN fails.
  const bool usable =
      point.squaredNorm() <= kMaxDeviceDistance * kMaxDeviceDistance && length > 0.1 && length < 10;
  if (!usable) return std::nullopt;
  return Pose{point, Quat(rotation.coeffs() / length)};
}

std::optional<Pose> UsablePose(const DevicePose& device) {
  if (device.tracking != Tracking::kTracked && device.tracking != Tracking::kInferred) {
    return std::nullopt;
  }
  return UsablePose(device.position, device.orientation);
}

DevicePose ToDevicePose(const Pose& pose) {
  DevicePose device{.tracking = Tracking::kTracked};
  for (int i = 0; i < 3; ++i) device.position[i] = static_cast<float>(pose.position[i]);
  for (int i = 0; i < 4; ++i) device.orientation[i] = static_cast<float>(pose.rotation.coeffs()[i]);
  return device;
}

}  // namespace playspace
