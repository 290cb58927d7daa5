// Turns grips, triggers and buttons into requests.
#pragma once

#include "items/coordinator.h"

namespace playspace {

struct Choice {
  ComponentId id;
  Ruling ruling;
  double gap = 0;  // From the middle of the hand. For something pointed at, far.
};

// What that input of a hand that has nothing to give it to would go to: the nearest thing in reach
// that grants it, or else something pointed at that does, or else the nearest in reach.
Choice Choose(const Items& items, const PawnState& pawn, Side side, ItemInput input);

// Players go in the order of their numbers, so of two who grab on one tick the lower wins.
void ReadHandInputs(Items& items);

}  // namespace playspace
