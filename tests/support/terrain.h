// Seeded ground that is hard to walk on, as scene text. Each is in a closed room.
#pragma once

#include <string>

#include "simulation/math/random.h"

namespace playspace::test {

// Flights with open sides, solid or of thin treads, which lead to a landing. One is along a wall.
std::string StraightStairs(Random& random);
// Thin or thick treads round a pole or a well, with no railing.
std::string SpiralStairs(Random& random);
// A heap of tilted blocks, slabs and balls that intersect each other.
std::string Rubble(Random& random);

}  // namespace playspace::test
