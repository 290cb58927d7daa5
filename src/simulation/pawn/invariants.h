// What must hold for a pawn after every tick. docs/determinism.md lists the invariants by number.
#pragma once

#include <string>
#include <vector>

#include "pawn/pawn.h"

namespace playspace {

// Shaking shows only over several ticks, so the check remembers a little.
struct ShakeWatch {
  Vec3 feet_move;
  Vec3 rig_move;
  std::array<Vec2, 2> sticks;
  int reversals = 0;
};

// Appends a sentence for each invariant that the pawn's last tick broke.
void CheckPawn(const Pawn& pawn, ShakeWatch& watch, std::vector<std::string>& broken);

}  // namespace playspace
