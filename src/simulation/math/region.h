// A box or a sphere of space.
#pragma once

#include "math/pose.h"

namespace playspace {

struct Region {
  Pose pose;
  Vec3 half_size;  // A box, unless it has a radius.
  double radius = 0;

  bool Contains(const Vec3& point) const {
    const Vec3 local = pose.ToLocal(point);
    return radius > 0 ? local.norm() <= radius : (local.cwiseAbs() - half_size).maxCoeff() <= 0;
  }
  // Whether any of the line between two points is in it.
  bool Meets(const Vec3& from, const Vec3& to) const;
};

}  // namespace playspace
