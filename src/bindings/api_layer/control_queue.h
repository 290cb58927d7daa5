// Hands a controller's states to a game at the game's own rate. Every press and release gets a
// reading of its own, so a game that is slower than the recording gets a press late, and never
// loses it.
#pragma once

#include <array>
#include <deque>

#include "playspace/frame.h"

namespace playspace::api_layer {

// An analogue control that goes back by this much has turned round.
inline constexpr float kLeastTurn = 0.1F;
// A boolean action goes on above this, and off a turn below.
inline constexpr float kPressedAbove = 0.5F;

class ControlQueue {
 public:
  void Add(const Controller& controller);
  // Returns only controls, and no poses.
  Controller Take();
  // Whether every peak and trough so far has been taken.
  bool drained() const;
  // The most readings that any control is behind.
  std::size_t backlog() const;

 private:
  class Signal {
   public:
    void Add(float value);
    float Take();
    std::size_t backlog() const { return turns_.size(); }
    bool drained() const { return turns_.empty() && extreme_taken_; }

   private:
    std::deque<float> turns_;  // Peaks and troughs that are past, and have not been taken.
    float latest_ = 0;
    float extreme_ = 0;  // Of the present rise or fall.
    float direction_ = -1;
    bool extreme_taken_ = true;
  };

  static constexpr std::array kAnalogue = {&Controller::grip, &Controller::trigger,
                                           &Controller::stick_x, &Controller::stick_y};
  static constexpr std::size_t kButtons = 9;

  std::array<Signal, kAnalogue.size() + kButtons> signals_;
};

}  // namespace playspace::api_layer
