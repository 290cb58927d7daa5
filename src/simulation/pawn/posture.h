// The body that others see: which way the torso faces, where the joints are, and how fast it moves.
#pragma once

#include "simulation/pawn/pawn.h"

namespace playspace {

// The torso follows the head and hands only once they are past pawn.torso_slack, or when moving.
void TurnTorso(Pawn& pawn);
// Sets the rig's and the body's velocities from this tick's journal.
void RecordVelocities(Pawn& pawn);

// These are derived from the state when a host asks for them. Both are in world space.
Skeleton PlaceSkeleton(const PawnState& state);
Velocity WorldVelocity(const PawnState& state, const Tracked& device);
// Under the neck at the height of the hips, facing as the torso does. It is found from the rig and
// not from the feet, so that it keeps still in the view on stairs and against walls.
Pose BeltPose(const PawnState& state);

}  // namespace playspace
