// Field lists for the types of math/.
#pragma once

#include "core/fields.h"
#include "math/pose.h"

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

void Fields(Is<Pose> auto& s, auto& field) {
  field("position", s.position);
  field("rotation", s.rotation);
}

}  // namespace playspace
