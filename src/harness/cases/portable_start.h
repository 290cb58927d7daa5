// The start of a case that begins in the middle of a run.
#pragma once

#include <string>
#include <vector>

#include "simulation/world/simulation.h"

namespace playspace {

struct PortableStart {
  // The inputs end with one tick at the time of the world's latest, in which the pawns only take
  // their places.
  std::vector<Input> inputs;
  std::string lines;  // For case.txtpb.
};

PortableStart PortableStartOf(const Simulation& simulation);

// Appends the frames that have been pushed but that no tick has used yet.
void AppendWaitingFrames(const Simulation& simulation, std::vector<Input>& inputs);

}  // namespace playspace
