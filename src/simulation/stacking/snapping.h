// Finds the socket that a box goes to.
#pragma once

#include <optional>

#include "stacking/stacks.h"

namespace playspace {

struct Berth {
  int parent = -1;
  Snap snap;
  std::string_view refusal;  // Empty if the box may go there.
};

// The nearest free place in reach; a tie goes to the earlier item, and then the earlier socket.
// Failing that, the nearest that is refused.
std::optional<Berth> FindBerth(const Stacks& stacks, int item, double reach);
void SnapTo(Stacks& stacks, int item, const Berth& berth, HandId hand);
// Leaves it loose where it is.
void Unsnap(Stacks& stacks, int item);

}  // namespace playspace
