// Field lists for the types of math/.
#pragma once

#include "simulation/math/pose.h"
#include "simulation/reflect/fields.h"

namespace playspace {

void Fields(Is<Vec2> auto& s, auto& field) {
  field("x", s.x());
  field("y", s.y());
}

void Fields(Is<Vec3> auto& s, auto& field) {
  field("x", s.x());
  field("y", s.y());
  field("z", s.z());
}

void Fields(Is<Quat> auto& s, auto& field) {
  field("x", s.coeffs().x());
  field("y", s.coeffs().y());
  field("z", s.coeffs().z());
  field("w", s.coeffs().w());
}

PS_FIELDS(Pose, position, rotation);

}  // namespace playspace
