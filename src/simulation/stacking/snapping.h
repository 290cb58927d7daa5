// Finds the socket that a box snaps onto.
#pragma once

#include <optional>

#include "simulation/stacking/stacks.h"

namespace playspace {

// A box that comes to rest by itself snaps only from this near, so that it does not visibly slide.
// One that has slid farther is no longer snapped.
inline constexpr double kSettlingReach = 0.03;

struct SnapCandidate {
  int parent = -1;
  Snap snap;
  Pose pose{};               // Where the box would end, in the world.
  std::string_view refusal;  // Empty if the box may go there.
};

// Returns the nearest free socket within `reach` metres. A tie goes to the earlier item, and then
// to the earlier socket. If none is free, returns the nearest with its refusal.
std::optional<SnapCandidate> FindSnapCandidate(const Stacks& stacks, int item, double reach);
void SnapTo(Stacks& stacks, int item, const SnapCandidate& candidate, HandId hand);
// Whether a free box that has snapped is still on its socket.
bool IsOnSocket(const Stacks& stacks, int item, const Snap& snap);
// Frees a snapped box, and leaves it where it is.
void Unsnap(Stacks& stacks, int item);

}  // namespace playspace
