// Vectors, rotations and poses, in OpenXR's conventions: metres, right-handed, +Y up, -Z forward.
//
// These types have no arithmetic, because inline code would be compiled with the host's flags,
// which could change its results.
#pragma once

namespace playspace {

// A position, direction or velocity. Each use says which space it is in.
struct Vector3 {
  double x = 0;  // Right.
  double y = 0;  // Up.
  double z = 0;  // Backward.
};

// A rotation, as a unit quaternion whose scalar part is `w`. The default is no rotation.
struct Quaternion {
  double x = 0;
  double y = 0;
  double z = 0;
  double w = 1;
};

// A rigid pose, with no scale. It takes a local point to the parent space by rotating it, and then
// adding `position`.
struct Transform {
  Vector3 position{};  // In metres.
  Quaternion rotation{};
};

}  // namespace playspace
