#pragma once

#include <string>

#include "playspace/playspace.h"

namespace playspace {

// A world whose players stand still or walk in circles. It starts two seconds in, so that its items
// are asleep.
class Idle {
 public:
  explicit Idle(const Scene& scene, int players = 1, bool walking = false)
      : world(scene),
        players_(players),
        walking_(walking),
        frame_(std::get<Frame>(Script().Stand(1.7).inputs()[1])) {
    for (int player = 0; player < players; ++player)
      static_cast<void>(world.Submit(Join{player, Profile{}}));
    Run(180);
  }
  explicit Idle(const std::string& scene) : Idle(*Scene::Parse(scene)) {}

  void Run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      frame_.time_ns = ((world.tick() + 1) * 1'000'000'000 + 45) / 90;
      frame_.hands[kLeft].stick_y = walking_ ? 1 : 0;
      frame_.hands[kRight].stick_x = walking_ && world.tick() % 45 == 0 ? 1 : 0;
      for (frame_.player = 0; frame_.player < players_; ++frame_.player) world.Push(frame_);
      world.AdvanceTo(frame_.time_ns);
    }
  }

  World world;

 private:
  int players_;
  bool walking_;
  Frame frame_;
};

}  // namespace playspace
