#include "simulation/health/health.h"

#include "simulation/input/timeline.h"
#include "simulation/pawn/climbing.h"
#include "simulation/pawn/placement.h"
#include "simulation/system/command_checks.h"

namespace playspace {
namespace {

Injury* InjuryOf(std::vector<Injury>& injuries, const PawnState& pawn) {
  const auto found = std::find_if(injuries.begin(), injuries.end(),
                                  [&](const Injury& injury) { return injury.pawn == pawn.name; });
  return found == injuries.end() ? nullptr : &*found;
}

}  // namespace

double Health::Of(const PawnState& pawn) const {
  const Injury* injury = InjuryOf(injuries_, pawn);
  return injury != nullptr ? injury->health : config_.full;
}

void Health::Damage(Pawn& pawn, double damage, const std::string& by) {
  const double before = Of(pawn.state);
  // The tolerance makes ten hits of a tenth kill, whatever the rounding.
  const double after =
      before - damage < 1e-9 * config_.full ? 0 : std::min(before - damage, config_.full);
  if (before == 0 || after == before) return;
  ClearInjury(pawn.state);
  if (after < config_.full)
    injuries_.push_back({pawn.state.name, after, after == 0 ? context_.tick : -1});
  Event& event = pawn.Raise(EventType::kHurt);
  event.value = before - after;
  event.actor = by;
  if (after == 0) pawn.Raise(EventType::kDied).actor = by;
}

void Health::ClearInjury(const PawnState& pawn) {
  std::erase_if(injuries_, [&](const Injury& injury) { return injury.pawn == pawn.name; });
}

void Health::MaskInput() {
  for (Pawn& pawn : pawns_.active()) {
    if (IsAlive(pawn.state)) continue;
    pawn.controls.masked = true;
    for (HandSample& hand : pawn.controls.sample.hands)
      hand = {.device = hand.device,
              .aim = hand.aim,
              .velocities = hand.velocities,
              .with_joints = hand.with_joints};
  }
}

void Health::RespawnDead() {
  for (Pawn& pawn : pawns_.active()) {
    const Injury* injury = InjuryOf(injuries_, pawn.state);
    if (injury == nullptr || injury->health > 0) continue;
    // Otherwise the masked grips and stick would read as a vault and a teleport.
    ReleaseHolds(pawn);
    pawn.state.aim.reset();
    pawn.controls.real_jump = false;
    if (context_.tick - injury->death_tick <
        std::max<std::int64_t>(1, TicksIn(config_.respawn_time, context_.tick_rate)))
      continue;
    ClearInjury(pawn.state);
    Respawn(pawn);
  }
}

Status Health::Check(const Hurt& command) const {
  return CheckRange("the damage", command.damage, -kMaxCommandAmount, kMaxCommandAmount);
}

Status Health::Apply(Pawn& pawn, const Hurt& command) {
  Damage(pawn, command.damage, "");
  return {};
}

// Drops the injury of any pawn that was removed with the player.
Status Health::Apply(const Leave& /*command*/) {
  std::erase_if(injuries_,
                [&](const Injury& injury) { return IndexNamed(pawns_.states(), injury.pawn) < 0; });
  return {};
}

void Health::AppendPlayerCommands(int player, std::vector<Command>& commands) const {
  const double damage = config_.full - Of(pawns_.StateOf(player));
  if (damage > 0) commands.emplace_back(Hurt{player, damage});
}

}  // namespace playspace
