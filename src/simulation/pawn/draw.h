#pragma once

#include "core/sketch.h"
#include "pawn/journal.h"
#include "pawn/settings.h"

namespace playspace {

// What it takes to draw a pawn: little enough to be read back from a baseline or a trace.
struct Figure {
  std::string name;
  Mode mode = Mode::kWaiting;
  Vec3 feet;
  Vec3 up;
  double height = 0;
  Pose head;
  std::array<Vec3, 2> hands;
};

Figure FigureOf(const PawnState& state);
void DrawFigure(const Figure& figure, const PawnSettings& settings, Sketch& sketch);
// The figure, with its ghost hands, its contacts and any teleport arc.
void DrawPawn(const PawnState& state, const Journal& journal, const PawnSettings& settings,
              Sketch& sketch);

}  // namespace playspace
