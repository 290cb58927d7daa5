// Lets a host stream large shapes in without holding up the world's thread.
#pragma once

#include <memory>

#include "playspace/command.h"
#include "playspace/result.h"

namespace playspace {

// A shape that has been checked, and whose collision tree has been built. Immutable and cheap to
// copy. Any number of actors, worlds and threads may share it. See World::SubmitPrepared.
class PreparedShape {
 public:
  // Does the slow part of adding an actor, on any thread. Fails for a shape that AddActor would
  // refuse.
  static Result<PreparedShape> Prepare(Shape shape);

  const Shape& shape() const;

 private:
  friend struct Internals;
  explicit PreparedShape(std::shared_ptr<const struct PreparedShapeData> data);
  std::shared_ptr<const struct PreparedShapeData> data_;
};

}  // namespace playspace
