#pragma once

#include "pawn/settings.h"
#include "pawn/state.h"
#include "physics/nearby.h"

namespace playspace {

// What it takes to try a body against the scenery, without changing any pawn.
struct Collider {
  const Tuning& tuning;
  Nearby& nearby;
  const Vec3& up;

  Capsule CapsuleOf(const Body& body) const {
    return {body.feet + up * tuning.radius, body.feet + up * (body.height - tuning.radius),
            tuning.radius};
  }
  Capsule BottomOf(const Body& body) const {
    return Capsule::Sphere(body.feet + up * tuning.radius, tuning.radius);
  }
  Capsule TopOf(const Body& body) const {
    return Capsule::Sphere(body.feet + up * (body.height - tuning.radius), tuning.radius);
  }
  bool Walkable(const Vec3& normal) const { return normal.dot(up) >= tuning.slope_cos; }
  Vec3 Level(const Vec3& v) const { return Flatten(v, up); }
};

}  // namespace playspace
