#include "pawn/health.h"

#include "core/timeline.h"
#include "pawn/climbing.h"
#include "pawn/placement.h"

namespace playspace {
namespace {

Injury* InjuryOf(std::vector<Injury>& injuries, const PawnState& pawn) {
  const auto found = std::find_if(injuries.begin(), injuries.end(),
                                  [&](const Injury& injury) { return injury.pawn == pawn.name; });
  return found == injuries.end() ? nullptr : &*found;
}

}  // namespace

double Health::Of(const PawnState& pawn) const {
  const Injury* injury = InjuryOf(injuries, pawn);
  return injury != nullptr ? injury->health : settings.full;
}

void Health::Hurt(Pawn& pawn, double damage, const std::string& by) {
  const double before = Of(pawn.state);
  // Ten hits of a tenth kill, whatever the rounding.
  const double after =
      before - damage < 1e-9 * settings.full ? 0 : std::min(before - damage, settings.full);
  if (before == 0 || after == before) return;
  Forget(pawn.state);
  if (after < settings.full) injuries.push_back({pawn.state.name, after, after == 0 ? tick : -1});
  Event& event = pawn.Raise(EventType::kHurt);
  event.value = before - after;
  event.actor = by;
  if (after == 0) pawn.Raise(EventType::kDied).actor = by;
}

void Health::Forget(const PawnState& pawn) {
  std::erase_if(injuries, [&](const Injury& injury) { return injury.pawn == pawn.name; });
}

void Health::Numb(Pawn& pawn) const {
  if (IsAlive(pawn.state)) return;
  for (HandSample& hand : pawn.controls.sample.hands) hand = {hand.device, hand.aim};
}

void Health::TendTheDead(std::span<Pawn> pawns) {
  for (Pawn& pawn : pawns) {
    const Injury* injury = InjuryOf(injuries, pawn.state);
    if (injury == nullptr || injury->health > 0) continue;
    // Or else the numbed hands and stick would read as a vault and a teleport.
    ReleaseHolds(pawn);
    pawn.state.aim.reset();
    pawn.controls.real_jump = false;
    if (tick - injury->death_tick <
        std::max<std::int64_t>(1, TicksIn(settings.respawn_time, tick_rate)))
      continue;
    Forget(pawn.state);
    Respawn(pawn);
  }
}

}  // namespace playspace
