// Items as a host sees them.
#pragma once

#include "core/sketch.h"
#include "items/items.h"

namespace playspace {

ItemView ViewOf(const Items& items, int item);
std::optional<GrabView> WouldGrab(const Items& items, const PawnState& pawn, Side side);
void DrawItem(const Items& items, int item, std::size_t first_part, Sketch& sketch);

}  // namespace playspace
