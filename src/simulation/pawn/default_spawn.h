#pragma once

#include "simulation/level/config.h"
#include "simulation/pawn/settings.h"

namespace playspace {

// A free spot on the floor nearest the origin, or the origin itself in a scene with no floor. With
// `in_open` it is on a main walkable area, and so not inside a pillar or a closed mesh.
Vec3 DefaultSpawn(const LevelConfig& level, const Tuning& tuning, bool in_open);

}  // namespace playspace
