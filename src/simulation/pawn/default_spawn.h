#pragma once

#include "world/config.h"

namespace playspace {

// A free spot on the floor nearest the origin, or the origin itself in a scene with no floor.
Vec3 DefaultSpawn(const Config& config);

}  // namespace playspace
