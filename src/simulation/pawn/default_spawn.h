#pragma once

#include "simulation/level/config.h"
#include "simulation/pawn/settings.h"

namespace playspace {

// A free spot on the floor nearest the origin, or the origin itself in a scene with no floor.
Vec3 DefaultSpawn(const LevelConfig& level, const Tuning& tuning);

}  // namespace playspace
