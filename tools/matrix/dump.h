// A case as the matrix's runners read it: flat values, with no need of protobuf.
#pragma once

#include <vector>

#include "simulation/world/description.h"

namespace playspace {

struct Dump {
  SceneDescription scene;
  std::vector<Input> inputs;
};
PS_FIELDS(Dump, scene, inputs);

}  // namespace playspace
