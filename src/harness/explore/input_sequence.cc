#include "explore/trail.h"

#include "explore/puppet.h"
#include "world/internals.h"

namespace playspace {

Origin OriginOf(World& world, int player) {
  const Simulation& simulation = Internals::Of(world);
  Origin origin{WorldCommands(simulation), 0, StartOf(simulation, player)};
  if (!simulation.config().movers.empty()) origin.mover_time = simulation.mover_time();
  origin.start.player = 0;
  return origin;
}

void BeginAt(const Origin& origin, World& world) {
  std::vector<Command> commands = origin.level;
  if (origin.mover_time > 0) commands.emplace_back(SeekMovers{origin.mover_time});
  commands.emplace_back(Join{0, kPuppetProfile});
  for (const Command& command : CommandsOf(origin.start)) commands.push_back(command);
  // They describe a state that this scene has been in, so none is malformed.
  for (const Command& command : commands) static_cast<void>(world.Submit(command));
}

void Drive(World& world, Frame frame) {
  frame.time_ns = TickOffsetNs(world.tick() + 1, Internals::Of(world).config().tick_rate);
  world.Push(frame);
  world.Tick(frame.time_ns);
}

std::vector<Input> RecordingOf(const Trail& trail, int tick_rate) {
  std::vector<Input> inputs(trail.origin.level.begin(), trail.origin.level.end());
  inputs.emplace_back(Join{0, kPuppetProfile});
  std::int64_t tick = 0;
  for (Frame frame : trail.frames) {
    frame.time_ns = TickOffsetNs(tick++, tick_rate);
    inputs.insert(inputs.end(), {frame, Advance{frame.time_ns}});
  }
  return inputs;
}

const PawnState& PawnOf(World& world) {
  const Simulation& simulation = Internals::Of(world);
  return simulation.state().pawns[simulation.PawnIndexOf(0)];
}

}  // namespace playspace
