// A case as the matrix's runners read it: flat values, with no need of protobuf.
#pragma once

#include <vector>

#include "world/description.h"

namespace playspace {

struct Dump {
  SceneDescription scene;
  std::vector<Input> inputs;
};

void Fields(Is<Dump> auto& s, auto& field) {
  field("scene", s.scene);
  field("inputs", s.inputs);
}

}  // namespace playspace
