// Everything that can change a world: frames, commands and advances of time. A recording is a
// sequence of these inputs.
#pragma once

#include <cstdint>
#include <variant>

#include "playspace/command.h"
#include "playspace/frame.h"
#include "playspace/prepared_shape.h"

namespace playspace {

// A recorded call of World::AdvanceTo or World::Tick.
struct Advance {
  std::int64_t time_ns = 0;  // The call's argument, in nanoseconds on the frames' clock.
  bool one_tick = false;     // True for World::Tick, and false for World::AdvanceTo.
};

// One call of World::Push, World::Submit, or World::AdvanceTo or World::Tick.
using Input = std::variant<Frame, Command, Advance>;

class Scene;

// Receives a world's inputs, in order. Give one to World's constructor. It is called on the thread
// that calls the world, and never during a tick. Recorder is the sink that writes a file.
class InputSink {
 public:
  virtual ~InputSink() = default;
  // Called once by World's constructor, with the world's scene, before any input.
  virtual void Begin(const Scene& /*scene*/) {}
  // Called for every frame and advance, and for every command that World::Submit accepts. `input`
  // is valid only during the call.
  virtual void Write(const Input& input) = 0;
  // Called for World::SubmitPrepared. By default it copies the shape into the command and calls
  // Write. Override it to make that copy on another thread.
  virtual void WritePrepared(const AddActor& command, const PreparedShape& shape);
};

}  // namespace playspace
