#pragma once

#include "simulation/pawn/journal.h"
#include "simulation/pawn/settings.h"
#include "simulation/system/debug_draw.h"

namespace playspace {

// The least that is needed to draw a pawn, so that it can be read back from a baseline or a trace.
// All in world space.
struct PawnShape {
  std::string name;
  Mode mode = Mode::kWaiting;
  Vec3 feet;
  Vec3 up;
  double height = 0;
  Pose head;
  std::array<Vec3, 2> hands;
};

PawnShape PawnShapeOf(const PawnState& state);
void DrawPawnShape(const PawnShape& figure, const PawnSettings& settings, DebugDraw& draw);
// Draws the figure, with its ghost (tracked) hands, its contacts and any teleport arc.
// The joints in the newest frame that the pawn's player has reached, at its ghost hands.
void DrawJoints(const PawnState& state, const Frame& frame, DebugDraw& draw);
void DrawPawn(const PawnState& state, const Journal& journal, const PawnSettings& settings,
              DebugDraw& draw);

}  // namespace playspace
