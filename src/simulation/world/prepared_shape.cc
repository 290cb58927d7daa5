#include "playspace/prepared_shape.h"

#include "simulation/base/try.h"
#include "simulation/math/float_environment.h"
#include "simulation/world/internals.h"

namespace playspace {

PreparedShape::PreparedShape(std::shared_ptr<const PreparedShapeData> data)
    : data_(std::move(data)) {}

Result<PreparedShape> PreparedShape::Prepare(Shape shape) {
  const DefaultFloatEnvironment environment;
  PS_TRY(CheckShape(shape, kMaxCommandTriangles));
  BuiltShape built(shape);
  return PreparedShape(std::make_shared<const PreparedShapeData>(
      PreparedShapeData{std::move(shape), std::move(built)}));
}

const Shape& PreparedShape::shape() const { return data_->shape; }

void InputSink::WritePrepared(const AddActor& command, const PreparedShape& shape) {
  Write(Command(WithShape(command, shape.shape())));
}

}  // namespace playspace
