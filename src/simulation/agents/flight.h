// How a drone moves: level motion, height, bob and attitude.
#pragma once

#include "simulation/agents/drone.h"

namespace playspace {

void Fly(Drone& drone);
void AvoidHeads(Drone& drone);
void Face(Drone& drone);

}  // namespace playspace
