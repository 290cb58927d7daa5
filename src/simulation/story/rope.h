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

// The vector in the world from the feet to the rope, at right angles to the rope. Empty if the rope
// is out of reach.
std::optional<Vec3> WayToRope(const StoryConfig& config, std::size_t rope, const PawnState& pawn);

void ClimbRopes(Story& story, std::span<Pawn> pawns);

}  // namespace playspace
