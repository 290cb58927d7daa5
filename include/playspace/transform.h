// OpenXR's conventions: metres, right-handed, +Y up, -Z forward.
//
// These types have no arithmetic, because a host's compiler flags would change its results.
#pragma once

namespace playspace {

struct Vector3 {
  double x = 0;
  double y = 0;
  double z = 0;
};

struct Quaternion {
  double x = 0;
  double y = 0;
  double z = 0;
  double w = 1;
};

struct Transform {
  Vector3 position{};
  Quaternion rotation{};
};

}  // namespace playspace
