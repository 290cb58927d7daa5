// One bot's initial state and frames, in a form that can be written as a case.
#pragma once

#include <vector>

#include "playspace/world.h"
#include "simulation/world/portable.h"

namespace playspace {

struct InitialState {
  std::vector<Command> level;  // The commands that redo a host's changes to the level.
  double mover_time = 0;
  PlayerStart start;
};
PS_FIELDS(InitialState, level, mover_time, start);

struct InputSequence {
  InitialState initial;
  std::vector<Frame> frames;  // One for each tick.
};

// Captures the player's current state, for the bot to go on from.
InitialState InitialStateOf(World& world, int player);

// Sets up a fresh world just as replaying the case would.
void ApplyInitialState(const InitialState& initial, World& world);
// Runs one tick on that frame.
void TickWithFrame(World& world, Frame frame);
// Returns the recording for a case. The player's start and the movers' time go in case.txtpb
// instead.
std::vector<Input> RecordingOf(const InputSequence& sequence, int tick_rate);

// The bot is always player 0.
const PawnState& BotPawn(World& world);

}  // namespace playspace
