// The separating axis test (SAT) for two boxes, which is many times faster than the general search.
#pragma once

#include "simulation/collision/convex.h"

namespace playspace {

// The axis along which the boxes are farthest apart, from the second to the first. The gap may be
// less than their true distance. `on_face` says that it is a face's normal; otherwise two edges
// cross, and `point` is on the second box's.
Contact BoxSeparation(const PosedShape& first, const PosedShape& second);

}  // namespace playspace
