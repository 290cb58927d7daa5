// Finds a blocked drone's detour, by a best-first search over a fixed set of directions, a few
// nodes in each tick. The drone flies only once it has a whole route, and then keeps to it, because
// choosing again on every tick would make it jitter.
#pragma once

#include "simulation/agents/drone.h"

namespace playspace {

// The step of each search attempt, in metres: for a room, for a wide trap, and for a narrow gap.
inline constexpr auto kSearchSteps = std::to_array({1.0, 2.0, 0.5});
inline constexpr std::size_t kMaxSearchNodes = 512;
inline constexpr std::size_t kMostCrumbs = 64;

// Records where the player has walked. That trail is a known route to them, through doors that the
// search could miss.
void RecordTrail(Drone& drone);

std::optional<Vec3> ObstacleAhead(const Drone& drone);
// Whether the player is near, and no scenery is between them and the drone.
bool WayIsOpen(const Drone& drone);

enum class SearchOutcome : std::uint8_t { kInProgress, kFound, kNoWay };
void BeginSearch(Drone& drone, const Vec3& obstacle);
// Runs one tick of the search. After kNoWay the search pauses, and then starts again.
SearchOutcome ContinueSearch(Drone& drone);

// Drops the waypoints that the drone has passed or can skip. Returns false when none is left, or
// the drone is stuck.
bool FollowRoute(Drone& drone);

}  // namespace playspace
