// The place of stacking in a tick of the items.
#pragma once

#include "playspace/command.h"
#include "stacking/stacks.h"

namespace playspace {

// Snaps the boxes that the scene has put on sockets.
void BeginStacks(Stacks& stacks);
// Derives again what follows from the state.
void ReindexStacks(Stacks& stacks);
// After the items have applied it.
void NoteCommand(Stacks& stacks, const PutItem& command);

// After the hands, before anything moves: a box that is taken leaves those above it behind.
void LoosenStacks(Stacks& stacks);
// Before the rigid bodies.
void SnapReleased(Stacks& stacks);
// After them.
void SettleStacks(Stacks& stacks);

}  // namespace playspace
