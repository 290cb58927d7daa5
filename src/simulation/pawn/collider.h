#pragma once

#include "simulation/collision/nearby.h"
#include "simulation/pawn/settings.h"
#include "simulation/pawn/state.h"

namespace playspace {

inline Capsule BodyCapsule(const Tuning& tuning, const Body& body, const Vec3& up) {
  return {body.feet + up * tuning.radius, body.feet + up * (body.height - tuning.radius),
          tuning.radius};
}

// What is needed to test a body against the scenery without changing a pawn. All in world space.
struct Collider {
  const Tuning& tuning;
  Nearby& nearby;
  const Vec3& up;

  Capsule CapsuleOf(const Body& body) const { return BodyCapsule(tuning, body, up); }
  // The spheres at the two ends of the body's capsule.
  Capsule BottomOf(const Body& body) const {
    return Capsule::Sphere(body.feet + up * tuning.radius, tuning.radius);
  }
  Capsule TopOf(const Body& body) const {
    return Capsule::Sphere(body.feet + up * (body.height - tuning.radius), tuning.radius);
  }
  // Whether a surface with this unit normal is no steeper than pawn.max_slope.
  bool Walkable(const Vec3& normal) const { return Dot(normal, up) >= tuning.slope_cos; }
  // The horizontal part of `v`: the part at right angles to the pawn's up.
  Vec3 Horizontal(const Vec3& v) const { return Flatten(v, up); }
};

}  // namespace playspace
