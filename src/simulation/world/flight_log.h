// The flight recorder: a world's most recent input, in segments that each start with a snapshot.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <vector>

#include "playspace/world.h"

namespace playspace {

struct FlightSegment {
  // An input with its shape, if that was prepared.
  Input WholeInput(std::size_t index) const;

  Snapshot start;
  std::int64_t tick = 0;  // The tick of that snapshot.
  std::vector<Input> inputs;
  std::map<std::size_t, PreparedShape> shapes;  // By the index of their AddActor.
};

struct FlightData {
  Scene scene;
  std::vector<std::shared_ptr<const FlightSegment>> segments;
  std::int64_t start_tick = 0;  // Anything that the segments hold before this tick is left out.
};

class FlightLog {
 public:
  explicit FlightLog(Scene scene) : scene_(std::move(scene)) {}

  // Both discard what has been logged. A duration of 0 turns the log off.
  void SetDuration(double seconds, const World& world);
  void Restart(const World& world);

  // Drops the last inputs, for a world that has just gone back to before them.
  void TakeBack(std::size_t count, const World& world);

  // Logs an input. Call before the world takes it.
  void Note(const World& world, const auto& input) {
    if (open_) Append(world, input);
  }
  void Note(const World& world, const AddActor& command, const PreparedShape& shape);
  FlightData Take(const World& world) const;

 private:
  void Append(const World& world, Input input);

  Scene scene_;
  std::int64_t kept_ticks_ = 0;
  std::deque<std::shared_ptr<const FlightSegment>> closed_;
  std::optional<FlightSegment> open_;
};

}  // namespace playspace
