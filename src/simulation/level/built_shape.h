// The slow part of an AddActor, which is done before its tick.
#pragma once

#include <memory>
#include <string>

#include "simulation/collision/mesh.h"

namespace playspace {

struct BuiltShape {
  // The shape has passed CheckShape.
  explicit BuiltShape(const Shape& shape);

  std::shared_ptr<const Mesh> mesh;
  std::string hash;  // What the state holds in place of the shape.
};

struct PreparedShapeData {
  Shape shape;
  BuiltShape built;
};

// The command with that shape in place of its own, which is not copied.
AddActor WithShape(const AddActor& command, Shape shape);

}  // namespace playspace
