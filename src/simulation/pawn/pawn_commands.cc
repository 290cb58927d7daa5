// What each command does. An error here becomes a command.refused event, and changes nothing.
#include "core/limits.h"
#include "core/nearest_name.h"
#include "core/try.h"
#include "items/item_commands.h"
#include "pawn/calibration.h"
#include "pawn/menu.h"
#include "pawn/modes.h"
#include "pawn/placement.h"
#include "pawn/seated.h"
#include "pawn/step.h"
#include "stacking/stack_step.h"
#include "story/actions.h"
#include "story/day.h"
#include "story/narrative.h"
#include "story/rope.h"
#include "world/check_command.h"
#include "world/simulation.h"

namespace playspace {
namespace {

Error NotJoined(int player) { return {"player " + std::to_string(player) + " has not joined"}; }

Status Order(Pawn& pawn, const Teleport& command) {
  std::optional<double> heading;
  if (command.heading_degrees) heading = Radians(*command.heading_degrees);
  const Vec3 from = pawn.state.body.feet;
  Relocate(pawn, ToVec3(command.feet), heading, ToVec3(command.velocity), ToVec3(command.up));
  pawn.MoveRig(Cause::kPlacement, pawn.Level(ToVec3(command.lean)));
  pawn.Raise(EventType::kTeleported).value = (pawn.state.body.feet - from).norm();
  return {};
}

Status Order(Pawn& pawn, const Impulse& command) {
  if (pawn.state.seat >= 0) return Error{"the pawn is seated"};
  ApplyImpulse(pawn, ToVec3(command.velocity));
  return {};
}

Status Order(Pawn& pawn, const SetSpeedScale& command) {
  pawn.state.speed_scale = command.scale;
  return {};
}

Status Order(Pawn& pawn, const AllowLocomotion& command) {
  const unsigned bit = 1U << static_cast<unsigned>(command.kind);
  pawn.state.forbidden = command.allowed ? pawn.state.forbidden & ~bit : pawn.state.forbidden | bit;
  return {};
}

Status Order(Pawn& pawn, const Sit& command) {
  const std::vector<Seat>& seats = pawn.surroundings.seats;
  const auto seat = std::find_if(seats.begin(), seats.end(),
                                 [&](const Seat& one) { return one.name == command.seat; });
  const int index = static_cast<int>(seat - seats.begin());
  const Mode mode = pawn.state.mode;
  if (pawn.SeatIsTaken(index)) return Error{"the seat " + Quoted(seat->name) + " is taken"};
  if (!SeatPose(*seat, pawn.scenery())) return Error{"the seat's actor has been removed"};
  if (mode == Mode::kClimbing || mode == Mode::kVaulting || mode == Mode::kRoped) {
    return Error{"the pawn is " + std::string(Name(mode))};
  }
  if (mode == Mode::kWaiting) {
    pawn.state.seat = index;
  } else {
    TakeSeat(pawn, index);
  }
  return {};
}

Status Order(Pawn& pawn, const LeaveSeat& /*command*/) {
  if (pawn.state.seat < 0) return Error{"the pawn is not seated"};
  StandUp(pawn);
  return {};
}

Status Order(Pawn& pawn, const MenuChoice& command) {
  Choose(pawn, command);
  return {};
}

}  // namespace

template <class Other>
Status Simulation::Apply(const Other& command) {
  if constexpr (requires { playspace::Apply(items_, command); }) {
    return playspace::Apply(items_, command);
  } else if constexpr (requires { router_.Apply(command); }) {
    return router_.Apply(command);
  } else if constexpr (requires { agents_.Apply(command); }) {
    return agents_.Apply(command);
  } else if constexpr (requires { playspace::Apply(story_, command); }) {
    return playspace::Apply(story_, command);
  } else {
    if (FindPlayer(command.player) == nullptr) return NotJoined(command.player);
    Pawn pawn = PawnAt(PawnIndexOf(command.player));
    if constexpr (requires { Order(story_, pawn, command); }) {
      return Order(story_, pawn, command);
    } else {
      return Order(pawn, command);
    }
  }
}

Status Simulation::Apply(const GiveItem& command) {
  if (FindPlayer(command.player) == nullptr) return NotJoined(command.player);
  return playspace::Apply(items_, command);
}

Status Simulation::Apply(const Hurt& command) {
  if (FindPlayer(command.player) == nullptr) return NotJoined(command.player);
  Pawn pawn = PawnAt(PawnIndexOf(command.player));
  health_.Hurt(pawn, command.damage, "");
  return {};
}

Status Simulation::Apply(const PutItem& command) {
  PS_TRY(playspace::Apply(items_, command));
  NoteCommand(stacks_, command);
  return {};
}

Status Simulation::Apply(const CallFunction& command) {
  const bool by_pawn = FindPlayer(command.by_player) != nullptr;
  return router_.Apply(
      command, by_pawn ? std::string_view(state_.pawns[PawnIndexOf(command.by_player)].name) : "");
}

void Simulation::ApplyCommands() {
  for (const Command& command : pending_.commands) {
    int player = -1;
    const Status status = std::visit(
        [&](const auto& held) {
          if constexpr (requires { held.player; }) player = held.player;
          return Apply(held);
        },
        command);
    RefreshNearby();
    SwitchZones();
    if (status) continue;
    events_.Add(EventType::kCommandRefused, player).detail =
        std::string(CommandName(command)) + ": " + status.error().message;
  }
  pending_.commands.clear();
}

Status Simulation::Apply(const AddActor& /*command*/) { return level_.AddExpected(events_); }
Status Simulation::Apply(const MoveActor& command) { return level_.Move(command); }
Status Simulation::Apply(const RemoveActor& command) { return level_.Remove(command, events_); }

Status Simulation::Apply(const SetSetting& command) {
  std::vector<SetSetting>& settings = state_.settings;
  std::erase_if(settings, [&](const SetSetting& old) { return old.path == command.path; });
  settings.insert(std::find_if(settings.begin(), settings.end(),
                               [&](const SetSetting& other) { return other.path > command.path; }),
                  command);
  Retune();
  RefreshNearby();
  RefitPawns();
  return {};
}

// A body that has grown, or that collides with other layers, may no longer fit where it is.
void Simulation::RefitPawns() {
  for (std::size_t i = 0; i < state_.pawns.size(); ++i) {
    const Pawn pawn = PawnAt(i);
    pawn.state.body.height = std::max(pawn.state.body.height, tuning_.min_height);
    if (pawn.state.seat < 0 && pawn.state.overlap_time == 0 && !pawn.nearby.Fits(pawn.capsule())) {
      pawn.state.overlap_time = tuning_.dt;
    }
  }
}

Status Simulation::Apply(const SetGravity& command) {
  state_.gravity = ToVec3(command.gravity);
  items_.WakeWithin(Bounds{Vec3(), Vec3()}.Grown(2 * kMaxCoordinate));
  Retune();
  return {};
}

Status Simulation::Apply(const SeekMovers& command) {
  if (!command.actor.empty()) return SeekDriven(command);
  state_.mover_lead = command.seconds - time();
  level_.Seek(mover_time());
  return {};
}

void Simulation::AddPawn(const std::string& name, int player, int spawn_index, const Spawn& spawn) {
  PawnState& state = state_.pawns.emplace_back();
  state.name = name;
  state.player = player;
  state.spawn = spawn_index;
  state.head.local.position.y() = Profile{}.eye_height;
  state.clear_head = state.body.feet = spawn.feet;
  ResetWorkspace(state_.pawns.size() - 1);

  Pawn pawn = PawnAt(state_.pawns.size() - 1);
  Relocate(pawn, spawn.feet, spawn.heading, Vec3::Zero());
  pawn.Raise(EventType::kSpawned).detail = name;
}

Status Simulation::Apply(const Join& command) {
  const int id = command.player;
  if (FindPlayer(id) != nullptr)
    return Error{"player " + std::to_string(id) + " has already joined"};
  if (state_.pawns.size() >= kMaxPawns) {
    return Error{"the world is at its limit of " + std::to_string(kMaxPawns) + " pawns"};
  }
  std::erase(state_.departed, id);
  state_.players.insert(std::find_if(state_.players.begin(), state_.players.end(),
                                     [&](const PlayerState& other) { return other.id > id; }),
                        {id, command.profile.has_value(), command.profile.value_or(Profile{})});
  events_.Add(EventType::kPlayerJoined, id);

  const std::vector<Spawn>& spawns = config_->surroundings.spawns;
  int spawn = id % static_cast<int>(spawns.size());
  for (int i = 0; i < static_cast<int>(spawns.size()); ++i) {
    if (!command.spawn.empty() && spawns[i].name == command.spawn) spawn = i;
  }
  // Another player may still have the pawn that this number spawned before.
  std::string name = "player" + std::to_string(id);
  while (std::any_of(state_.pawns.begin(), state_.pawns.end(),
                     [&](const PawnState& pawn) { return pawn.name == name; })) {
    name += "+";
  }
  AddPawn(name, id, spawn, spawns[spawn]);
  state_.pawns.back().owner = id;
  if (!command.profile) {
    Pawn pawn = PawnAt(state_.pawns.size() - 1);
    BeginCalibration(pawn);
  }
  return {};
}

Status Simulation::Apply(const Leave& command) {
  const int id = command.player;
  if (FindPlayer(id) == nullptr) return NotJoined(id);
  Pawn pawn = PawnAt(PawnIndexOf(id));
  pawn.Raise(EventType::kPlayerLeft);
  Unpossess(pawn);
  story_.Forget(id);
  std::erase_if(state_.players, [&](const PlayerState& player) { return player.id == id; });
  state_.departed.insert(std::lower_bound(state_.departed.begin(), state_.departed.end(), id), id);

  // The pawn that the player's joining made goes with them, unless someone else has it.
  for (auto i = static_cast<std::ptrdiff_t>(state_.pawns.size()); i-- > 0;) {
    if (state_.pawns[i].owner != id) continue;
    state_.pawns[i].owner = state_.pawns[i].player;
    if (state_.pawns[i].player >= 0) continue;
    health_.Forget(state_.pawns[i]);
    state_.pawns.erase(state_.pawns.begin() + i);
    std::rotate(workspaces_.begin() + i, workspaces_.begin() + i + 1, workspaces_.end());
  }
  return {};
}

Status Simulation::Apply(const Possess& command) {
  if (FindPlayer(command.player) == nullptr) return NotJoined(command.player);
  const int index = IndexNamed(state_.pawns, command.pawn);
  if (index < 0) {
    return Error{"there is no pawn " + Quoted(command.pawn) +
                 DidYouMean(command.pawn, NamesOf(state_.pawns))};
  }
  PawnState& wanted = state_.pawns[index];
  if (wanted.player >= 0) {
    return Error{"player " + std::to_string(wanted.player) + " has " + Quoted(command.pawn)};
  }
  Pawn old = PawnAt(PawnIndexOf(command.player));
  Unpossess(old);
  wanted.player = command.player;
  Pawn pawn = PawnAt(index);
  pawn.SetOrigin(old.state.rig.origin);
  pawn.Raise(EventType::kPlayerPossessed).detail = command.pawn;
  return {};
}

}  // namespace playspace
