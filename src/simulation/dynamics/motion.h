#pragma once

#include "simulation/reflect/pose_fields.h"

namespace playspace {

struct Motion {
  Vec3 linear;   // m/s
  Vec3 angular;  // Radians per second about each axis.
};
PS_FIELDS(Motion, linear, angular);

}  // namespace playspace
