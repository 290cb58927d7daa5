// Hands each command to the systems that have a Check or an Apply for it.
#include <fmt/format.h>

#include "simulation/input/command_fields.h"
#include "simulation/system/command_checks.h"
#include "simulation/world/simulation.h"

namespace playspace {
namespace {

// Calls `visit` with the level, the pawns and each system, until one returns an error.
Status UntilError(auto& simulation, const auto& visit) {
  PS_TRY(visit(simulation.template system<Level>()));
  Status status = visit(simulation.template system<Pawns>());
  Systems::ForEachType([&]<class S>() {
    if (status) status = visit(simulation.template system<S>());
  });
  return status;
}

template <class S, class C>
concept AppliesToWorld = requires(S& system, const C& command) {
  system.Apply(command);
};
template <class S, class C>
concept AppliesToPawn = requires(S& system, Pawn& pawn, const C& command) {
  system.Apply(pawn, command);
};

template <class C, class... Each>
constexpr bool AnyApplies(TypeList<Each...> /*systems*/) {
  return ((AppliesToWorld<Each, C> || AppliesToPawn<Each, C>) || ...);
}

template <class S, class C>
Status CheckIn(const S& system, const C& command) {
  if constexpr (requires { system.Check(command); }) return system.Check(command);
  return {};
}

template <class S, class C>
Status ApplyIn(S& system, Pawns& pawns, const C& command) {
  if constexpr (AppliesToPawn<S, C>) {
    if (pawns.FindPlayer(command.player) == nullptr)
      return Error{fmt::format("player {} has not joined", command.player)};
    Pawn pawn = pawns.PawnAt(pawns.IndexOf(command.player));
    return system.Apply(pawn, command);
  }
  if constexpr (AppliesToWorld<S, C>) return system.Apply(command);
  return {};
}

template <class C>
Status CheckCommand(const Simulation& simulation, const C& command) {
  if constexpr (requires { command.player; })
    PS_TRY(CheckRange("the player", command.player, 0, kMaxPlayers - 1));
  if constexpr (requires { command.by_player; })
    PS_TRY(CheckRange("the player", command.by_player, -1, kMaxPlayers - 1));
  if constexpr (requires { command.hand; })
    PS_TRY(CheckRange("the hand", command.hand, kLeft, kRight));
  return UntilError(simulation, [&](const auto& system) { return CheckIn(system, command); });
}

template <class C>
Status ApplyCommand(Simulation& simulation, const C& command) {
  // World::Submit deals with that one.
  static_assert(std::same_as<C, FromRules> || AnyApplies<C>(Systems::With<Level, Pawns>()),
                "no system has an Apply for this command");
  return UntilError(simulation, [&](auto& system) {
    return ApplyIn(system, simulation.system<Pawns>(), command);
  });
}

}  // namespace

Status Simulation::Validate(const Command& command) const {
  const Status valid =
      std::visit([&](const auto& held) { return CheckCommand(*this, held); }, command);
  if (!valid)
    return Error{fmt::format("{}: {}", kCommandNames[command.index()], valid.error().message)};
  if (pending_.commands.size() < kMaxQueuedCommands) return {};
  return Error{fmt::format("{} commands are waiting; advance the world", kMaxQueuedCommands)};
}

void Simulation::Prepare(const Command& command) {
  level_.Prepare(command);
  Systems::ForEachType([&]<class S>() { system<S>().Prepare(command); });
}

void Simulation::Queue(const Command& command) {
  Prepare(command);
  pending_.commands.push_back(command);
}

void Simulation::Queue(const AddActor& command, std::shared_ptr<const PreparedShapeData> shape) {
  level_.Prepare(command, std::move(shape));
  pending_.commands.emplace_back(command);
}

std::vector<Command> Simulation::QueuedCommands() const {
  std::vector<Command> commands = pending_.commands;
  level_.FillPreparedShapes(commands);
  return commands;
}

void Simulation::ApplyCommands() {
  for (const Command& command : pending_.commands) {
    int player = -1;
    const Status status = std::visit(
        [&](const auto& held) {
          if constexpr (requires { held.player; }) player = held.player;
          return ApplyCommand(*this, held);
        },
        command);
    // The next command has to see the scenery and the gravity as this one has left them.
    pawns_.RefreshNearby();
    system<Router>().SwitchZones();
    if (status) continue;
    context_.events.Add(EventType::kCommandRefused, player).detail =
        fmt::format("{}: {}", kCommandNames[command.index()], status.error().message);
  }
  pending_.commands.clear();
}

}  // namespace playspace
