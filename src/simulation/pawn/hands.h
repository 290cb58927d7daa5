// The solid hands, which follow the tracked (ghost) hands as far as the scenery lets them.
#pragma once

#include "simulation/pawn/pawn.h"

namespace playspace {

// Makes a pawn's queries those of one hand, which passes through what it holds.
class HandQueries {
 public:
  HandQueries(Nearby& nearby, Side side) : viewer_(nearby.viewer) { viewer_.hand = side; }
  HandQueries(const HandQueries&) = delete;
  HandQueries& operator=(const HandQueries&) = delete;
  ~HandQueries() { viewer_.hand = -1; }

 private:
  Viewer& viewer_;
};

void MoveSolidHands(Pawn& pawn);
// Takes the hands out of whatever has moved into them since.
void KeepHandsClear(Pawn& pawn);
// Moves a solid hand onto the item that it holds, as far as the scenery lets it.
void HoldHandAt(Pawn& pawn, Side side, const Vec3& point);

// Adds to a velocity in the pawn's frame, in m/s, so that the pawn leaves each surface as fast as a
// hand pushes on it.
Vec3 PushOff(const Pawn& pawn, const Vec3& velocity);

}  // namespace playspace
