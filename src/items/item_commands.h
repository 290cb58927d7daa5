// What a host can do to items. An error changes nothing.
#pragma once

#include "items/items.h"
#include "playspace/command.h"
#include "playspace/result.h"

namespace playspace {

// Makes the scene's items, before the first tick.
void PlaceSceneItems(Items& items);

Status Apply(Items& items, const PutItem& command);
Status Apply(Items& items, const RemoveItem& command);
Status Apply(Items& items, const GiveItem& command);
Status Apply(Items& items, const RequestItem& command);

// Moves the fixed items whose actors have moved.
void MoveMountedItems(Items& items);
// One of the scene's goes back to its place, and any other is removed.
void RecoverLostItems(Items& items);

// The commands that make the items of a fresh world as these are, but for who holds them.
void AppendItemCommands(const Items& items, std::vector<Command>& commands);

}  // namespace playspace
