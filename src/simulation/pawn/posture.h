// The body that others see: which way the torso faces, where the joints are, and how fast it moves.
#pragma once

#include "pawn/pawn.h"

namespace playspace {

// The torso follows the head and hands only once they are past pawn.torso_slack, or when moving.
void TurnTorso(Pawn& pawn);
void RecordVelocities(Pawn& pawn);

// These follow from the state, so they are worked out when a host asks.
Skeleton PlaceSkeleton(const PawnState& state);
Velocity WorldVelocity(const PawnState& state, const Tracked& device);

}  // namespace playspace
