#include "simulation/level/built_shape.h"

#include "simulation/input/input_fields.h"
#include "simulation/reflect/flat.h"

namespace playspace {

BuiltShape::BuiltShape(const Shape& shape)
    : mesh(std::make_shared<const Mesh>(shape)), hash(HashText(HashFields(shape))) {}

AddActor WithShape(const AddActor& command, Shape shape) {
  // The binding stops compiling when the command gains a field.
  [[maybe_unused]] const auto& [name, own, pose, tag, layers, climbable] = command;
  return {name, std::move(shape), pose, tag, layers, climbable};
}

}  // namespace playspace
