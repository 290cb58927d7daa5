// The joints of a hand of average size, in any shape.
#pragma once

#include <vector>

#include "playspace/script.h"
#include "simulation/math/pose.h"

namespace playspace::test {

struct HandShape {
  // How far each finger is bent over its three knuckles together, in degrees, from the index on.
  std::array<double, 4> bends{};
  double pinch = 0;  // From the thumb's tip to the index finger's, in metres. 0 holds it out.
};

inline constexpr HandShape kOpenHand{};
inline constexpr HandShape kFist{{220, 220, 220, 220}};
inline constexpr HandShape kPointing{{0, 220, 220, 220}};
inline constexpr HandShape kPinching{{100}, 0.01};

// A straight index finger ends here, in the right palm's frame.
inline constexpr Vector3 kIndexTip{-0.02, 0, -0.12};

// With no rotation, the palm is down and the fingers point along -Z.
std::vector<HandJoint> JointsOf(const HandShape& shape, const Pose& palm, Side side = kRight);

// From now on the right hand is bare and level, with the middle of its fist where it now is.
Script& Bare(Script& script, const HandShape& shape);
// From now on the right hand is lost.
Script& LoseHand(Script& script);

}  // namespace playspace::test
