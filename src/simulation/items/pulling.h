// The distance grab: an item that is picked up by pointing flies to the hand, as a free body.
#pragma once

#include "simulation/items/permission.h"

namespace playspace {

// Whether that rule, for a hand that only points, makes the item fly.
bool Pulls(const Items& items, const RuleSpec& rule);
// Why the item could not fly to the hand, or nothing.
Reason WhyNotPull(const Items& items, int item, const PawnState& pawn, Side side);
// The request has been granted by that rule.
void BeginPull(Items& items, const Request& request, const RuleSpec& rule);
bool IsPulling(const Items& items, HandId hand);

// After the pawns move: steers the items that are flying, and hands over those that have arrived.
void FlyPulledItems(Items& items);

}  // namespace playspace
