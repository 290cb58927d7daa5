// Stacks as a host sees them.
#pragma once

#include "core/sketch.h"
#include "playspace/stack.h"
#include "stacking/stacks.h"

namespace playspace {

BoxView BoxViewOf(const Stacks& stacks, int item);
// Empty for an item that does not crush.
std::optional<CrushMesh> MeshOf(const Stacks& stacks, int item);
std::optional<SnapPreview> PreviewOf(const Stacks& stacks, int item);
StackSummary SummaryOf(const Stacks& stacks, int base);
// Draws its crushing mesh, if it has one, and returns whether it did.
bool DrawBox(const Stacks& stacks, int item, Sketch& sketch);

}  // namespace playspace
