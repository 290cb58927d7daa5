#include "harness/cases/portable_start.h"

#include "harness/cases/new_case.h"

namespace playspace {
namespace {

// A frame from which the first tick reads the poses that the last tick had.
Frame FrameAtTick(const Frame& newest, const PawnState& pawn, std::int64_t time_ns) {
  Frame frame = newest;
  frame.time_ns = time_ns;
  frame.space_change.announced &= frame.space_change.time_ns > time_ns;
  const auto restore = [&](const Tracked& tracked, DevicePose& device) {
    if (!tracked.valid) return;
    const DevicePose pose = ToDevicePose(pawn.rig.origin.Inverse() * tracked.local);
    device.position = pose.position;
    device.orientation = pose.orientation;
  };
  restore(pawn.head, frame.head);
  for (const Side side : {kLeft, kRight}) restore(pawn.hands[side].tracked, frame.hands[side].pose);
  return frame;
}

}  // namespace

void AppendWaitingFrames(const Simulation& simulation, std::vector<Input>& inputs) {
  for (const Resampler& frames : simulation.pending().timeline.players) {
    inputs.insert(inputs.end(), frames.queue.begin() + frames.used, frames.queue.end());
  }
}

PortableStart PortableStartOf(const Simulation& simulation) {
  const std::int64_t now_ns = simulation.tick_time_ns();
  std::vector<Input> inputs;
  for (const Command& command : WorldCommands(simulation)) inputs.emplace_back(command);
  std::vector<PlayerStart> starts;
  for (const PlayerState& player : simulation.state().players) {
    for (const Command& command : PlayerCommands(simulation, player)) inputs.emplace_back(command);
    starts.push_back(StartOf(simulation, player.id));
    const PawnState& pawn = simulation.pawns().StateOf(player.id);
    const std::optional<Frame>& newest = simulation.pending().timeline.players[player.id].current;
    if (newest) inputs.emplace_back(FrameAtTick(*newest, pawn, now_ns));
  }
  AppendWaitingFrames(simulation, inputs);
  inputs.emplace_back(Advance{now_ns});
  return {std::move(inputs),
          StartLines(simulation.config().level.movers.empty() ? 0 : simulation.level().mover_time(),
                     starts) +
              (simulation.state().tick >= 0 ? "set_up: true\n" : "")};
}

}  // namespace playspace
