// What must hold for a pawn after every tick. docs/determinism.md lists the invariants by number.
#pragma once

#include <string>
#include <vector>

#include "simulation/pawn/pawn.h"

namespace playspace {

// The last tick's moves and sticks, kept because shaking (jitter) shows only over several ticks.
struct ShakeWatch {
  Vec3 feet_move;
  Vec3 rig_move;
  std::array<Vec2, 2> sticks;
  int reversals = 0;  // Ticks in a row on which the move reversed.
};

// Appends a sentence for each invariant that the pawn's last tick broke.
void CheckPawn(const Pawn& pawn, ShakeWatch& watch, std::vector<std::string>& broken);

}  // namespace playspace
