// Turns grips, triggers and buttons into requests.
#pragma once

#include "simulation/items/coordinator.h"

namespace playspace {

struct Choice {
  ComponentId id;
  Permission permission;
  double gap = 0;  // Metres from the palm. For a component that is pointed at, the pointing range.
  bool pointed = false;
};

// Chooses the component that gets an input from a free hand. In order of preference: the nearest in
// reach that grants it, one that is pointed at and grants it, or the nearest in reach.
Choice Choose(const Items& items, const PawnState& pawn, Side side, ItemInput input);

// Players are read in order of number, so if two grab on the same tick the lower number wins.
void ReadHandInputs(Items& items);

}  // namespace playspace
