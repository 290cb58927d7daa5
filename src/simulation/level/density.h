// Finds where a level's triangles are so dense that a tick there may not fit in a frame.
#pragma once

#include <string>
#include <vector>

#include "simulation/level/config.h"

namespace playspace {

// A note for each such actor, which says where it is densest.
std::vector<std::string> DensityNotes(const LevelConfig& level);

}  // namespace playspace
