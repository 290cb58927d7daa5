// Climbing a rope by stick, hand over hand.
#pragma once

#include "simulation/story/story.h"

namespace playspace {

inline constexpr auto kRopeTransitions = std::to_array<Transition<RopeMode>>({
    {RopeMode::kNone, RopeMode::kClimbStart, "takes hold"},
    {RopeMode::kClimbStart, RopeMode::kIdleLeft, "ends"},
    {RopeMode::kIdleLeft, RopeMode::kRightSwingUp, "up"},
    {RopeMode::kIdleLeft, RopeMode::kLeftSwingDown, "down"},
    {RopeMode::kIdleRight, RopeMode::kLeftSwingUp, "up"},
    {RopeMode::kIdleRight, RopeMode::kRightSwingDown, "down"},
    {RopeMode::kRightSwingUp, RopeMode::kLeftSwingUp, "up"},
    {RopeMode::kRightSwingUp, RopeMode::kIdleRight, "nothing"},
    {RopeMode::kRightSwingUp, RopeMode::kRightSwingDown, "down"},
    {RopeMode::kLeftSwingUp, RopeMode::kRightSwingUp, "up"},
    {RopeMode::kLeftSwingUp, RopeMode::kIdleLeft, "nothing"},
    {RopeMode::kLeftSwingUp, RopeMode::kLeftSwingDown, "down"},
    {RopeMode::kRightSwingDown, RopeMode::kRightSwingUp, "up"},
    {RopeMode::kRightSwingDown, RopeMode::kIdleLeft, "nothing"},
    {RopeMode::kRightSwingDown, RopeMode::kLeftSwingDown, "down"},
    {RopeMode::kLeftSwingDown, RopeMode::kLeftSwingUp, "up"},
    {RopeMode::kLeftSwingDown, RopeMode::kIdleRight, "nothing"},
    {RopeMode::kLeftSwingDown, RopeMode::kRightSwingDown, "down"},
    {RopeMode::kClimbStart, RopeMode::kNone, "off"},
    {RopeMode::kIdleLeft, RopeMode::kNone, "off"},
    {RopeMode::kIdleRight, RopeMode::kNone, "off"},
    {RopeMode::kLeftSwingUp, RopeMode::kNone, "off"},
    {RopeMode::kRightSwingUp, RopeMode::kNone, "off"},
    {RopeMode::kLeftSwingDown, RopeMode::kNone, "off"},
    {RopeMode::kRightSwingDown, RopeMode::kNone, "off"},
});

// A swing up leaves the swinging hand on top, and a swing down the other.
constexpr Side TopHandAfter(RopeMode mode) {
  const bool right = mode == RopeMode::kIdleRight || mode == RopeMode::kRightSwingUp ||
                     mode == RopeMode::kLeftSwingDown;
  return right ? kRight : kLeft;
}

// A rope goes on this far past its `length`, in metres, which is how far the feet go.
inline constexpr double kRopeOverhead = 2;

// The vector in the world from the feet to the rope, at right angles to the rope. Empty if the rope
// is too far, or behind a solid. `lag` is what the pawn has yet to move with its frame.
std::optional<Vec3> WayToRope(const Story& story, std::size_t index, const PawnState& pawn,
                              Nearby& nearby, const Vec3& lag = {});

void ClimbRopes(Story& story, std::span<Pawn> pawns);

}  // namespace playspace
