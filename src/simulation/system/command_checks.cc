#include "simulation/system/command_checks.h"

#include "simulation/base/text.h"
#include "simulation/math/pose.h"

namespace playspace {

Status CheckRange(std::string_view what, double value, double min, double max) {
  if (value >= min && value <= max) return {};
  return Error{std::string(what) + " must be from " + ShortestText(min) + " to " +
               ShortestText(max) + ", not " + ShortestText(value)};
}

Status CheckVector(std::string_view what, const Vector3& vector, double most) {
  for (const double part : {vector.x, vector.y, vector.z})
    PS_TRY(CheckRange(what, part, -most, most));
  return {};
}

Status CheckPose(const Transform& pose) {
  PS_TRY(CheckVector("the position", pose.position, kMaxCoordinate));
  const Quaternion& q = pose.rotation;
  return CheckRange("the rotation's length", Quat(q.w, q.x, q.y, q.z).norm(), 0.5, 2);
}

Status CheckText(std::string_view what, const std::string& text, std::size_t shortest) {
  return CheckRange(std::string(what) + "'s length in bytes", static_cast<double>(text.size()),
                    static_cast<double>(shortest), kMaxNameBytes);
}

}  // namespace playspace
