#include "world/portable.h"
#include "items/coordinator.h"
#include "items/item_commands.h"
#include "story/rope.h"

namespace playspace {
namespace {

// Rounding is left out, so that a case file says only what matters.
Vector3 Tidy(const Vec3& v) { return v.norm() < 1e-9 ? Vector3{} : ToPublic(v); }

std::vector<HeldItem> HoldsOf(const Items& items, int player) {
  std::vector<HeldItem> holds;
  for (const Side side : {kLeft, kRight}) {
    // A sticky one first, since only that stays when the hand takes another.
    const auto [first, sticky] = HeldBy(items, {player, side});
    for (const ComponentId id : {sticky, first}) {
      if (id) holds.push_back({items[id.item].name, items.SpecOf(id).name, side, items[id].sticky});
    }
  }
  return holds;
}

}  // namespace

PlayerStart StartOf(const Simulation& simulation, int player) {
  const PawnState& pawn = simulation.state().pawns[simulation.PawnIndexOf(player)];
  const Quat tilt = RotationBetween(Vec3::UnitY(), pawn.up);
  const Quat rig = pawn.rig.root.rotation * pawn.rig.origin.rotation;
  const Vec3 head = pawn.rig.root * pawn.head.local.position;
  const bool flies = pawn.mode == Mode::kFalling || pawn.mode == Mode::kFloating;
  // Without an up of its own, a pawn would be stood against the gravity of that place.
  const bool plain = simulation.config().surroundings.zones.empty() &&
                     !simulation.state().gravity && pawn.up == Vec3::UnitY();
  return {.player = player,
          .feet = ToPublic(pawn.body.feet),
          .heading = Degrees(Heading(tilt.conjugate() * rig)),
          .velocity = Tidy(flies ? pawn.velocity : pawn.shove),
          .lean = Tidy(Flatten(head - pawn.body.feet, pawn.up)),
          .up = plain ? Vector3{} : ToPublic(pawn.up),
          .seat = pawn.seat >= 0 ? simulation.config().surroundings.seats[pawn.seat].name : "",
          .holds = HoldsOf(simulation.items(), player),
          .rope = RopeViewOf(simulation.story(), player).rope};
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
  const std::vector<Actor>& actors = simulation.config().actors;
  std::vector<Command> commands(state.settings.begin(), state.settings.end());
  if (state.gravity) commands.emplace_back(SetGravity{ToPublic(*state.gravity)});
  for (const ActorChange& change : state.actors) {
    const bool in_scene = change.id.slot < std::ssize(actors);
    if (in_scene && change.exists) {
      commands.emplace_back(MoveActor{change.name, ToPublic(change.pose)});
    } else if (in_scene) {
      commands.emplace_back(RemoveActor{actors[change.id.slot].name});
    } else if (change.exists) {
      const Mesh& mesh = *simulation.level().scenery().Find(change.id)->mesh;
      commands.emplace_back(AddActor{change.name, mesh.ToShape(), ToPublic(change.pose), change.tag,
                                     change.layers, change.climbable});
    }
  }
  simulation.router().AppendCommands(commands);
  for (const BuiltIn& built_in : simulation.config().built_ins) {
    if (built_in.mover < 0) continue;
    commands.emplace_back(
        SeekMovers{state.router.functions[built_in.function].progress,
                   actors[simulation.config().movers[built_in.mover].actor.slot].name});
  }
  AppendItemCommands(simulation.items(), commands);
  for (Command& command : commands) {
    auto* put = std::get_if<PutItem>(&command);
    if (put == nullptr || !simulation.stacks().used()) continue;
    const int item = simulation.items().Find(put->name);
    const Crush crush = simulation.stacks()[item].crush.value_or(Crush{});
    put->pose = ToPublic(simulation.stacks().SettledPose(item));
    put->crush = ToPublic(crush.now);
    put->crushed = crush.crushed;
  }
  simulation.agents().AppendCommands(commands);
  simulation.story().AppendCommands(commands);
  // Whoever has left stays out, even if their frames go on.
  for (const int id : state.departed) commands.insert(commands.end(), {Join{id}, Leave{id}});
  return commands;
}

std::vector<Command> PlayerCommands(const Simulation& simulation, const PlayerState& player) {
  const PawnState& pawn = simulation.state().pawns[simulation.PawnIndexOf(player.id)];
  Join join{.player = player.id, .spawn = simulation.config().surroundings.spawns[pawn.spawn].name};
  if (player.calibrated) join.profile = player.profile;
  std::vector<Command> commands = {join};
  if (pawn.owner < 0) commands.emplace_back(Possess{player.id, pawn.name});
  if (pawn.speed_scale != 1) commands.emplace_back(SetSpeedScale{player.id, pawn.speed_scale});
  for (unsigned kind = 0; pawn.forbidden >> kind != 0; ++kind) {
    if ((pawn.forbidden >> kind & 1U) == 0) continue;
    commands.emplace_back(AllowLocomotion{player.id, static_cast<Locomotion>(kind), false});
  }
  const double damage = simulation.config().health.full - simulation.health().Of(pawn);
  if (damage > 0) commands.emplace_back(Hurt{player.id, damage});
  simulation.story().AppendCommands(player.id, commands);
  return commands;
}

}  // namespace playspace
