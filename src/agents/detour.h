// A blocked drone's way round. It tries the lattice's directions, nearest to the player first, and
// from the best place that they lead to it tries them again, a little in each tick. It flies only
// once it has a whole way, and keeps to that way: choosing afresh on every tick is what jitters.
#pragma once

#include "agents/drone.h"

namespace playspace {

// Where the player has walked is a known way to them, through doors that a search could miss.
void NoteTrail(Drone& drone);

std::optional<Vec3> ObstacleAhead(const Drone& drone);
// Whether nothing at all is between it and the player.
bool WayIsOpen(const Drone& drone);

enum class SearchOutcome : std::uint8_t { kGoesOn, kFound, kNoWay };
void BeginSearch(Drone& drone, const Vec3& obstacle);
// After kNoWay it rests, and begins again.
SearchOutcome SearchOn(Drone& drone);

// Drops the points that it has passed or can skip. False when none is left, or it is stuck.
bool KeepToRoute(Drone& drone);

}  // namespace playspace
