// The last stretch of a world's input, and snapshots to start it from.
#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "playspace/world.h"

namespace playspace {

struct FlightLeg {
  Snapshot start;
  std::int64_t tick = 0;  // Of that snapshot.
  std::vector<Input> inputs;
};

struct FlightData {
  Scene scene;
  std::vector<std::shared_ptr<const FlightLeg>> legs;
  std::int64_t start_tick = 0;  // Whatever the legs have before this is not wanted.
};

class FlightLog {
 public:
  explicit FlightLog(Scene scene) : scene_(std::move(scene)) {}

  // Each forgets what it has.
  void Keep(double seconds, const World& world);
  void Restart(const World& world);

  // Before the world takes that input.
  void Note(const World& world, const auto& input) {
    if (open_) Append(world, input);
  }
  FlightData Take(const World& world) const;

 private:
  void Append(const World& world, Input input);

  Scene scene_;
  std::int64_t kept_ticks_ = 0;
  std::deque<std::shared_ptr<const FlightLeg>> closed_;
  std::optional<FlightLeg> open_;
};

}  // namespace playspace
