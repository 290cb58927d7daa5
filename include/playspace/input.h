// Everything that can change a world. A recording is a sequence of these.
#pragma once

#include <cstdint>
#include <variant>

#include "playspace/command.h"
#include "playspace/frame.h"

namespace playspace {

// A call of World::AdvanceTo or, with `one_tick`, of World::Tick.
struct Advance {
  std::int64_t time_ns = 0;
  bool one_tick = false;
};

using Input = std::variant<Frame, Command, Advance>;

class Scene;

// Is shown every input that a world accepts, in order, and never during a tick.
class InputSink {
 public:
  virtual ~InputSink() = default;
  // The scene of the world that is being made with this sink.
  virtual void Begin(const Scene& /*scene*/) {}
  virtual void Write(const Input& input) = 0;
};

}  // namespace playspace
