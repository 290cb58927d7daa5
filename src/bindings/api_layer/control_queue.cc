#include "bindings/api_layer/control_queue.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace playspace::api_layer {
namespace {

// A small swing that presses and releases nothing.
bool IsTremor(float a, float b) {
  const auto [low, high] = std::minmax({std::fabs(a), std::fabs(b)});
  return std::fabs(a - b) < 3 * kLeastTurn &&
         (high <= kPressedAbove || low > kPressedAbove - kLeastTurn);
}

}  // namespace

void ControlQueue::Signal::Add(float value) {
  latest_ = value;
  const float onward = (value - extreme_) * direction_;
  if (onward <= -kLeastTurn) {
    // Tremors must not pile up in front of a press.
    if (!turns_.empty() && IsTremor(turns_.back(), extreme_)) {
      turns_.pop_back();
    } else if (!extreme_taken_) {
      turns_.push_back(extreme_);
    }
    direction_ = -direction_;
  } else if (onward <= 0) {
    return;
  }
  extreme_ = value;
  extreme_taken_ = false;
}

float ControlQueue::Signal::Take() {
  if (turns_.empty()) return std::exchange(extreme_taken_, true) ? latest_ : extreme_;
  const float turn = turns_.front();
  turns_.pop_front();
  return turn;
}

void ControlQueue::Add(const Controller& controller) {
  for (std::size_t i = 0; i < kAnalogue.size(); ++i) {
    const float value = controller.*kAnalogue[i];
    const float least =
        kAnalogue[i] == &Controller::grip || kAnalogue[i] == &Controller::trigger ? 0 : -1;
    signals_[i].Add(std::isnan(value) ? 0 : std::clamp(value, least, 1.0F));
  }
  for (std::size_t bit = 0; bit < kButtons; ++bit)
    signals_[kAnalogue.size() + bit].Add(static_cast<float>(controller.buttons >> bit & 1U));
}

Controller ControlQueue::Take() {
  Controller controller;
  for (std::size_t i = 0; i < kAnalogue.size(); ++i) controller.*kAnalogue[i] = signals_[i].Take();
  for (std::size_t bit = 0; bit < kButtons; ++bit)
    controller.buttons |= (signals_[kAnalogue.size() + bit].Take() > 0 ? 1U : 0U) << bit;
  return controller;
}

std::size_t ControlQueue::backlog() const {
  return std::ranges::max_element(signals_, {}, &Signal::backlog)->backlog();
}

bool ControlQueue::drained() const { return std::ranges::all_of(signals_, &Signal::drained); }

}  // namespace playspace::api_layer
