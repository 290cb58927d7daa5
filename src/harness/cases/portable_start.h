// The start of a case that begins in the middle of a run.
#pragma once

#include <string>
#include <vector>

#include "world/simulation.h"

namespace playspace {

struct PortableStart {
  // They end with one tick, which falls on the world's last. In it the pawns only take their
  // places.
  std::vector<Input> inputs;
  std::string lines;  // Of case.txtpb.
};

PortableStart PortableStartOf(const Simulation& simulation);

// The input that has arrived and has not been used.
void AppendWaitingFrames(const Simulation& simulation, std::vector<Input>& inputs);

}  // namespace playspace
