// Draws the pawns, items and drones of a run that is read from a baseline or a trace.
#pragma once

#include "harness/compare/state_table.h"
#include "simulation/pawn/draw.h"
#include "simulation/world/simulation.h"

namespace playspace {

std::vector<PawnShape> StoredPawns(const StateTable& state);

// The shapes come from `scene`, with each component at rest. What `beside` has in the same place is
// left out, so that a ghost shows only where the runs differ.
void DrawStoredThings(const StateTable& state, const Simulation& scene, const StateTable* beside,
                      DebugDraw& draw);

}  // namespace playspace
