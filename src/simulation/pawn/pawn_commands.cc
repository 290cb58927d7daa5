// What a host can do to players and their pawns.
#include "simulation/pawn/calibration.h"
#include "simulation/pawn/carry.h"
#include "simulation/pawn/menu.h"
#include "simulation/pawn/modes.h"
#include "simulation/pawn/pawns.h"
#include "simulation/pawn/placement.h"
#include "simulation/pawn/seated.h"
#include "simulation/pawn/step.h"
#include "simulation/system/command_checks.h"

namespace playspace {
namespace {

constexpr double kMaxSpeedScale = 100;

}  // namespace

Status Pawns::Check(const SetSetting& command) const {
  for (const SettingRange& range : ranges_) {
    if (range.path == command.path)
      return CheckRange(command.path, command.value, range.min, range.max);
  }
  return CheckKnown("setting", command.path, ranges_, &SettingRange::path);
}

Status Pawns::Check(const Join& command) const {
  if (command.profile) PS_TRY(CheckProfile(*command.profile));
  if (command.spawn.empty()) return {};
  return CheckKnown("spawn", command.spawn, level_.surroundings().spawns);
}

Status Pawns::Check(const Possess& command) const { return CheckText("the pawn", command.pawn, 1); }

Status Pawns::Check(const Teleport& command) const {
  PS_TRY(CheckVector("the feet", command.feet, kMaxCoordinate));
  PS_TRY(CheckVector("the lean", command.lean, kMaxDeviceDistance));
  PS_TRY(CheckVector("up", command.up, kMaxCoordinate));
  PS_TRY(CheckRange("the heading", command.heading_degrees.value_or(0), -1e6, 1e6));
  return CheckVector("the velocity", command.velocity, kMaxCommandSpeed);
}

Status Pawns::Check(const Impulse& command) const {
  return CheckVector("the velocity", command.velocity, kMaxCommandSpeed);
}

Status Pawns::Check(const SetVelocity& command) const {
  return CheckVector("the velocity", command.velocity, kMaxCommandSpeed);
}

Status Pawns::Check(const SetSpeedScale& command) const {
  return CheckRange("the scale", command.scale, 0, kMaxSpeedScale);
}

Status Pawns::Check(const AllowLocomotion& command) const {
  if (command.kind <= Locomotion::kAirGrip) return {};
  return Error{"the kind is none of Locomotion's"};
}

Status Pawns::Check(const Sit& command) const {
  return CheckKnown("seat", command.seat, level_.surroundings().seats);
}

Status Pawns::Check(const MenuChoice& command) const { return CheckChoice(command); }

Status Pawns::Apply(const SetSetting& command) {
  std::vector<SetSetting>& settings = state_.settings;
  std::erase_if(settings, [&](const SetSetting& old) { return old.path == command.path; });
  settings.insert(std::find_if(settings.begin(), settings.end(),
                               [&](const SetSetting& other) { return other.path > command.path; }),
                  command);
  Retune();
  RefreshNearby();
  Refit();
  return {};
}

Status Pawns::Apply(const Join& command) {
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
  context_.events.Add(EventType::kPlayerJoined, id);

  const std::vector<Spawn>& spawns = level_.surroundings().spawns;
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

Status Pawns::Apply(Pawn& pawn, const Leave& command) {
  const int id = command.player;
  pawn.Raise(EventType::kPlayerLeft);
  Unpossess(pawn);
  std::erase_if(state_.players, [&](const PlayerState& player) { return player.id == id; });
  state_.departed.insert(std::lower_bound(state_.departed.begin(), state_.departed.end(), id), id);

  // The pawn that the player's joining made goes with them, unless someone else has it.
  for (auto i = static_cast<std::ptrdiff_t>(state_.pawns.size()); i-- > 0;) {
    if (state_.pawns[i].owner != id) continue;
    state_.pawns[i].owner = state_.pawns[i].player;
    if (state_.pawns[i].player >= 0) continue;
    state_.pawns.erase(state_.pawns.begin() + i);
    std::rotate(workspaces_.begin() + i, workspaces_.begin() + i + 1, workspaces_.end());
  }
  return {};
}

Status Pawns::Apply(Pawn& pawn, const Possess& command) {
  const int index = IndexNamed(state_.pawns, command.pawn);
  if (index < 0) {
    return Error{"there is no pawn " + Quoted(command.pawn) +
                 DidYouMean(command.pawn, NamesOf(state_.pawns))};
  }
  PawnState& wanted = state_.pawns[index];
  if (wanted.player >= 0) {
    return Error{"player " + std::to_string(wanted.player) + " has " + Quoted(command.pawn)};
  }
  Unpossess(pawn);
  wanted.player = command.player;
  Pawn next = PawnAt(index);
  next.SetOrigin(pawn.state.rig.origin);
  next.Raise(EventType::kPlayerPossessed).detail = command.pawn;
  return {};
}

Status Pawns::Apply(Pawn& pawn, const Teleport& command) {
  std::optional<double> heading;
  if (command.heading_degrees) heading = Radians(*command.heading_degrees);
  const Vec3 from = pawn.state.body.feet + pawn.Lag();
  Relocate(pawn, ToVec3(command.feet), heading, ToVec3(command.velocity), ToVec3(command.up));
  // Off the ground, the velocity that was given is in the world's frame.
  if (!pawn.state.body.ground.supported) pawn.state.velocity -= pawn.state.frame_velocity;
  pawn.MoveRig(Cause::kPlacement, pawn.Horizontal(ToVec3(command.lean)));
  pawn.Raise(EventType::kTeleported).value = (pawn.state.body.feet - from).norm();
  return {};
}

Status Pawns::Apply(Pawn& pawn, const Impulse& command) {
  if (pawn.state.seat >= 0) return Error{"the pawn is seated"};
  ApplyImpulse(pawn, ToVec3(command.velocity));
  return {};
}

Status Pawns::Apply(Pawn& pawn, const SetVelocity& command) {
  if (pawn.state.seat >= 0) return Error{"the pawn is seated"};
  ApplyVelocity(pawn, ToVec3(command.velocity));
  return {};
}

Status Pawns::Apply(Pawn& pawn, const SetCustomLocomotion& command) {
  // First, since the pawn has to find its ground where that is now.
  if (pawn.state.mode == Mode::kCustom && !command.custom) Carry(pawn);
  pawn.state.custom = command.custom;
  FollowCustomLocomotion(pawn);
  return {};
}

Status Pawns::Apply(Pawn& pawn, const SetSpeedScale& command) {
  pawn.state.speed_scale = command.scale;
  return {};
}

Status Pawns::Apply(Pawn& pawn, const AllowLocomotion& command) {
  const unsigned bit = 1U << static_cast<unsigned>(command.kind);
  pawn.state.forbidden = command.allowed ? pawn.state.forbidden & ~bit : pawn.state.forbidden | bit;
  return {};
}

Status Pawns::Apply(Pawn& pawn, const Sit& command) {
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

Status Pawns::Apply(Pawn& pawn, const LeaveSeat& /*command*/) {
  if (pawn.state.seat < 0) return Error{"the pawn is not seated"};
  Carry(pawn);  // The seat has moved on, and the pawn gets up from where that is.
  StandUp(pawn);
  return {};
}

Status Pawns::Apply(Pawn& pawn, const MenuChoice& command) {
  Choose(pawn, command);
  return {};
}

void Pawns::AppendPlayerCommands(int player, std::vector<Command>& commands) const {
  const PlayerState& joined = *FindPlayer(player);
  const PawnState& pawn = StateOf(player);
  Join join{.player = player, .spawn = level_.surroundings().spawns[pawn.spawn].name};
  if (joined.calibrated) join.profile = joined.profile;
  commands.emplace_back(join);
  if (pawn.owner < 0) commands.emplace_back(Possess{player, pawn.name});
  if (pawn.speed_scale != 1) commands.emplace_back(SetSpeedScale{player, pawn.speed_scale});
  if (pawn.custom) commands.emplace_back(SetCustomLocomotion{player});
  for (unsigned kind = 0; pawn.forbidden >> kind != 0; ++kind) {
    if ((pawn.forbidden >> kind & 1U) == 0) continue;
    commands.emplace_back(AllowLocomotion{player, static_cast<Locomotion>(kind), false});
  }
}

}  // namespace playspace
