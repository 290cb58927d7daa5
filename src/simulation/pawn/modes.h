// The pawn's state machine. Each mode has a file of its own, with the step declared here.
#pragma once

#include <array>

#include "simulation/pawn/pawn.h"
#include "simulation/system/state_machine.h"

namespace playspace {

inline constexpr auto kModeTransitions = std::to_array<Transition<Mode>>({
    {Mode::kWaiting, Mode::kWalking, "ready, on the ground"},
    {Mode::kWaiting, Mode::kFalling, "ready, in the air"},
    {Mode::kWaiting, Mode::kFloating, "ready, no gravity"},
    {Mode::kWaiting, Mode::kSeated, "ready, given a seat"},
    {Mode::kWalking, Mode::kFalling, "jumps or loses the ground"},
    {Mode::kWalking, Mode::kFloating, "the same, no gravity"},
    {Mode::kWalking, Mode::kClimbing, "grips"},
    {Mode::kWalking, Mode::kSeated, "sits"},
    {Mode::kWalking, Mode::kWaiting, "unpossessed"},
    {Mode::kFalling, Mode::kWalking, "lands"},
    {Mode::kFalling, Mode::kFloating, "gravity ends"},
    {Mode::kFalling, Mode::kClimbing, "grips"},
    {Mode::kFalling, Mode::kSeated, "sits"},
    {Mode::kFalling, Mode::kWaiting, "unpossessed"},
    {Mode::kFloating, Mode::kWalking, "touches a floor"},
    {Mode::kFloating, Mode::kFalling, "gravity begins"},
    {Mode::kFloating, Mode::kClimbing, "grips"},
    {Mode::kFloating, Mode::kSeated, "sits"},
    {Mode::kFloating, Mode::kWaiting, "unpossessed"},
    {Mode::kClimbing, Mode::kWalking, "lets go on the ground"},
    {Mode::kClimbing, Mode::kFalling, "lets go"},
    {Mode::kClimbing, Mode::kFloating, "lets go, no gravity"},
    {Mode::kClimbing, Mode::kVaulting, "head over a ledge"},
    {Mode::kClimbing, Mode::kWaiting, "unpossessed"},
    {Mode::kVaulting, Mode::kWalking, "arrives"},
    {Mode::kVaulting, Mode::kFalling, "is stopped"},
    {Mode::kVaulting, Mode::kFloating, "is stopped, no gravity"},
    {Mode::kVaulting, Mode::kWaiting, "unpossessed"},
    {Mode::kSeated, Mode::kWalking, "stands"},
    {Mode::kSeated, Mode::kFalling, "stands, no floor"},
    {Mode::kSeated, Mode::kFloating, "stands, no floor or gravity"},
    {Mode::kSeated, Mode::kWaiting, "unpossessed"},
    {Mode::kWaiting, Mode::kRoped, "starts on a rope"},
    {Mode::kWalking, Mode::kRoped, "takes a rope"},
    {Mode::kFalling, Mode::kRoped, "takes a rope"},
    {Mode::kFloating, Mode::kRoped, "takes a rope"},
    {Mode::kRoped, Mode::kWalking, "gets off on the ground"},
    {Mode::kRoped, Mode::kFalling, "lets go"},
    {Mode::kRoped, Mode::kFloating, "lets go, no gravity"},
    {Mode::kRoped, Mode::kVaulting, "gets off at the top"},
    {Mode::kRoped, Mode::kWaiting, "unpossessed"},
    {Mode::kWalking, Mode::kCustom, "taken over"},
    {Mode::kFalling, Mode::kCustom, "taken over"},
    {Mode::kFloating, Mode::kCustom, "taken over"},
    {Mode::kCustom, Mode::kWalking, "given back on the ground"},
    {Mode::kCustom, Mode::kFalling, "given back"},
    {Mode::kCustom, Mode::kFloating, "given back, no gravity"},
    {Mode::kCustom, Mode::kClimbing, "grips"},
    {Mode::kCustom, Mode::kSeated, "sits"},
    {Mode::kCustom, Mode::kWaiting, "unpossessed"},
});

void StepWaiting(Pawn& pawn);
void StepWalking(Pawn& pawn);
void StepFalling(Pawn& pawn);
void StepFloating(Pawn& pawn);
void StepClimbing(Pawn& pawn);
void StepVaulting(Pawn& pawn);
void StepSeated(Pawn& pawn);
void StepCustom(Pawn& pawn);

// Whether the pawn is held up by nothing, and moves at its own velocity.
inline bool IsFlying(Mode mode) {
  return mode == Mode::kFalling || mode == Mode::kFloating || mode == Mode::kCustom;
}
// Enters or leaves the custom mode, as the game has asked.
void FollowCustomLocomotion(Pawn& pawn);

// Starts falling, or floating if there is no gravity. `velocity` is relative to the pawn's frame,
// in m/s.
void TakeOff(Pawn& pawn, const Vec3& velocity);
// Starts walking on `body.ground`, which the caller has set, and whose frame it has adopted.
void Land(Pawn& pawn);
// Starts walking if there is ground just below and `velocity` is not upward. Otherwise takes off.
void StandOrTakeOff(Pawn& pawn, const Vec3& velocity);
// Lets go of any hold, vault or seat.
void Detach(Pawn& pawn);
// Adds a world velocity, in m/s. A walking pawn is shoved along the ground unless it is lifted off.
void ApplyImpulse(Pawn& pawn, const Vec3& velocity);
// The same with the velocity that the pawn is to have, in its frame.
void ApplyVelocity(Pawn& pawn, const Vec3& velocity);
// Removes the player from the pawn, which then waits for another.
void Unpossess(Pawn& pawn);

}  // namespace playspace
