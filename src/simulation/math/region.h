// A box or a sphere of space.
#pragma once

#include "simulation/math/pose.h"

namespace playspace {

struct Region {
  Pose pose;
  Vec3 half_size;  // Of the box. Ignored if `radius` is above 0, which makes a sphere.
  double radius = 0;

  bool Contains(const Vec3& point) const {
    const Vec3 local = pose.ToLocal(point);
    return radius > 0 ? local.norm() <= radius : (local.cwiseAbs() - half_size).maxCoeff() <= 0;
  }
  // A box round it, however it is turned.
  Bounds bounds() const {
    return Bounds{pose.position, pose.position}.Grown(radius + half_size.norm());
  }
  // Whether the segment between two world points intersects the region.
  bool IntersectsSegment(const Vec3& from, const Vec3& to) const;
};

}  // namespace playspace
