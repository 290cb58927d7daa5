#include "simulation/world/portable.h"
#include "simulation/items/coordinator.h"
#include "simulation/pawn/modes.h"

namespace playspace {
namespace {

// Drops rounding noise, so that a case file says only what matters.
Vector3 ZeroIfTiny(const Vec3& v) { return v.norm() < 1e-9 ? Vector3{} : ToPublic(v); }

std::vector<HeldItem> HoldsOf(const Items& items, int player) {
  std::vector<HeldItem> holds;
  for (const Side side : {kLeft, kRight}) {
    // A sticky hold is listed first, since only that kind stays when the hand takes something else.
    const auto [first, sticky] = HeldBy(items, {player, side});
    for (const ComponentId id : {sticky, first}) {
      if (id) holds.push_back({items[id.item].name, items.SpecOf(id).name, side, items[id].sticky});
    }
  }
  return holds;
}

}  // namespace

PlayerStart StartOf(const Simulation& simulation, int player) {
  const PawnState& pawn = simulation.pawns().StateOf(player);
  const Quat tilt = RotationBetween(Vec3::UnitY(), pawn.up);
  const Quat rig = pawn.rig.root.rotation * pawn.rig.origin.rotation;
  const Vec3 head = pawn.rig.root * pawn.head.local.position;
  const bool flies = IsFlying(pawn.mode);
  // Unless the start gives an up direction, the pawn is aligned with the gravity there.
  const bool plain = simulation.config().level.surroundings.zones.empty() &&
                     !simulation.state().gravity && pawn.up == Vec3::UnitY();
  return {
      .player = player,
      .feet = ToPublic(pawn.body.feet),
      .heading = Degrees(Heading(tilt.conjugate() * rig)),
      .velocity = ZeroIfTiny(flies ? Vec3(pawn.velocity + pawn.frame_velocity) : pawn.shove),
      .lean = ZeroIfTiny(Flatten(head - pawn.body.feet, pawn.up)),
      .up = plain ? Vector3{} : ToPublic(pawn.up),
      .seat = pawn.seat >= 0 ? simulation.config().level.surroundings.seats[pawn.seat].name : "",
      .holds = HoldsOf(simulation.system<Items>(), player),
      .rope = simulation.system<Story>().QueryRope(player).rope};
}

std::vector<Command> CommandsOf(const PlayerStart& start) {
  std::vector<Command> commands = {
      Teleport{start.player, start.feet, start.heading, start.velocity, start.lean, start.up}};
  if (!start.seat.empty()) commands.emplace_back(Sit{start.player, start.seat});
  if (!start.rope.empty()) commands.emplace_back(TakeRope{start.player, start.rope});
  for (const auto& [item, component, hand, sticky] : start.holds)
    commands.emplace_back(GiveItem{start.player, hand, item, component, sticky});
  return commands;
}

std::vector<Command> WorldCommands(const Simulation& simulation) {
  const State& state = simulation.state();
  std::vector<Command> commands(state.settings.begin(), state.settings.end());
  simulation.level().AppendCommands(commands);
  simulation.ForEachSystem([&](const System& system) { system.AppendCommands(commands); });
  // A player who has left must stay out, even if their frames go on.
  for (const int id : state.departed) commands.insert(commands.end(), {Join{id}, Leave{id}});
  return commands;
}

std::vector<Command> PlayerCommands(const Simulation& simulation, const PlayerState& player) {
  std::vector<Command> commands;
  simulation.pawns().AppendPlayerCommands(player.id, commands);
  simulation.ForEachSystem(
      [&](const System& system) { system.AppendPlayerCommands(player.id, commands); });
  return commands;
}

}  // namespace playspace
