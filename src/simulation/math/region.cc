#include "simulation/math/region.h"

namespace playspace {

bool Region::IntersectsSegment(const Vec3& from, const Vec3& to) const {
  const Vec3 start = pose.ToLocal(from);
  const Vec3 way = pose.ToLocal(to) - start;
  if (radius > 0) {
    const double fraction =
        IsZero(way) ? 0 : std::clamp(-Dot(start, way) / way.squaredNorm(), 0.0, 1.0);
    return (start + way * fraction).norm() <= radius;
  }
  double enters = 0;
  double leaves = 1;
  for (int axis = 0; axis < 3; ++axis) {
    if (way[axis] == 0) {
      if (std::fabs(start[axis]) > half_size[axis]) return false;
      continue;
    }
    const double side = std::copysign(half_size[axis], way[axis]);
    enters = std::max(enters, (-side - start[axis]) / way[axis]);
    leaves = std::min(leaves, (side - start[axis]) / way[axis]);
  }
  return enters <= leaves;
}

}  // namespace playspace
