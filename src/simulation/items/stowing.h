// Holsters and snap zones: points that keep an item which is let go at them.
#pragma once

#include "simulation/items/items.h"
#include "simulation/items/reason.h"

namespace playspace {

MaybeMistake CheckStowPoints(const ItemsSpec& spec, const std::vector<std::string>& actors);
std::vector<StowPoint> BuildStowPoints(const ItemsSpec& spec, const LevelConfig& level);

// A holster's pose in the world, on that pawn.
Pose HolsterPose(const StowPoint& holster, const PawnState& pawn);
// Empty once its player has left, or its actor has been removed.
std::optional<Pose> PoseOfStowPoint(const Items& items, int point, int player);
// Whether the item is in the holster on that hand's own wrist, which is always near it.
bool IsOnWristOf(const Items& items, int item, HandId hand);
std::optional<StowPointView> ViewOfStowPoint(const Items& items, std::string_view name, int player,
                                             bool is_holster);

// Why the point cannot have the item, or nothing.
Reason WhyNotStow(const Items& items, int item, int point, int player);
// Puts a free item right where the point holds it.
void StowAtOnce(Items& items, int item, int point, int player);
// Does nothing to an item that is not stowed.
void Unstow(Items& items, int item, HandId hand = {});

// Before the items that were let go in this tick are thrown.
void StowReleased(Items& items);
// Once the pawns have made all of their moves.
void FollowStowPoints(Items& items);

}  // namespace playspace
