// Finds what a scene's author is unlikely to have meant in how its things are placed.
#pragma once

#include "simulation/world/config.h"

namespace playspace {

// Notes about items that start inside each other, sockets that nothing can join, and buried
// buttons.
std::vector<std::string> StartNotes(const Config& config);

}  // namespace playspace
