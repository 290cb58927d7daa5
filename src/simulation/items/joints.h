// The scene's joints between items.
#pragma once

#include "simulation/items/items.h"

namespace playspace {

MaybeMistake CheckJoints(const ItemsSpec& spec, std::span<const std::string> actors);
// Gives the config its joints. Their frames follow from where the items start, so Begin sets them.
void BuildJoints(const ItemsSpec& spec, ItemConfig& config);
// Fixes each joint's frames in its items, as they lie now.
void AnchorJoints(Items& items);

// Whether it is whole, and both its items are still there.
bool Holds(const Items& items, int joint);
// Whether any joint of the item holds.
bool IsOnJoint(const Items& items, int item);
// Whether a joint between the two items keeps them from colliding.
bool AreJoinedApart(const Items& items, int item, int other);
// Wakes the items at both ends.
void WakeJoint(Items& items, int joint);
// After the step: notes each joint's force, and breaks those that had too much.
void BreakJoints(Items& items);

}  // namespace playspace
