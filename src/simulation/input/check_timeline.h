#pragma once

#include "simulation/input/timeline.h"
#include "simulation/system/state_check.h"

namespace playspace {

// Checks the waiting input of a state from outside, whose last tick was `tick`.
void CheckTimeline(const Timeline& timeline, std::int64_t tick, int tick_rate, StateCheck& check);

}  // namespace playspace
