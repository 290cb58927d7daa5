#include "harness/explore/input_sequence.h"

#include "harness/explore/bot.h"
#include "simulation/world/internals.h"

namespace playspace {

InitialState InitialStateOf(World& world, int player) {
  const Simulation& simulation = Internals::Of(world);
  InitialState initial{WorldCommands(simulation), 0, StartOf(simulation, player)};
  if (!simulation.config().level.movers.empty())
    initial.mover_time = simulation.level().mover_time();
  initial.start.player = 0;
  return initial;
}

void ApplyInitialState(const InitialState& initial, World& world) {
  std::vector<Command> commands = initial.level;
  if (initial.mover_time > 0) commands.emplace_back(SeekMovers{initial.mover_time});
  commands.emplace_back(Join{0, kBotProfile});
  for (const Command& command : CommandsOf(initial.start)) commands.push_back(command);
  // The commands describe a state that this scene has been in, so none is refused.
  for (const Command& command : commands) static_cast<void>(world.Submit(command));
}

void TickWithFrame(World& world, Frame frame) {
  frame.time_ns = TickOffsetNs(world.tick() + 1, Internals::Of(world).config().tick_rate);
  world.Push(frame);
  world.Tick(frame.time_ns);
}

std::vector<Input> RecordingOf(const InputSequence& sequence, int tick_rate) {
  std::vector<Input> inputs(sequence.initial.level.begin(), sequence.initial.level.end());
  inputs.emplace_back(Join{0, kBotProfile});
  std::int64_t tick = 0;
  for (Frame frame : sequence.frames) {
    frame.time_ns = TickOffsetNs(tick++, tick_rate);
    inputs.insert(inputs.end(), {frame, Advance{frame.time_ns}});
  }
  return inputs;
}

const PawnState& BotPawn(World& world) {
  const Simulation& simulation = Internals::Of(world);
  return simulation.pawns().StateOf(0);
}

}  // namespace playspace
